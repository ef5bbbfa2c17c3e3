// Every rule set of the site, and the games for two.

import { rulesets } from "../engine/rules.js";
import { describe, say } from "../engine/wording.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { button, fill, h } from "../ui/dom.js";
import "./menu.css";

/** @import { Rules } from "../engine/rules.js" */
/** @import { Session } from "../engine/session.js" */
/** @import { Attempt } from "../game/view.js" */

/**
 * @param {Session} session
 * @param {Attempt} attempt
 */
export function open(session, attempt) {
  const current = session.view?.rules ?? rulesets[0];

  /** @param {() => unknown} action */
  function leaveFor(action) {
    closeDialog();
    attempt(action);
  }

  /**
   * @param {string} name
   * @param {string} summary
   * @param {() => unknown} action
   * @param {Record<string, unknown>} attributes
   */
  const choice = (name, summary, action, attributes, aside = "") =>
    fill(
      button("", () => leaveFor(action), { class: "choice card", ...attributes }),
      h("b", {}, name),
      h("span", { class: "note aside" }, aside),
      h("span", { class: "note" }, summary),
    );

  /** @param {Rules} rules */
  function best(rules) {
    const n = session.records.best.get(rules.key);
    return n ? say("menu.best", { n }) : "";
  }

  /** @param {Rules} rules */
  function family(rules) {
    const attributes = { "data-rules": rules.name, "aria-current": rules === current };
    const head = choice(
      rules.name,
      describe(rules),
      () => session.newGame(rules),
      attributes,
      best(rules),
    );
    const variants = rulesets.filter((other) => parentOf(other) === rules);
    if (!variants.length) return [head];
    const label = say("menu.variants", { name: rules.name });
    const options = variants.map((variant) => {
      const text = [describe(variant), best(variant)].filter(Boolean).join(" · ");
      return h("option", { value: variant.name, selected: variant === current }, text);
    });
    const select = h("select", { "aria-label": label }, options);
    const start = () => leaveFor(() => session.newGame(variants[select.selectedIndex]));
    const picker = h("div", { class: "picker" }, select, button(say("menu.play"), start));
    return [
      head,
      h("details", { open: variants.includes(current) }, h("summary", {}, label), picker),
    ];
  }

  const duel = async () => (await import("./duel.js")).open(current);
  const challenge = async () => (await import("./challenge.js")).open(session, current);
  fill(
    openDialog(say("menu.title")),
    h("h3", {}, say("menu.friends")),
    h(
      "div",
      { class: "choices" },
      choice(say("duel.title"), say("menu.duel"), duel, { id: "duel" }),
      choice(say("page.challenge"), say("menu.challenge"), challenge, { id: "make-challenge" }),
    ),
    h("h3", {}, say("menu.rules")),
    h("div", { class: "choices" }, rulesets.filter((rules) => !parentOf(rules)).flatMap(family)),
  );
}

/**
 * The rule set to fold a variant under. It must be on the site, and no variant itself.
 * @param {Rules} rules
 */
const parentOf = ({ table }) =>
  rulesets.find((other) => other.name === table.variant_of && !other.table.variant_of);
