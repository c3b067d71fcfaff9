// Phrases that several tabs use.
import type { Swap } from "wasm-engine";

export const pairOf = ({ axis, a, b }: Swap) => `${axis}s ${a} and ${b}`;
export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
