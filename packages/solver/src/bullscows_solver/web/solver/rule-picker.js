// The page's title, and the choice of rules.

import { rulesets } from "bullscows/engine/rules.js";
import { describe, say } from "bullscows/engine/wording.js";
import { fill, h, set } from "bullscows/ui/dom.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function createRulePicker(session) {
  const heading = h("h2");
  const summary = h("p", { id: "rules-summary", class: "note" });
  const select = h("select", { id: "rules", "aria-describedby": summary.id }, options());
  const element = h("div", { id: "top" }, heading, select, summary);

  select.onchange = () => {
    const rules = rulesets.find(({ name }) => name === select.value) ?? rulesets[0];
    session.change({ rules, clues: [] }, "");
  };

  function render() {
    const { rules } = session.question;
    fill(heading, say("solver.title"));
    fill(summary, describe(rules));
    set(select, { "aria-label": say("solver.rules") }).value = rules.name;
  }

  return { element, render };
}

/** Other sizes of a rule set come last, under its name. */
function options() {
  /** @param {string | undefined} parent */
  const under = (parent) =>
    rulesets
      .filter(({ table }) => table.variant_of === parent)
      .map(({ name }) => h("option", { value: name }, name));
  const parents = new Set(rulesets.flatMap(({ table }) => table.variant_of ?? []));
  return [
    ...under(undefined),
    ...Array.from(parents, (parent) => h("optgroup", { label: parent }, under(parent))),
  ];
}
