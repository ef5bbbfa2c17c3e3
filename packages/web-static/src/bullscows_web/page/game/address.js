// The address says which game to play, so that it can be reloaded, bookmarked and sent.

import { isDay } from "../engine/daily.js";
import { Phrase } from "../engine/phrase.js";
import { rulesets } from "../engine/rules.js";
import { shorten } from "../engine/text.js";
import { parameter, remember } from "../ui/shell.js";

/** @import { View } from "../engine/game.js" */
/** @import { Session } from "../engine/session.js" */
/** @import { Attempt } from "./view.js" */

const hasChallenge = () => /challenge=/i.test(location.hash);

/**
 * @param {Session} session
 * @param {Attempt} attempt
 */
export function followAddress(session, attempt) {
  attempt(() => start(session));
  addEventListener("hashchange", () => hasChallenge() && attempt(() => start(session)));
}

/** @param {Session} session */
function start(session) {
  // Only spaces and brackets get escaped on a link's way, and neither is part of a code.
  if (hasChallenge()) return session.challenge(location.hash.replace(/%(20|0a|0d|3e)/gi, ""));
  const day = parameter("daily");
  if (day && !isDay(day)) throw new Phrase("daily.bad_date", { text: shorten(day) });
  if (day !== null) return session.daily(day || undefined);
  const name = parameter("rules") ?? rulesets[0].name;
  const rules = rulesets.find((known) => known.name === name);
  if (!rules) throw new Phrase("page.no_rules", { name: shorten(name) });
  return session.newGame(rules);
}

/** @param {View} view */
export function noteInAddress({ mode, rules, day }) {
  const choices = {
    rules: mode === "ordinary" && rules !== rulesets[0] ? rules.name : null,
    daily: mode === "daily" ? "" : day,
  };
  remember(choices, mode === "challenge" ? location.hash : "");
}
