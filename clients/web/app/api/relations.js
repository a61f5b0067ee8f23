// Whom the player has muted or blocked.

import { call } from "./client.js";

/** @typedef {"mutes" | "blocks"} Relation */

/** @param {Relation} relation */
export async function readRelated(relation) {
  /** @type {Api.Player[]} */
  const players = [];
  let pageToken = "";
  do {
    const page = await call("get", `/v1/me/${relation}`, { query: { pageSize: 200, pageToken } });
    players.push(...page.players);
    pageToken = page.nextPageToken;
  } while (pageToken);
  return players;
}

/**
 * @param {Relation} relation
 * @param {string} playerId
 * @param {boolean} on
 */
export async function relate(relation, playerId, on) {
  const request = { path: { playerId } };
  const route = /** @type {const} */ (`/v1/me/${relation}/{playerId}`);
  await (on ? call("put", route, request) : call("delete", route, request));
}
