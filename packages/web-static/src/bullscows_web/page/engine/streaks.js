// What follows from the daily counts.

import { dayNumber } from "./daily.js";

/** @import { Records } from "./records.js" */

/**
 * A missed day breaks a streak. Today is not missed until it is over.
 * @param {Records} records
 * @param {string} today
 */
export function streaks({ daily }, today) {
  /** @type {Map<number, number>} */
  const runEnding = new Map();
  /** @type {Map<number, number>} Days solved, by the guesses they took. */
  const histogram = new Map();
  let longest = 0;
  for (const [day, guesses] of [...daily].filter(([day]) => day <= today).sort()) {
    const run = (runEnding.get(dayNumber(day) - 1) ?? 0) + 1;
    runEnding.set(dayNumber(day), run);
    longest = Math.max(longest, run);
    histogram.set(guesses, (histogram.get(guesses) ?? 0) + 1);
  }
  const current = runEnding.get(dayNumber(today)) ?? runEnding.get(dayNumber(today) - 1) ?? 0;
  return { solved: runEnding.size, current, longest, histogram };
}
