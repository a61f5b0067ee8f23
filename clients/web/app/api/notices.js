// What moderators have to tell the player.

import { every, redraw } from "../lib/screen.js";
import { call } from "./client.js";
import { me } from "./session.js";

const POLL_MS = 60_000;

/** @type {{playerId?: string, notices: Api.Schemas["Notice"][]}} */
let known = { notices: [] };

export const oldestNotice = () => (known.playerId === me()?.id ? known.notices.at(-1) : undefined);

async function read() {
  const playerId = me()?.id;
  if (playerId && !document.hidden) known = { playerId, ...(await call("get", "/v1/me/notices")) };
}

export function watchNotices() {
  read().then(redraw, () => {});
  every(POLL_MS, new AbortController().signal, read);
}

/** @param {string} id */
export async function dismissNotice(id) {
  await call("delete", "/v1/me/notices/{id}", { path: { id } });
  await read();
}
