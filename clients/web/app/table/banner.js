// Whose turn it is, and what is asked.

import { hasEnded } from "../api/feed.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { label, list, words } from "../lib/words.js";
import { badge, nameOf } from "./colors.js";
import { outcome } from "./result.js";

/** @type {Record<string, string>} */
const PLACE_PROMPTS = {
  ship: "choose the ship",
  scrap: "choose the ship to give up",
  from: "choose which",
  to: "choose where to",
};
/** @type {Record<string, string>} What others are seen to be doing, by the kind of decision. */
const TASKS = {
  act: "trade and build",
  sail: "sail",
  place_pirate: "place the pirate ship",
  home_road: "place a road",
  build: "build",
  draft: "draft",
  second_roll: "roll",
  paired_act: "build",
  special_build: "build",
  roll: "roll",
  discard: "discard",
  move_robber: "move the robber",
  free_road: "place a free road",
};
/** @type {Record<string, string>} */
const TURN_KINDS = { special_build: "Special build", paired: "Paired turn", setup: "Setup" };

/**
 * @param {Api.Game} game
 * @param {import("./turn.js").Turn} [turn] unset in a replay
 */
export function bannerView(game, turn) {
  const mine = turn && game.decisions.find(({ seat }) => seat === game.you?.seat && game.you.decisionId !== undefined);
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
      h("span", {}, tapped ? `${label(tapped.label)} here?` : detail),
    ),
    tapped && h("button.confirm", { onclick: () => tapped.pick(false) }, "Confirm"),
    turn?.begun && h("button", { "data-key": "Escape", onclick: () => turn.cancel() }, "Cancel"),
  );
}

/**
 * @param {import("./turn.js").Turn} turn
 * @param {Api.Schemas["Decision"]} decision
 */
function asked({ game, question, verb, begun }, decision) {
  const heading = game.activeSeat === decision.seat ? (TURN_KINDS[game.turn?.kind ?? ""] ?? "Your turn") : "Your move";
  const prompt = decision.prompt
    .replace(/ on -?\d+,-?\d+,\w+/, "")
    .replace(/seat (\d)/, (_, seat) => isolated(game, Number(seat)));
  if (begun && question?.field === "row") return [heading, "Choose a row for them, or your hand."];
  const placing = begun && verb && question?.answers.some(({ place }) => place);
  return [
    heading,
    placing ? `${label(verb)}: ${PLACE_PROMPTS[question?.field ?? ""] ?? "choose a marked place"}.` : prompt,
  ];
}

/**
 * The isolates keep a name in a right-to-left script from reordering the sentence.
 * @param {Api.Game} game
 * @param {number} seat
 */
const isolated = (game, seat) => `\u2068${nameOf(game, seat)}\u2069`;

/** @param {Api.Game} game */
function waiting(game) {
  if (game.expireTime) return [t("table-paused"), t("table-paused-detail")];
  const kind = game.decisions[0]?.kind ?? "";
  const task =
    TASKS[kind] ??
    kind.replace(/^setup_(.*)|.*/, (_, piece) => (piece ? `place a ${words(piece)}` : `decide: ${words(kind)}`));
  return [list(game.awaitedSeats.map((seat) => isolated(game, seat))), `to ${task}`];
}
