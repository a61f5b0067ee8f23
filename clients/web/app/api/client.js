// Typed calls: the path, its parameters and the reply are checked against the OpenAPI file.

import { randomId } from "./http.js";
import { hexhall, me, setMe, setSession } from "./session.js";

export const call = hexhall.call.bind(hexhall);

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
