export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element as T;
}

/** A string among the children is text, and never markup. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | number | boolean>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

export function folded(summary: string, text: string): HTMLDetailsElement {
  return create("details", {}, create("summary", {}, summary), text);
}

export function onClick(id: string, action: () => void): void {
  byId(id).addEventListener("click", action);
}

/** Keys with these modifiers belong to the browser: Alt+Left goes back. */
export function isShortcut({ altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return altKey || ctrlKey || metaKey;
}

/** Unlike `disabled`, this leaves the keyboard's focus where it is. */
export function enable(id: string, enabled: boolean): void {
  byId(id).setAttribute("aria-disabled", String(!enabled));
}

/** Shows a message in a live region, which screen readers announce. */
export function say(id: string, text: string, tone: "plain" | "good" | "bad" = "plain"): void {
  byId(id).textContent = text;
  byId(id).dataset.tone = tone;
}
