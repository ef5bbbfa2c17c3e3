// The keys on the screen, laid out to suit the symbols.

import { button, h } from "./dom.js";
import { symbolFace } from "./pieces.js";

/** @import { Rules } from "../engine/rules.js" */

/** With more symbols than this, the device's own keyboard serves better. */
const MAX_KEYS = 40;
const KEYBOARD = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

/**
 * @param {Rules} rules
 * @returns {(readonly string[])[]}
 */
export function keyRows({ symbols, positions, separator }) {
  if ((positions.length ? positions.flat() : symbols).length > MAX_KEYS) return [];
  if (positions.length) return positions;
  if (symbols.join() === [...KEYBOARD.join("")].sort().join())
    return KEYBOARD.map((row) => [...row]);
  const keys = symbols.join("") === "0123456789" ? [...symbols.slice(1), "0"] : symbols;
  const rows = Math.max(2, Math.ceil(keys.length / (separator ? 3 : 8)));
  const width = Math.ceil(keys.length / rows);
  return Array.from({ length: rows }, (_, row) => keys.slice(row * width, (row + 1) * width));
}

/**
 * Where each position has its own symbols, it has its own row, and a key says its place.
 * @param {Rules} rules
 * @param {(symbol: string, place?: number) => void} press
 * @param {HTMLElement[]} actions
 */
export function keypad(rules, press, actions) {
  const rows = keyRows(rules);
  const width = Math.max(0, ...rows.map((row) => row.length));
  const keys = rows.map((row, number) => {
    const place = rules.positions.length ? number : undefined;
    const own = row.map((symbol) => button(symbolFace(rules, symbol), () => press(symbol, place)));
    return h("div", { class: "row" }, own);
  });
  return h(
    "div",
    { class: `keypad ${width && width <= 5 ? "narrow" : "wide"}`, role: "group", "--keys": width },
    h("div", { class: "keys", translate: "no" }, keys),
    h("div", { class: "actions" }, actions),
  );
}
