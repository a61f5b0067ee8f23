// Cards and counts, in every size that the table needs.

import { called, rules, told } from "../api/catalog.js";
import { icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { list } from "../lib/words.js";

/** @param {Iterable<string>} kinds */
export const inOrder = (kinds) => [...new Set(kinds)].sort((a, b) => rules.rank(a) - rules.rank(b));

/** @param {Api.Cards} cards */
export const entries = (cards) =>
  inOrder(Object.keys(cards)).map((kind) => /** @type {const} */ ([kind, cards[kind] ?? 0]));

/** @param {Api.Cards} cards */
export const total = (cards) => Object.values(cards).reduce((sum, count) => sum + count, 0);

/**
 * @param {Api.Cards} cards
 * @param {string} kind
 * @param {number} change
 */
export function plus(cards, kind, change) {
  const counts = Object.entries({ ...cards, [kind]: (cards[kind] ?? 0) + change });
  return Object.fromEntries(counts.filter(([, count]) => count > 0));
}

/**
 * The sign spares a plural for every name in every language.
 * @param {number} count
 * @param {string} name
 */
export const counted = (count, name) => `${count} × ${name}`;

/** @param {Api.Cards} cards */
export const cardWords = (cards) => list(entries(cards).map(([kind, count]) => counted(count, called(kind))));

/**
 * An icon with a figure.
 * @param {string} kind
 * @param {number | string} count
 * @param {{entry?: import("../api/catalog.js").Entry, name?: string, picture?: Ui.Child}} [look]
 */
export function chip(kind, count, { entry = rules.find(kind), name = entry?.name ?? kind, picture = icon(kind) } = {}) {
  const props = { title: told(entry, name), role: "img", "aria-label": `${name}: ${count}`, "data-chip": kind };
  return h("span.chip", props, picture, count);
}

/** @param {Api.Cards} cards */
export const chips = (cards) => entries(cards).map(([kind, count]) => chip(kind, count));

/**
 * One icon for each card, as on a price tag.
 * @param {Api.Cards} cards
 */
export const pips = (cards) =>
  h(
    "span.pips",
    { role: "img", "aria-label": cardWords(cards), title: cardWords(cards) },
    entries(cards).map(([kind, count]) => (count > 4 ? [count, icon(kind)] : Array(count).fill(icon(kind)))),
  );

/**
 * The face of a stack of cards. With a handler it is a button.
 * @param {string} kind
 * @param {number} count
 * @param {Ui.Props} [props]
 */
export const card = (kind, count, props = {}) =>
  h(
    props.onclick ? "button.card" : "span.card",
    {
      key: kind,
      class: count === 0 && "none",
      role: props.onclick ? undefined : "img",
      title: told(rules.find(kind)),
      "aria-label": counted(count, called(kind)),
      "data-kind": kind,
      ...props,
    },
    icon(kind),
    h("b", { key: count }, count),
  );

/**
 * A row of stacks, each with buttons for one more and one fewer.
 * @param {object} picker
 * @param {string} picker.name
 * @param {string[]} picker.kinds
 * @param {Api.Cards} picker.picked
 * @param {(kind: string) => boolean} picker.canAdd
 * @param {(kind: string, by: number) => void} picker.change
 * @param {(kind: string) => string} picker.note
 */
export const cardPicker = ({ name, kinds, picked, canAdd, change, note }) =>
  h(
    ".picker",
    { role: "group", "aria-label": name },
    inOrder(kinds).map((kind) => {
      const count = picked[kind] ?? 0;
      // `aria-disabled` keeps the keyboard's focus on a button that has just reached its limit.
      const step = (/** @type {number} */ by, /** @type {boolean} */ allowed) => ({
        "aria-label": t(by > 0 ? "table-more" : "table-less", { name: called(kind) }),
        "aria-disabled": !allowed,
        "data-repeats": true,
        onclick: () => allowed && change(kind, by),
      });
      const fewer = h("button.fewer", step(-1, count > 0), "−");
      return h(".stack", { key: kind }, card(kind, count, step(1, canAdd(kind))), fewer, h("small", {}, note(kind)));
    }),
  );
