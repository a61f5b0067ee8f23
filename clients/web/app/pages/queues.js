import { rulesetName } from "../api/client.js";
import { enterQueue, leaveQueue, ticketFor } from "../api/tickets.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { clockWords, moment } from "../lib/words.js";

/** @typedef {Api.Schemas["Queue"]} Queue */

/** @param {Queue} queue */
export const queueName = ({ name, ruleset = "", players = 0 }) =>
  name || t("queue-name", { ruleset: rulesetName(ruleset), players });

/** @param {Queue[]} queues */
export const queueList = (queues) =>
  queues.length > 0 &&
  h(
    "section.panel",
    { "aria-label": t("queue-ranked") },
    h("h2", {}, t("queue-ranked")),
    h("ul.rows", {}, queues.map(queueRow)),
  );

/** @param {Api.Schemas["Ticket"]} ticket */
export const stopSearching = ({ id }) =>
  h("button", { "aria-pressed": true, onclick: () => leaveQueue(id) }, t("queue-stop"));

/** @param {Queue} queue */
function queueRow(queue) {
  const { id = "", waiting = 0, players = 0, open, closed, openTime = "" } = queue;
  const ticket = ticketFor(id);
  const enter = () => enterQueue(id, document.querySelector("input")?.value);
  const opensLater = !closed && Date.parse(openTime) > Date.now();
  const control = !ticket
    ? open
      ? h("button", { onclick: enter }, t("queue-find"))
      : h("span.tag", {}, opensLater ? t("queue-opens", { time: moment(openTime) }) : t("queue-closed"))
    : ticket.gameId
      ? h("a.button", { href: `/games/${ticket.gameId}` }, t("queue-to-the-game"))
      : stopSearching(ticket);
  const crowd = ticket
    ? !ticket.gameId && t("queue-searching", { waiting: Math.min(Math.max(1, waiting), players), players })
    : waiting > 0 && t("queue-waiting", { waiting });
  const details = [clockWords(queue.clock), crowd].map((text) => text && h("small", {}, text));
  const what = h("span.what", {}, h("b", {}, queueName(queue)), details);
  return h("li", { key: id, "data-queue": id }, h("div", {}, what, control));
}
