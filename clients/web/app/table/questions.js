// The dialogs for whatever part of a move is not a place on the board.

import { called, rules } from "../api/catalog.js";
import { hasIcon, icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { unless } from "../lib/tips.js";
import { capital } from "../lib/words.js";
import { cardPicker, cardWords, pips, plus, total } from "./cards.js";
import { who } from "./colors.js";
import { die } from "./dice.js";
import { VERB } from "./moves.js";
import { sheet } from "./sheet.js";
import { isAskedInWorkshop } from "./workshop.js";

/** @typedef {import("./turn.js").Turn} Turn */

const SEAT_FIELDS = new Set(["victim", "target", "opponent", "seat", "owner", "to"]);

const DICE = ["red", "yellow"];

/** @param {Turn} turn */
export function questionSheet(turn) {
  const { choice, question, verb = "" } = turn;
  if (choice) return cardSheet(turn, choice);
  const answers = question?.answers.filter(({ place }) => !place) ?? [];
  if (!question || answers.length === 0 || isAskedInWorkshop(turn)) return undefined;
  const { field } = question;
  const action = field === VERB ? undefined : rules.entry("action", verb);
  const title = action?.questions[field] ?? action?.name ?? t("table-what-here");
  const buttons = answers.map((answer) => {
    const props = { key: answer.key, onclick: () => turn.answer(answer) };
    const explained = explanationOf(verb, answer);
    return explained ? wordyAnswer(explained, props) : h("button.answer", props, valueView(turn.game, answer));
  });
  const body = [action && h("p.muted", {}, action.description), h(".answers", {}, buttons)];
  return sheet(title, turn.begun ? () => turn.cancel() : undefined, body, skip(turn));
}

/**
 * What the catalogue says of an answer that a bare value would not explain.
 * @param {string} verb
 * @param {import("./moves.js").Part} answer
 */
function explanationOf(verb, { field, value }) {
  if (field === VERB) return rules.entry("action", String(value));
  return field === "card" ? rules.entry("card", String(value)) : rules.form(verb, field, value);
}

/**
 * @param {{name: string, description: string, price: Api.Cards}} explained
 * @param {Ui.Props} props
 */
export const wordyAnswer = ({ name, description, price }, props) =>
  h(
    "button.answer.wordy",
    props,
    h("span.named", {}, name, total(price) > 0 && pips(price)),
    description && h("small", {}, description),
  );

/**
 * On a phone, a dialog that cannot be closed covers the dock's own button.
 * @param {Turn} turn
 */
const skip = (turn) =>
  !turn.begun &&
  turn.can("pass") &&
  h("button", { "data-key": "s", onclick: () => turn.begin({ verb: "pass" }) }, rules.name("action", "pass"));

/**
 * @param {Turn} turn
 * @param {Api.Choice & {count: number}} choice
 */
function cardSheet(turn, { action, from, count }) {
  const missing = count - total(turn.picked);
  const picker = cardPicker({
    name: t("table-drawer-cards"),
    kinds: Object.keys(from),
    picked: turn.picked,
    canAdd: (kind) => missing > 0 && (turn.picked[kind] ?? 0) < (from[kind] ?? 0),
    change: (kind, by) => {
      turn.picked = plus(turn.picked, kind, by);
    },
    note: (kind) => t("table-of-count", { count: from[kind] ?? 0 }),
  });
  const onclick = () => turn.send({ [action]: { ...turn.candidates[0]?.args, cards: turn.picked } });
  return sheet(
    t("table-choose-cards", { action: rules.name("action", action), count }),
    turn.begun ? () => turn.cancel() : undefined,
    picker,
    [
      h("span.muted", {}, missing > 0 ? t("table-more-to-choose", { count: missing }) : cardWords(turn.picked)),
      skip(turn),
      h(
        "button.primary",
        unless(missing > 0 && t("table-more-to-choose", { count: missing }), { onclick }),
        t("table-confirm"),
      ),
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
  if (value === undefined || value === "") return t(SEAT_FIELDS.has(field) ? "table-nobody" : "table-none");
  if (typeof value === "boolean") return t(value ? "table-yes" : "table-no");
  if (typeof value === "string")
    return [hasIcon(value) && icon(value), rules.entry(field, value)?.name ?? called(value)];
  if (typeof value === "number") {
    if (DICE.includes(field)) return [die(value, DICE.indexOf(field)), value];
    if (field === "token" || field === "tokens") return [icon("fish"), value];
    if (!SEAT_FIELDS.has(field)) return String(value);
    const seat = game.seats[value];
    return [
      who(game, value),
      seat && h("small", {}, t("table-holdings", { cards: seat.cardCount, points: seat.points })),
    ];
  }
  if (Array.isArray(value)) {
    const items = value.map((item) => h("span", {}, valueView(game, { field, value: item, key: "" })));
    return items.length > 0 ? items : t("table-none");
  }
  const fields = Object.entries(Object(value));
  if (fields.length === 0) return t("table-none");
  if (fields.every(([, count]) => typeof count === "number")) {
    const cards = Object.fromEntries(fields);
    return [pips(cards), h("small", { "aria-hidden": true }, cardWords(cards))];
  }
  return fields.map(([name, inner]) =>
    h("span", {}, `${capital(name)} `, valueView(game, { field: name, value: inner, key: "" })),
  );
}
