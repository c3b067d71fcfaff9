/** A longer gap between two looks means that the tab was frozen, or that the machine slept. */
const longestGapMilliseconds = 100;

/** Gives the seconds for which the page has been awake since now. Look at it often. */
export function startClock(): () => number {
  // Python looks millions of times, and performance.now would be several times slower.
  let last = Date.now();
  let awake = 0;
  return () => {
    const now = Date.now();
    awake += Math.max(0, Math.min(now - last, longestGapMilliseconds));
    last = now;
    return awake / 1000;
  };
}
