// The dialogs for whatever part of a move is not a place on the board.

import { hasIcon, icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { label, plural } from "../lib/words.js";
import { cardPicker, cardWords, pips, plus, total } from "./cards.js";
import { who } from "./colors.js";
import { die } from "./dice.js";
import { ANSWERS, cardHelp } from "./glossary.js";
import { VERB } from "./moves.js";
import { sheet } from "./sheet.js";
import { isAskedInWorkshop } from "./workshop.js";

/** @typedef {import("./turn.js").Turn} Turn */

const SEAT_FIELDS = new Set(["victim", "target", "opponent", "seat", "owner", "to"]);

const DICE = ["red", "yellow"];

/** @type {Record<string, string>} */
const TITLES = {
  [VERB]: "What here?",
  victim: "Against whom?",
  hold: "What should the ship carry?",
  red: "The red die",
  count: "How many into the row?",
  tokens: "Pay with which tokens?",
  take: "Take from the bank instead?",
  yellow: "The yellow die",
};

/** @param {Turn} turn */
export function questionSheet(turn) {
  const { choice, question, verb = "" } = turn;
  if (choice) return cardSheet(turn, choice);
  const answers = question?.answers.filter(({ place }) => !place) ?? [];
  if (!question || answers.length === 0 || isAskedInWorkshop(turn)) return undefined;
  const title = TITLES[question.field] ?? label(verb);
  const buttons = answers.map((answer) =>
    h(
      "button.answer",
      { key: answer.key, onclick: () => turn.answer(answer) },
      ANSWERS[`${verb} ${answer.field} ${answer.value}`] ?? valueView(turn.game, answer),
    ),
  );
  return sheet(title, turn.begun ? () => turn.cancel() : undefined, h(".answers", {}, buttons), skip(turn));
}

/**
 * On a phone, a dialog that cannot be closed covers the dock's own button.
 * @param {Turn} turn
 */
const skip = (turn) =>
  !turn.begun && turn.can("pass") && h("button", { "data-key": "s", onclick: () => turn.begin("pass") }, "Skip");

/**
 * @param {Turn} turn
 * @param {Api.Choice & {count: number}} choice
 */
function cardSheet(turn, { action, from, count }) {
  const missing = count - total(turn.picked);
  const picker = cardPicker({
    name: "Cards",
    kinds: Object.keys(from),
    picked: turn.picked,
    canAdd: (kind) => missing > 0 && (turn.picked[kind] ?? 0) < (from[kind] ?? 0),
    change: (kind, by) => {
      turn.picked = plus(turn.picked, kind, by);
    },
    note: (kind) => `of ${from[kind]}`,
  });
  const onclick = () => turn.send({ [action]: { ...turn.candidates[0]?.args, cards: turn.picked } });
  return sheet(
    `${label(action)}: choose ${plural(count, "card")}`,
    turn.begun ? () => turn.cancel() : undefined,
    picker,
    [
      h("span.muted", {}, missing > 0 ? `${missing} more to choose` : cardWords(turn.picked)),
      skip(turn),
      h("button.primary", { disabled: missing > 0, onclick }, "Confirm"),
    ],
  );
}

/**
 * Any value of any field, as well as it can be shown without knowing the action.
 * @param {Api.Game} game
 * @param {import("./moves.js").Part} part
 * @returns {Ui.Child}
 */
export function valueView(game, { field, value }) {
  if (value === undefined || value === "") return SEAT_FIELDS.has(field) ? "Nobody" : "None";
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (field === "card") return h("span", {}, label(String(value)), h("small.help", {}, cardHelp(String(value))));
  if (typeof value === "string") return [hasIcon(value) && icon(value), label(value)];
  if (typeof value === "number") {
    if (DICE.includes(field)) return [die(value, DICE.indexOf(field)), value];
    if (field === "token" || field === "tokens") return [icon("fish"), value];
    if (!SEAT_FIELDS.has(field)) return String(value);
    const seat = game.seats[value];
    return [
      who(game, value),
      seat && h("small", {}, `${plural(seat.cardCount, "card")}, ${plural(seat.points, "point")}`),
    ];
  }
  if (Array.isArray(value)) {
    const items = value.map((item) => h("span", {}, valueView(game, { field, value: item, key: "" })));
    return items.length > 0 ? items : "None";
  }
  const fields = Object.entries(Object(value));
  if (fields.length === 0) return "Nothing";
  if (fields.every(([, count]) => typeof count === "number")) {
    const cards = Object.fromEntries(fields);
    return [pips(cards), h("small", { "aria-hidden": true }, cardWords(cards))];
  }
  return fields.map(([name, inner]) =>
    h("span", {}, `${label(name)} `, valueView(game, { field: name, value: inner, key: "" })),
  );
}
