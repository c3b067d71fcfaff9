export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element as T;
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  text = "",
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { className, textContent: text });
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
