// Typed calls: the path, its parameters and the reply are checked against the OpenAPI file.

import { sleep } from "../lib/screen.js";
import { ApiError, randomId, unreachable } from "./http.js";
import { authorized, me, setMe, setSession } from "./session.js";

const RETRY_WAITS_MS = [300, 1000, 2000, 4000];

/**
 * A read, or a write with an id of its own, is repeated while the server is away.
 * @template {Api.Method} M
 * @template {Api.PathOf<M>} P
 * @param {M} method
 * @param {P} path
 * @param {Api.Request<Api.Paths[P][M]>} [request]
 * @returns {Promise<Api.Reply<Api.Paths[P][M]>>}
 */
export async function call(method, path, request) {
  const parts = /** @type {import("./http.js").Parts} */ (request ?? {});
  const body = Object(parts.body);
  const waits = method === "get" || "commandId" in body || "requestId" in body ? [...RETRY_WAITS_MS] : [];
  for (;;) {
    try {
      return await (await authorized(method, path, parts)).json().catch(unreachable);
    } catch (error) {
      const wait = waits.shift();
      if (!(wait && error instanceof ApiError && error.passing && error.status !== 429)) throw error;
      await sleep(wait);
    }
  }
}

/**
 * Makes a guest of a visitor, or renames the player if they typed another name.
 * @param {string} [name]
 */
export async function ensurePlayer(name = "") {
  const displayName = name.trim();
  if (!me()) {
    setSession(await call("post", "/v1/guests", { body: { displayName, device: "Web", requestId: randomId() } }));
  } else if (displayName && displayName !== me()?.displayName) {
    setMe((await call("patch", "/v1/me", { body: { displayName } })).player);
  }
}

/** @type {Api.Schemas["ListRulesetsResponse"]} */
export const offered = { rulesets: [], bots: [], colors: [] };

export async function loadRulesets() {
  if (offered.rulesets.length === 0) Object.assign(offered, await call("get", "/v1/rulesets"));
}

/** @param {string} id */
export const rulesetName = (id) => offered.rulesets.find((ruleset) => ruleset.id === id)?.name ?? id;
