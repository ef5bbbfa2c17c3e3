// How to play.

import { rulesets } from "../engine/rules.js";
import { describe, legend, say } from "../engine/wording.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { codeTiles, scoreMarks } from "../ui/pieces.js";
import "./help.css";

/** @import { Session } from "../engine/session.js" */

const TOPICS = [
  "scores",
  "repeats",
  "opening",
  "out",
  "count",
  "free",
  "records",
  "daily",
  "ten",
  "four",
];

/** @param {Session} session */
export function open({ view }) {
  const [usual] = rulesets;
  const example = h(
    "div",
    { class: "card example" },
    codeTiles(usual, [..."321"]),
    scoreMarks(usual, { bulls: 1, cows: 2 }),
  );
  /** @type {(title: string, ...texts: string[]) => HTMLElement} */
  const topic = (title, ...texts) =>
    h(
      "div",
      { class: "topic" },
      h("h3", {}, title),
      texts.map((text) => h("p", {}, text)),
    );
  const [first, ...rest] = TOPICS.map((name) =>
    topic(say(`help.${name}.title`), say(`help.${name}`)),
  );
  const rules = view?.rules ?? usual;
  fill(
    openDialog(say("page.help")),
    rules !== usual && topic(rules.name, describe(rules), legend(rules)),
    first,
    example,
    rest,
    topic(say("keys.title"), say("keys.help")),
  );
}
