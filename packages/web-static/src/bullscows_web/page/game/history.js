// The guesses so far, or before the first, what a score will mean.

import { legend, say } from "../engine/wording.js";
import { fill, h, set } from "../ui/dom.js";
import { turnRow } from "../ui/pieces.js";

/** @import { View } from "../engine/game.js" */

export function createHistory() {
  const element = h("section", { id: "history", class: "card", tabindex: 0 });
  let shown = 0;

  /** @param {View} view */
  function render({ rules, turns }) {
    set(element, { "aria-label": say("page.history") });
    const rows = turns.map((turn) => turnRow(rules, turn));
    if (turns.length > shown) rows.at(-1)?.classList.add("fresh");
    shown = turns.length;
    const meanings = legend(rules)
      .split(" · ")
      .map((meaning, n) => {
        return h("p", { class: "note" }, h("i", { class: n ? "cow" : "bull" }), " ", meaning);
      });
    const goal = h("p", { class: "note goal" }, say("page.goal", { size: rules.size }));
    const empty = h("div", { class: "empty" }, h("p", {}, say("game.empty")), goal, meanings);
    fill(element, shown ? h("ol", { class: "turns" }, rows) : empty);
  }

  // The latest guess stays in sight when a row is added, or when the ending takes up room.
  const showLatest = () => (element.scrollTop = shown && element.scrollHeight);
  new ResizeObserver(showLatest).observe(element);
  new MutationObserver(showLatest).observe(element, { childList: true });
  return { element, render };
}
