import { rulesetName } from "../api/client.js";
import { enterQueue, leaveQueue, ticketFor } from "../api/tickets.js";
import { h } from "../lib/dom.js";
import { clockWords } from "../lib/words.js";

/** @typedef {Api.Schemas["Queue"]} Queue */

/** @param {Queue} queue */
export const queueName = ({ ruleset, players }) => `${rulesetName(ruleset)} for ${players}`;

/** @param {Queue[]} queues */
export const queueList = (queues) =>
  queues.length > 0 &&
  h("section.panel", { "aria-label": "Ranked" }, h("h2", {}, "Ranked"), h("ul.rows", {}, queues.map(queueRow)));

/** @param {Queue} queue */
function queueRow(queue) {
  const ticket = ticketFor(queue.id);
  const enter = () => enterQueue(queue.id, document.querySelector("input")?.value);
  const control = !ticket
    ? h("button", { onclick: enter }, "Find a game")
    : ticket.gameId
      ? h("a.button", { href: `/games/${ticket.gameId}` }, "To the game")
      : h("button", { "aria-pressed": true, onclick: () => leaveQueue(ticket.id) }, "Stop searching");
  const detail =
    ticket && !ticket.gameId ? `Searching… ${Math.max(1, queue.waiting)} of ${queue.players}` : clockWords(queue.clock);
  const others = !ticket && queue.waiting > 0 && ` · ${queue.waiting} waiting`;
  const what = h("span.what", {}, h("b", {}, queueName(queue)), h("small", {}, detail, others));
  return h("li", { key: queue.id, "data-queue": queue.id }, h("div", {}, what, control));
}
