// Whose turn it is, and what is asked.

import { rules } from "../api/catalog.js";
import { hasEnded } from "../api/feed.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { list } from "../lib/words.js";
import { badge, nameOf } from "./colors.js";
import { withNames } from "./log.js";
import { outcome } from "./result.js";
import { isAskedInWorkshop } from "./workshop.js";

/** The kinds of turn that need no name. */
const PLAIN_TURNS = new Set(["regular", "round"]);

/**
 * @param {Api.Game} game
 * @param {import("./turn.js").Turn} [turn] unset in a replay
 */
export function bannerView(game, turn) {
  const mine =
    turn &&
    !game.resumeTime &&
    game.decisions.find(({ seat }) => seat === game.you?.seat && game.you.decisionId !== undefined);
  const [heading, detail] = hasEnded(game) ? outcome(game) : mine ? asked(turn, mine) : waiting(game);
  const seats = hasEnded(game) ? (game.result?.winners ?? []) : mine ? [mine.seat] : game.awaitedSeats;
  const tapped = turn?.spots.find(({ marked }) => marked);
  return h(
    ".banner",
    { class: mine && "mine" },
    seats.map((seat) => badge(game, seat)),
    h(
      "p",
      { role: "status" },
      h("b", {}, heading),
      " ",
      h("span", {}, tapped ? t("table-here", { action: tapped.label }) : detail),
    ),
    tapped && h("button.confirm", { onclick: () => tapped.pick(false) }, t("table-confirm")),
    turn?.begun && h("button", { "data-key": "Escape", onclick: () => turn.cancel() }, t("table-cancel")),
    turn && !turn.begun && !tapped && takebackButton(turn),
  );
}

/** @param {import("./turn.js").Turn} turn */
function takebackButton({ game, feed }) {
  const version = game.you?.takebackVersion;
  if (version === undefined) return undefined;
  return h("button", { key: version, onclick: () => feed.ready && feed.takeBack(version) }, t("table-take-back"));
}

/**
 * @param {import("./turn.js").Turn} turn
 * @param {Api.Schemas["Decision"]} decision
 */
function asked(turn, decision) {
  const { game, question, verb, begun } = turn;
  const kind = game.turn?.kind ?? "";
  const own = PLAIN_TURNS.has(kind) ? t("table-your-turn") : rules.name("turn", kind);
  const heading = game.activeSeat === decision.seat ? own : t("table-your-move");
  const placing = question?.answers.some(({ place }) => place) || isAskedInWorkshop(turn);
  if (!begun || !verb || !question || !placing) return [heading, withNames(game, decision.prompt)];
  const [action, { field }] = [rules.entry("action", verb), question];
  return [heading, action?.questions[field] ?? t("table-pick", { action: action?.name ?? verb, field })];
}

/**
 * The isolates keep a name in a right-to-left script from reordering the sentence.
 * @param {Api.Game} game
 * @param {number} seat
 */
const isolated = (game, seat) => `\u2068${nameOf(game, seat)}\u2069`;

/** @param {Api.Game} game */
function waiting(game) {
  if (game.resumeTime) return [t("table-paused"), t("table-paused-by-organiser")];
  if (game.expireTime) return [t("table-paused"), t("table-paused-detail")];
  const names = list(game.awaitedSeats.map((seat) => isolated(game, seat)));
  return [names, rules.name("decision", game.decisions[0]?.kind ?? "")];
}
