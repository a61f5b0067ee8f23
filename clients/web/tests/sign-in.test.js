// Against stock software: `oidc-provider` as the OpenID provider, and `openid-client` as the app and the third party.

import assert from "node:assert/strict";
import { createHash, randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { test } from "node:test";
import { exportJWK, generateKeyPair, SignJWT, UnsecuredJWT } from "jose";
import Provider from "oidc-provider";
import * as oauth from "openid-client";
import { api, becomeGuest, button, useHall } from "./support/browser.js";

const { server, visitor } = useHall();

/**
 * Calls the API, and gives its reply or its error's details.
 * @type {(method: string, path: string, token?: string, body?: object) => Promise<ReturnType<typeof JSON.parse>>}
 */
async function ask(method, path, token, body) {
  const headers = token ? { authorization: `Bearer ${token}` } : undefined;
  const reply = await (await fetch(server.url + path, { method, headers, body: JSON.stringify(body) })).json();
  return reply.error?.details[0] ?? reply;
}

/** @param {import("node:test").TestContext} t */
async function startProvider(t) {
  const http = createServer().listen(0, "127.0.0.1");
  await once(http, "listening");
  t.after(() => http.close().closeAllConnections());
  const issuer = `http://127.0.0.1:${Object(http.address()).port}`;
  const { privateKey } = await generateKeyPair("RS256", { extractable: true });
  const key = { ...(await exportJWK(privateKey)), kid: "one", alg: "RS256" };
  const redirect_uri = `${issuer}/back`;
  const clients = [{ client_id: "game", client_secret: "secret", redirect_uris: [redirect_uri] }];
  http.on("request", new Provider(issuer, { clients, jwks: { keys: [key] }, cookies: { keys: ["test"] } }).callback());
  const app = await oauth.discovery(new URL(issuer), "game", "secret", oauth.ClientSecretBasic(), {
    execute: [oauth.allowInsecureRequests],
  });

  /** Goes through the provider's own login and consent. @type {(login: string, nonce: string) => Promise<string>} */
  async function idToken(login, nonce) {
    const pkceCodeVerifier = oauth.randomPKCECodeVerifier();
    const code_challenge = await oauth.calculatePKCECodeChallenge(pkceCodeVerifier);
    let url = oauth.buildAuthorizationUrl(app, {
      redirect_uri,
      scope: "openid",
      nonce,
      code_challenge,
      code_challenge_method: "S256",
    });
    const [cookies, prompts] = [new Map(), ["login", "consent"]];
    while (url.pathname !== "/back") {
      const form = url.pathname.startsWith("/interaction") && {
        method: "POST",
        body: new URLSearchParams({ prompt: prompts.shift() ?? "", login }),
      };
      const response = await fetch(url, {
        ...form,
        redirect: "manual",
        headers: { cookie: [...cookies.values()].join("; ") },
      });
      for (const cookie of response.headers.getSetCookie()) cookies.set(cookie.split("=")[0], cookie.split(";")[0]);
      url = new URL(response.headers.get("location") ?? assert.fail(await response.text()), url);
    }
    return String((await oauth.authorizationCodeGrant(app, url, { pkceCodeVerifier, expectedNonce: nonce })).id_token);
  }
  return { issuer, key, idToken };
}

test("a real provider signs a guest in, and every flawed ID token is refused", async (t) => {
  const { issuer, key, idToken } = await startProvider(t);
  const { app, secret } = server.admin("app", "create", "acme");
  const trust = (/** @type {string} */ id, /** @type {string} */ issuer) =>
    ask("PUT", `/v1/apps/${app.id}/providers/${id}`, secret, { issuer, audiences: ["game"] });
  await trust("own", issuer);
  // This server allows 127.0.0.1 alone.
  assert.equal((await trust("near", "https://127.0.0.2")).reason, "PRIVATE_ADDRESS");
  /** @type {(body: object, token?: string) => ReturnType<typeof ask>} */
  const signIn = (body, token) => ask("POST", "/v1/sessions/oidc", token, { appId: app.id, provider: "own", ...body });
  const proof = async (/** @type {string} */ login, nonce = randomUUID()) => ({
    nonce,
    idToken: await idToken(login, nonce),
  });

  const guest = await ask("POST", "/v1/guests", undefined, { displayName: "Ann" });
  const first = { ...(await proof("ann")), requestId: "once" };
  assert.deepEqual((await signIn(first, guest.token)).player, { ...guest.player, guest: false });
  assert.equal((await signIn(first)).player.id, guest.player.id);
  assert.equal((await signIn({ ...first, requestId: "" })).metadata.cause, "reuse");
  const hashed = await idToken("ann", createHash("sha256").update("raw").digest("hex"));
  assert.equal((await signIn({ idToken: hashed, nonce: "raw" })).player.id, guest.player.id);

  const claims = { iss: issuer, aud: "game", sub: "ann", nonce: "n", exp: Math.floor(Date.now() / 1000) + 600 };
  /** @type {(changes: object, alg?: string, by?: Parameters<SignJWT["sign"]>[0]) => Promise<string>} */
  const forged = (changes, alg = "RS256", by = { ...key, alg }) =>
    new SignJWT({ ...claims, ...changes }).setProtectedHeader({ alg, kid: "one" }).sign(by);
  for (const [cause, idToken] of [
    ["issuer", await forged({ iss: `${issuer}/other` })],
    ["audience", await forged({ aud: "another game" })],
    ["nonce", await forged({ nonce: "m" })],
    ["nonce", await forged({ nonce: undefined })],
    ["expiry", await forged({ exp: claims.exp - 900 })],
    ["form", await forged({ exp: undefined })],
    ["algorithm", await forged({}, "HS256", Buffer.from(String(key.n)))],
    ["algorithm", await forged({}, "PS256")],
    ["form", new UnsecuredJWT(claims).encode()],
    ["signature", await forged({}, "RS256", (await generateKeyPair("RS256")).privateKey)],
  ]) {
    assert.equal((await signIn({ idToken, nonce: "n" })).metadata?.cause, cause);
  }
  assert.equal((await signIn({ idToken: await forged({}), nonce: "n" })).player.id, guest.player.id);

  const bob = await signIn(await proof("bob"));
  const link = async () => ask("POST", "/v1/me/links", bob.token, { provider: "own", ...(await proof("ann")) });
  await ask("DELETE", "/v1/me/links/own", bob.token);
  assert.equal((await link()).reason, "ALREADY_LINKED");
  await ask("DELETE", "/v1/me/links/own", guest.token);
  assert.equal((await link()).links[0].subject, "ann");
  await ask("POST", `/v1/moderation/players/${bob.player.id}/ban`, secret, { reason: "x" });
  await ask("POST", "/v1/me/delete", bob.token, {});
  assert.equal((await signIn(await proof("ann"))).reason, "BANNED");
});

test("a stock OAuth client gets a token by consent, and a spoilt exchange gets none", async (t) => {
  const page = await visitor(t, { expected: /40[04]/ });
  await becomeGuest(page, "Ann");
  const endpoints = {
    issuer: server.url,
    authorization_endpoint: `${server.url}/oauth/authorize`,
    token_endpoint: `${server.url}/oauth/token`,
  };
  const site = new oauth.Configuration(endpoints, "stats.example", undefined, oauth.None());
  oauth.allowInsecureRequests(site);
  const checks = { pkceCodeVerifier: oauth.randomPKCECodeVerifier(), expectedState: "a b&c" };
  const code_challenge = await oauth.calculatePKCECodeChallenge(checks.pkceCodeVerifier);
  const asked = {
    redirect_uri: `${server.url}/healthz`,
    scope: "read chat",
    state: checks.expectedState,
    code_challenge,
    code_challenge_method: "S256",
  };
  async function answer(/** @type {string} */ name) {
    await page.goto(String(oauth.buildAuthorizationUrl(site, asked)));
    await page.getByRole("heading", { name: server.url }).waitFor();
    await button(page, name).click();
    await page.waitForURL("**/healthz?*");
    return new URL(page.url());
  }
  const refused = { error: "invalid_grant" };

  await assert.rejects(oauth.authorizationCodeGrant(site, await answer("Refuse"), checks), { error: "access_denied" });
  const back = await answer("Allow");
  await assert.rejects(
    oauth.authorizationCodeGrant(site, back, { ...checks, pkceCodeVerifier: oauth.randomPKCECodeVerifier() }),
    refused,
  );
  await assert.rejects(oauth.authorizationCodeGrant(site, new URL(`/readyz${back.search}`, back), checks), refused);
  const { access_token, scope } = await oauth.authorizationCodeGrant(site, back, checks);
  assert.deepEqual([scope, (await ask("GET", "/v1/me", access_token)).player.displayName], ["read chat", "Ann"]);
  assert.equal((await ask("POST", "/v1/games", access_token, {})).reason, "MISSING_SCOPE");
  await assert.rejects(oauth.authorizationCodeGrant(site, back, checks), refused);
  assert.equal((await ask("GET", "/v1/me", access_token)).reason, "INVALID_TOKEN");

  const second = await oauth.authorizationCodeGrant(site, await answer("Allow"), checks);
  await page.goto("/account/access");
  await button(page, "Revoke").click();
  await page.getByText("none yet").waitFor();
  assert.equal((await ask("GET", "/v1/me", second.access_token)).reason, "INVALID_TOKEN");

  await page.goto(String(oauth.buildAuthorizationUrl(site, { ...asked, redirect_uri: "javascript:alert(1)" })));
  await page.getByText("redirect_uri must have https").waitFor();
});

test("a player downloads their data, makes a token, and comes back with a recovery code", async (t) => {
  const [page, other] = [await visitor(t, { expected: /status of 401/ }), await visitor(t)];
  await becomeGuest(page, "Ann");
  const session = await api(page, "/v1/accounts", { username: "ann", password: "correct horse" });
  await page.evaluate((saved) => localStorage.setItem("hexhall.session", saved), JSON.stringify(session));
  await page.goto("/account/access");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download my data").click()]);
  assert.equal(JSON.parse(await readFile(await download.path(), "utf8")).player.username, "ann");
  await page.getByLabel("Label").fill("my bot");
  await page.getByLabel("play as you").check();
  await button(page, "Create the token").dblclick();
  assert.match(await page.getByRole("status").innerText(), /^hxg_/);
  await page.getByLabel("password").fill("correct horse");
  await button(page, "Make new codes").click();
  const codes = await page.getByRole("region", { name: "Recovery codes" }).getByRole("status").innerText();
  assert.equal((await api(page, "/v1/me/tokens")).grants.length, 1);

  await other.goto("/account");
  await other.getByRole("link", { name: "Locked out?" }).click();
  await other.getByLabel("Recovery code").fill(codes.split("\n")[3] ?? "");
  await other.getByLabel("Username").fill("Ann");
  await other.getByLabel("New password").fill("battery staple");
  await other.getByRole("button").click();
  await other.locator(".bar").getByRole("link", { name: "Ann" }).waitFor();
  await page.getByText("You have been logged out.").waitFor();
});
