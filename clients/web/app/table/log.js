// The game log. The server picks and writes the lines; here colours become players, and goods get icons.

import { called } from "../api/catalog.js";
import { icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { who } from "./colors.js";

/** How many updates are on show. The replay has the rest. */
const SHOWN = 150;

/** @type {WeakMap<object, Ui.VNode[]>} */
const drawn = new WeakMap();
/** @type {WeakSet<Element>} */
const scrolledUp = new WeakSet();
/** @type {WeakMap<Element, Element | null>} */
const newest = new WeakMap();

/** Keeps a list at its newest line, unless the reader has scrolled away from it. */
export const followsEnd = {
  tabindex: 0,
  onscroll: (/** @type {Event & {target: Element}} */ { target }) => {
    if (target.scrollHeight - target.scrollTop - target.clientHeight > 120) scrolledUp.add(target);
    else scrolledUp.delete(target);
  },
  drawn: (/** @type {HTMLElement} */ element) => {
    const grown = newest.get(element) !== element.lastElementChild;
    newest.set(element, element.lastElementChild);
    if (grown && !scrolledUp.has(element)) element.scrollTop = element.scrollHeight;
  },
};

/**
 * @param {Api.Game} game
 * @param {import("../api/feed.js").Entry[]} log
 */
export function logView(game, log) {
  // Seats are renumbered at the start, so what came before it would name the wrong players.
  const start = log.findIndex(({ events }) => events.some((event) => event.table?.gameStarted));
  const lines = log.slice(Math.max(start, log.length - SHOWN, 0)).map((entry) => {
    const views = drawn.get(entry) ?? linesOf(game, entry);
    drawn.set(entry, views);
    return views;
  });
  return h(
    "section.panel.log",
    {},
    h("h2", {}, t("common-log")),
    h(".lines", { role: "log", "aria-label": t("common-log.label"), ...followsEnd }, lines),
  );
}

/**
 * A sentence of the server's, with each seat's player in place of its colour.
 * @param {Api.Game} game
 * @param {string} text
 * @param {(text: string) => Ui.Child} [show] what to make of the text between them
 */
export function withNames(game, text, show = (plain) => plain) {
  const colors = game.seats.map(({ color }) => color && t(`color-${color}`));
  const parts = text.split(new RegExp(`(?<!\\p{L})(${anyOf(colors)})(?!\\p{L})`, "u"));
  return parts.map((part, index) => (index % 2 === 0 ? show(part) : who(game, colors.indexOf(part))));
}

/**
 * @param {Api.Game} game
 * @param {import("../api/feed.js").Entry} entry
 */
function linesOf(game, { version, events }) {
  const counted = events.flatMap(({ cardsMoved, tilesMoved, offerMade }) => {
    return [cardsMoved?.cards, tilesMoved?.tiles, offerMade?.offer?.give, offerMade?.offer?.take];
  });
  const kinds = counted.flatMap((goods) => Object.keys(goods ?? {}));
  const goods = new Map(kinds.map((kind) => [called(kind).toLowerCase(), kind]));
  const line = (/** @type {Api.Event} */ { text, turnBegan }, /** @type {number} */ index) =>
    h(
      "p",
      { key: `${version}.${index}`, class: turnBegan && "turn" },
      withNames(game, text, (plain) => withIcons(plain, goods)),
    );
  return events.filter((event) => !event.minor).map(line);
}

/**
 * @param {string} text
 * @param {Map<string, string>} goods the kinds to look for after a count, by their names in lower case
 */
function withIcons(text, goods) {
  const parts = text.split(new RegExp(`(?<=\\d )(${anyOf([...goods.keys()])})(\\p{L}*)`, "iu"));
  return parts.map((part, index) => {
    if (index % 3 !== 1) return index % 3 === 0 && part;
    return h("span.good", {}, icon(goods.get(part.toLowerCase()) ?? ""), part + parts[index + 1]);
  });
}

/**
 * A pattern for the longest of some texts that fits. Of no texts, it fits nothing.
 * @param {string[]} texts
 */
function anyOf(texts) {
  const sorted = texts.filter(Boolean).sort((one, other) => other.length - one.length);
  return sorted.map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|") || "[]";
}
