// Who is playing in this browser. All its tabs share the session.

import { stored } from "../lib/storage.js";
import { ApiError, exchange } from "./http.js";

/** @typedef {Api.Schemas["LogInResponse"]} Session */

const RENEW_EARLY_MS = 60_000;

const saved = stored("session", /** @type {Session | undefined} */ (undefined));
/** @type {Promise<void> | undefined} */
let renewal;

export const me = () => saved.get()?.player;

/** Whether the server has ended the session, and the player has yet to take note. */
export const loggedOut = stored("loggedOut", false);

/** @param {Session | undefined} session */
export function setSession(session) {
  saved.set(session);
  loggedOut.set(false);
}

/** @param {Api.Player | undefined} player */
export function setMe(player) {
  const session = saved.get();
  if (session) saved.set({ ...session, player });
}

/**
 * Sends a request with the session's token, which it renews when that has expired.
 * @param {string} method
 * @param {string} template
 * @param {import("./http.js").Parts} parts
 */
export async function authorized(method, template, parts) {
  if (Date.parse(saved.get()?.expireTime ?? "") < Date.now() + RENEW_EARLY_MS) await renew();
  const token = saved.get()?.token;
  try {
    return await exchange(method, template, parts, token);
  } catch (error) {
    if (!(token && error instanceof ApiError && error.status === 401 && error.reason.includes("TOKEN"))) throw error;
    if (saved.get()?.token === token) await renew();
    return exchange(method, template, parts, saved.get()?.token);
  }
}

function renew() {
  renewal ??= exchange("post", "/v1/sessions/refresh", { body: { refreshToken: saved.get()?.refreshToken } })
    .then(async (response) => saved.set(await response.json()))
    .catch((error) => {
      // A refresh token is a guest's only way back in, so it is dropped only once it is refused.
      if (!(error instanceof ApiError) || error.passing) throw error;
      if (saved.get()) loggedOut.set(true);
      saved.set(undefined);
    })
    .finally(() => {
      renewal = undefined;
    });
  return renewal;
}
