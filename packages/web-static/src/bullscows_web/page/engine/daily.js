// The Korean day and its answer. A day is its ISO date, such as "2026-12-25".

import { hasAsset, loadAsset } from "../runtime.js";
import { Phrase } from "./phrase.js";

const HOUR = 3600000;
const DAY = 24 * HOUR;
const KOREA = 9 * HOUR;

/** @param {string} day */
export const dayNumber = (day) => Date.parse(day) / DAY;

/** @param {number} number Days since 1970 began. */
export const dayOf = (number) => new Date(number * DAY).toISOString().slice(0, 10);

/** @param {string} text */
export const isDay = (text) =>
  /^(?!0000)\d{4}-\d\d-\d\d$/.test(text) && dayOf(dayNumber(text) || 0) === text;

export const today = () => dayOf(Math.floor((Date.now() + KOREA) / DAY));

export const minutesToNextBoard = () => Math.ceil((DAY - ((Date.now() + KOREA) % DAY)) / 60000);

/**
 * MurmurHash3's 32-bit finaliser.
 * @param {number} value
 */
export function mix32(value) {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return (value ^ (value >>> 16)) >>> 0;
}

/**
 * The index of a day's answer. A plugin's seed comes as a table.
 * @param {string} day
 * @param {number} size How many answers there are.
 * @returns {Promise<number>}
 */
export async function dailyAnswer(day, size) {
  if (!hasAsset("daily")) return mix32(Number(day.replaceAll("-", ""))) % size;
  const { first, last, answers } = await loadAsset("daily");
  if (day < first || day > last) throw new Phrase("page.no_board", { first, last });
  return answers[dayNumber(day) - dayNumber(first)];
}
