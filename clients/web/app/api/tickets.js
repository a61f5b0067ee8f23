// The player's places in ranked queues. They are kept alive on every page, and a match opens its table.

import { t } from "../lib/language.js";
import { go, isEngaged } from "../lib/router.js";
import { every, notify, redraw } from "../lib/screen.js";
import { call, ensurePlayer } from "./client.js";
import { present, randomId } from "./http.js";
import { me } from "./session.js";

/** @typedef {Api.Schemas["Ticket"]} Ticket */

const POLL_MS = 1500;

/** @type {Ticket[]} */
let tickets = [];
/** Counts what has been asked of the server, so that a late reply does not undo a newer one. */
let requests = 0;

/** Until its game starts, a ticket can be matched, or fall back into the queue. */
const isUnsettled = (/** @type {Ticket} */ { gameId, confirming }) => !gameId || confirming;
const isOnShow = (/** @type {string} */ gameId) => location.pathname === `/games/${gameId}`;

/** @param {string} queue */
export const ticketFor = (queue) => tickets.find((ticket) => ticket.queue === queue);

/** A match that has yet to start, and whose lobby is not on show. */
export const matchElsewhere = () => tickets.find(({ gameId, confirming }) => confirming && !isOnShow(gameId));

export function watchTickets() {
  readTickets().catch(() => {});
  every(POLL_MS, new AbortController().signal, () => tickets.some(isUnsettled) && readTickets());
}

export async function readTickets() {
  const request = ++requests;
  const read = me() ? (await call("get", "/v1/tickets")).tickets : [];
  if (request !== requests) return;
  const before = tickets.filter(isUnsettled);
  tickets = read;
  redraw();
  for (const was of before)
    await follow(
      was,
      read.find(({ id }) => id === was.id),
    );
}

/**
 * Tells the player what has become of a ticket, and takes them to its game unless they are in another.
 * @param {Ticket} was
 * @param {Ticket | undefined} now
 */
async function follow(was, now) {
  if (!now) return me() && !was.gameId && notify(t("queue-search-ended"));
  if (!now.gameId) return was.gameId && notify(t("queue-fell-through"));
  const matched = now.gameId !== was.gameId;
  if (isOnShow(now.gameId) || (!matched && now.confirming)) return;
  if (isEngaged()) return !now.confirming && notify(t("queue-started"));
  if (matched) notify(t("queue-matched"));
  // Joining says that the player is there, so a tab in the background leaves that to them.
  if (now.confirming && !document.hidden) await join(now.gameId).catch(() => {});
  await go(`/games/${now.gameId}`);
}

/** @param {string} id */
const join = (id) => call("post", "/v1/games/{id}/join", { path: { id }, body: { entropy: randomId() } });

/** @param {string} id */
export async function confirmMatch(id) {
  await join(id);
  await go(`/games/${id}`);
}

/** @param {string} id */
export async function declineMatch(id) {
  await call("post", "/v1/games/{id}/leave", { path: { id }, body: {} }).finally(readTickets);
}

/**
 * @param {string} queue
 * @param {string} [name]
 */
export async function enterQueue(queue, name) {
  await ensurePlayer(name);
  const ticket = present((await call("post", "/v1/tickets", { body: { queue, requestId: randomId() } })).ticket);
  // A match made on the spot is news too.
  tickets = [...tickets.filter((other) => other.queue !== queue), { ...ticket, gameId: "", confirming: false }];
  await readTickets();
}

/** @param {string} id */
export async function leaveQueue(id) {
  try {
    await call("delete", "/v1/tickets/{id}", { path: { id } });
    tickets = tickets.filter((ticket) => ticket.id !== id);
  } finally {
    await readTickets();
  }
}

/** Ends every search, before this browser stops being its player's. */
export async function leaveQueues() {
  await Promise.allSettled(tickets.filter(({ gameId }) => !gameId).map(({ id }) => leaveQueue(id)));
}
