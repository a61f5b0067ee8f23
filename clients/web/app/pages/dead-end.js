// A lobby that leads to no game.

import { ticketFor } from "../api/tickets.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { outcome } from "../table/result.js";
import { stopSearching } from "./queues.js";

/**
 * @param {string} heading
 * @param {string} detail
 * @param {Ui.Child[]} buttons
 */
export function deadEnd(heading, detail, ...buttons) {
  const ways = h(".row", {}, h("a.button", { href: "/" }, t("shell-home")), buttons);
  return h("main.page.narrow", {}, h("section.panel", {}, h("h1", {}, heading), h("p", {}, detail), ways));
}

/** @param {Api.Game} game */
export function calledOff(game) {
  const [heading, detail] = outcome(game);
  const { queue = "", rematchOf } = game.terms ?? {};
  const ticket = ticketFor(queue);
  if (ticket && !ticket.gameId)
    return deadEnd(heading, `${detail} ${t("queue-still-searching")}`, stopSearching(ticket));
  return deadEnd(heading, detail, rematchOf && h("a.button", { href: `/games/${rematchOf}` }, t("lobby-last-game")));
}
