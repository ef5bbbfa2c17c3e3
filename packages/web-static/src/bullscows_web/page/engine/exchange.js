// The export of records, which goes between the page and `bc records` both ways.

import { Phrase } from "./phrase.js";
import { fromTable, isNewer, isTable, toTable } from "./records.js";
import { shorten } from "./text.js";

/** @import { Records } from "./records.js" */

const FORMAT = "bullscows-records";

/** @param {Records} records */
export const exportRecords = (records) =>
  `${JSON.stringify({ format: FORMAT, ...toTable(records) }, null, 2)}\n`;

/**
 * Any fault refuses the whole of it.
 * @param {string} text
 * @returns {Records}
 */
export function importRecords(text) {
  if (!text.trimStart().startsWith("{")) throw new Phrase("import.foreign");
  let table;
  try {
    table = JSON.parse(text);
  } catch (error) {
    throw new Phrase("import.syntax", { reason: /** @type {Error} */ (error).message });
  }
  if (!isTable(table) || table.format !== FORMAT) throw new Phrase("import.foreign");
  if (isNewer(table)) throw new Phrase("import.newer", { version: table.version });
  const { records, faults } = fromTable(table);
  const entry = faults[0] ?? ["version", "best", "daily"].find((key) => !(key in table));
  if (entry) throw new Phrase("import.entry", { entry: shorten(entry) });
  return records;
}
