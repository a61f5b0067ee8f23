// Who is playing in this browser. All its tabs share the session.

import { language } from "../lib/language.js";
import { stored } from "../lib/storage.js";
import { Hexhall } from "../sdk/index.js";
import { plainWords } from "./refusals.js";

/** @typedef {Api.Schemas["LogInResponse"]} Session */

/** The console is a page load of its own. It calls with an API key, and leaves the player's session alone. */
export const IN_CONSOLE = /^\/console(\/|$)/.test(location.pathname);

const none = /** @type {Session | undefined} */ (undefined);
const saved = IN_CONSOLE ? stored("console", none, "sessionStorage") : stored("session", none);

export const me = () => saved.get()?.player;

/** Whether the server has ended the session, and the player has yet to take note. */
export const loggedOut = stored("loggedOut", false, IN_CONSOLE ? "sessionStorage" : "localStorage");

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

const store = {
  get: () => saved.get(),
  set: (/** @type {Session | undefined} */ session) => {
    if (!session && saved.get()) loggedOut.set(true);
    saved.set(session);
  },
};

export const hexhall = new Hexhall({ url: location.origin, language, store, reword: plainWords });
