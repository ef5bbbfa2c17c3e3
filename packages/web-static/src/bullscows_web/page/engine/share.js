// A result to paste into a chat. It gives no symbol away, and is the same in every language.

/** @import { View } from "./game.js" */

/** @param {View} view */
export function shareText({ rules, day, turns, status }) {
  /** @type {(mark: string, count: number) => string} */
  const run = (mark, count) => mark.repeat(Math.max(0, count));
  const rows = turns.map(({ score: { bulls, cows } }) => {
    return run("🟢", bulls) + run("🔶", cows) + run("➖", rules.length - bulls - cows);
  });
  const count = status === "won" ? turns.length : "X";
  return [`Bulls and Cows ${day ?? rules.name} ${count}/${rules.tries}`, ...rows].join("\n");
}
