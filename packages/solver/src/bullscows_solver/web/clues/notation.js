// Scores as people write them, after the core's _notation.py.

import { Phrase } from "bullscows/engine/phrase.js";
import { foldCase, normalise, shorten } from "bullscows/engine/text.js";
import { termForms } from "bullscows/engine/wording.js";
import { escaped, SPACE, strip } from "./strings.js";

/** @import { Score } from "bullscows/engine/puzzle.js" */
/** @import { Rules } from "bullscows/engine/rules.js" */

/**
 * @typedef {"bull" | "cow" | "out" | "b"} Role
 *
 * @typedef {object} Reading A score as written, before a lone `B` is decided.
 * @property {string} text
 * @property {Score} score
 * @property {number} [loneB] The count of a `B` that stands alone.
 * @property {Role} [bMeans] What this spelling shows `B` to mean.
 * @property {Role} [bDefault] What its lone `B` is if nothing else decides: `bb` is two black pegs.
 * @property {boolean} [bare] Whether it is two bare numbers, whose order a header may turn round.
 */

/** @type {[Role, string][]} */
const LABELS = [
  ["bull", "a s bull bulls strike strikes black blacks 스트라이크 스트 스 황소"],
  ["cow", "c w cow cows ball balls white whites 볼 암소"],
  ["out", "o out outs nothing none 아웃 낫싱 낫씽"],
  ["b", "b"],
];
/** @type {Map<string, Role>} */
const SIGNS = new Map([
  ["+", "bull"],
  ["-", "cow"],
]);
/** A data frame writes 1 as 1.0. */
const DECIMAL_ZERO = /(?<=\d)\.0+(?=[ ,;]|$)/g;
const FILLER = new RegExp(`[${SPACE}"()[\\]]+`, "gu");

/**
 * What each word or letter stands for. The rule set's own terms come before the usual ones.
 * @param {Rules} rules
 */
export function labels(rules) {
  const roles = new Map(LABELS.flatMap(([role, all]) => all.split(" ").map((it) => [it, role])));
  for (const role of /** @type {const} */ (["bull", "cow", "out"])) {
    for (const form of termForms(rules.terms[role])) roles.set(foldCase(form), role);
  }
  return roles.set("c", roles.get("cow") ?? "cow");
}

/**
 * Read one score, unless it is in no known notation.
 * @param {string} text
 * @param {Rules} rules
 * @returns {Reading | undefined}
 */
export function read(text, rules) {
  const plain = foldCase(normalise(text)).replace(/[\u2212\u2013]/g, "-");
  const clean = strip(plain.replace(FILLER, " "), " ,;!").replace(DECIMAL_ZERO, "");
  const roles = labels(rules);
  /** @type {(bulls: number | string, cows: number | string) => Reading} */
  const scored = (bulls, cows) => ({ text, score: { bulls: Number(bulls), cows: Number(cows) } });
  /** @param {string} marks */
  const count = (marks) => [...clean].filter((mark) => marks.includes(mark)).length;

  if (/^[0.·-]$/.test(clean) || roles.get(clean.replace(/\.+$/, "")) === "out") return scored(0, 0);
  const pair = /^(\d{1,3})(?: ?[,;/:|-] ?| )(\d{1,3})$/.exec(clean);
  if (pair) return { ...scored(pair[1], pair[2]), bare: true };
  if (!rules.hasCows && /^\d{1,3}$/.test(clean)) return scored(clean, 0);
  if (/^b[b ]*$/.test(clean)) return { ...scored(0, 0), loneB: count("b"), bDefault: "bull" };
  if (/^[sb][sb ]*$/.test(clean)) return { ...scored(count("s"), count("b")), bMeans: "cow" };
  if (/^[bw●○][bw●○ ,.·_-]*$/.test(clean)) {
    return { ...scored(count("b●"), count("w○")), bMeans: count("w") ? "bull" : undefined };
  }
  if (/^[+-][+ -]*$/.test(clean)) return scored(count("+"), count("-"));
  if (/^([+-] ?\d{1,3}[ ,;/]*){1,2}$/.test(clean)) {
    return fromParts(text, [...clean.matchAll(/(?<label>[+-]) ?(?<n>\d+)/g)], SIGNS);
  }
  return readLabelled(text, clean, roles);
}

/**
 * `1A2B`, `2볼 1스트라이크`, `1 bull and 2 cows`, `bulls: 1, cows: 2`.
 * @param {string} text
 * @param {string} clean
 * @param {Map<string, Role>} roles
 */
function readLabelled(text, clean, roles) {
  const longestFirst = [...roles.keys()].sort((a, b) => b.length - a.length);
  const label = `(?<label>${longestFirst.map(escaped).join("|")})`;
  const [number, gap] = ["(?<n>\\d{1,3}|no )", "(?:[ ,;/.&+-]|and )*"];
  for (const part of [`${number} ?${label}`, `${label}[ :=]*${number}`]) {
    const found = [...clean.matchAll(new RegExp(`${part}개?${gap}`, "gu"))];
    const isWhole = found.map(([match]) => match).join("") === clean;
    if (found.length && isWhole) return fromParts(text, found, roles);
  }
  return undefined;
}

/**
 * @param {string} text
 * @param {RegExpMatchArray[]} matches Each has a `label` and its count `n`.
 * @param {Map<string, Role>} roles
 * @returns {Reading | undefined}
 */
function fromParts(text, matches, roles) {
  const parts = matches.map(({ groups }) => groups ?? {});
  const counts = new Map(parts.map(({ label, n }) => [roles.get(label), n === "no " ? 0 : +n]));
  if (counts.size < parts.length) return undefined;
  const [hasBull, hasCow] = [counts.has("bull"), counts.has("cow")];
  /** @type {Role | undefined} */
  let bMeans = hasBull === hasCow ? undefined : hasBull ? "cow" : "bull";
  if (counts.has("b") && (hasBull || hasCow)) {
    if (!bMeans) return undefined;
    counts.set(bMeans, counts.get("b") ?? 0).delete("b");
  } else if (!parts.some(({ label }) => /^[ascw]$/.test(label))) {
    bMeans = undefined; // only the letters that go with a B say what a B is
  }
  const score = { bulls: counts.get("bull") ?? 0, cows: counts.get("cow") ?? 0 };
  return { text, score, loneB: counts.get("b"), bMeans };
}

/**
 * Settle a lone `B`: by the other scores, else by the rules' notation or terms.
 * @param {Reading} reading
 * @param {(Reading | undefined)[]} history
 * @param {Rules} rules
 * @returns {Score}
 */
export function decide({ text, score, loneB, bDefault }, history, rules) {
  if (!loneB) return score;
  const meanings = new Set(history.map((other) => other?.bMeans).filter(Boolean));
  // Small letters are how pegs are written, so another score's capital B says nothing.
  const isPegs = bDefault && text === text.toLowerCase();
  if (isPegs) meanings.delete("cow");
  const notation = isPegs && rules.notation !== "pegs" ? "" : rules.notation;
  /** @type {Record<string, Role | undefined>} */
  const byNotation = {
    "1A2B": "cow",
    "1S2B": "cow",
    "1B2C": labels(rules).get("bull"),
    pegs: "bull",
  };
  const byTerms = rules.terms.cow === "ball" ? "cow" : bDefault;
  const meaning = meanings.size === 1 ? [...meanings][0] : (byNotation[notation] ?? byTerms);
  if (meaning) return meaning === "bull" ? { bulls: loneB, cows: 0 } : { bulls: 0, cows: loneB };
  throw new Phrase("score.ambiguous", { text: strip(text), n: loneB });
}

/**
 * Read a score in any notation. The scores typed before it may decide a lone `B`.
 * @param {string} text
 * @param {Rules} rules
 * @param {string[]} history
 */
export function readScore(text, rules, history = []) {
  const reading = read(text, rules);
  if (!reading) throw new Phrase("score.unreadable", { text: shorten(strip(text)) });
  const earlier = history.map((other) => read(other, rules));
  return decide(reading, earlier, rules);
}
