// The chosen tab survives a reload. It is not in the address, so a link always opens in Play.
import { type Tab, tabs } from "./state";

const key = "chessboard.tab";

export function rememberedTab(): Tab {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (visit?.type === "navigate") return "play";
  try {
    return tabs.find((tab) => tab === sessionStorage.getItem(key)) ?? "play";
  } catch {
    return "play";
  }
}

export function rememberTab(tab: Tab): void {
  try {
    sessionStorage.setItem(key, tab);
  } catch {
    // Without storage, a reload opens Play.
  }
}
