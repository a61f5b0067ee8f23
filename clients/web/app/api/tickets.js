// The player's places in ranked queues. They are kept alive on every page, and a match opens its table.

import { go } from "../lib/router.js";
import { every, notify, redraw } from "../lib/screen.js";
import { call, ensurePlayer } from "./client.js";
import { present, randomId } from "./http.js";
import { me } from "./session.js";

const POLL_MS = 1500;

/** @type {Api.Schemas["Ticket"][]} */
let tickets = [];
/** The tickets that this tab has seen waiting, and whose match it therefore announces. */
const awaited = new Set();

/** @param {string} queue */
export const ticketFor = (queue) => tickets.find((ticket) => ticket.queue === queue);

export function watchTickets() {
  readTickets().catch(() => {});
  every(POLL_MS, new AbortController().signal, () => awaited.size > 0 && readTickets());
}

export async function readTickets() {
  const before = [...awaited];
  tickets = me() ? (await call("get", "/v1/tickets")).tickets : [];
  const matched = tickets.find(({ id, gameId }) => gameId && awaited.has(id));
  for (const id of before) awaited.delete(id);
  for (const { id, gameId } of tickets) if (!gameId) awaited.add(id);
  redraw();
  if (!matched) return;
  notify("Your match is found.");
  // Joining says that the player is there, so a tab in the background leaves that to them.
  const path = { id: matched.gameId };
  if (!document.hidden)
    await call("post", "/v1/games/{id}/join", { path, body: { entropy: randomId() } }).catch(() => {});
  await go(`/games/${matched.gameId}`);
}

/**
 * @param {string} queue
 * @param {string} [name]
 */
export async function enterQueue(queue, name) {
  await ensurePlayer(name);
  awaited.add(present((await call("post", "/v1/tickets", { body: { queue, requestId: randomId() } })).ticket).id);
  await readTickets();
}

/** @param {string} id */
export async function leaveQueue(id) {
  await call("delete", "/v1/tickets/{id}", { path: { id } }).finally(readTickets);
}
