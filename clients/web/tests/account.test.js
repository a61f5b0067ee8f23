import assert from "node:assert/strict";
import { test } from "node:test";
import { api, becomeGuest, button, useHall } from "./support/browser.js";
import { caller } from "./support/callers.js";

const { server, visitor } = useHall();

/** @typedef {import("playwright-core").Page} Page */

const PASSWORD = "correct horse";

/**
 * Opens the account page as a new account, and returns its session.
 * @param {Page} page
 * @param {string} username
 */
async function signUp(page, username) {
  await page.goto("/account");
  const session = await api(page, "/v1/accounts", { username, password: PASSWORD });
  await page.evaluate((saved) => localStorage.setItem("hexhall.session", saved), JSON.stringify(session));
  await page.reload();
  return session;
}

/** @type {(page: Page, username: string, password: string) => Promise<import("playwright-core").APIResponse>} */
const logIn = (page, username, password) => page.request.post("/v1/sessions", { data: { username, password } });

test("the password changes only with the present one, and other devices are logged out", async (t) => {
  const page = await visitor(t, { expected: /status of 403/ });
  await signUp(page, "dora");
  const { refreshToken } = await (await logIn(page, "dora", PASSWORD)).json();
  await page.getByLabel("Present password").fill("wrong horse");
  await page.getByLabel("New password").fill("battery staple");
  await button(page, "Change it").click();
  await page.getByText("That is not your present password.").waitFor();

  await page.getByLabel("Present password").fill(PASSWORD);
  await button(page, "Change it").click();
  await page.getByText("Your password is changed").waitFor();
  assert.equal(await page.getByLabel("New password").inputValue(), "");
  assert.equal((await logIn(page, "dora", PASSWORD)).status(), 401);
  assert.equal((await logIn(page, "dora", "battery staple")).status(), 200);
  assert.equal((await page.request.post("/v1/sessions/refresh", { data: { refreshToken } })).status(), 401);
  assert.equal((await api(page, "/v1/me")).player.username, "dora");
});

test("an account is deleted only with its password, and leaves a nameless player", async (t) => {
  const page = await visitor(t, { expected: /status of 403/ });
  const { player } = await signUp(page, "emil");
  const panel = page.getByRole("region", { name: "Delete me" });
  await panel.getByRole("checkbox").check();
  await panel.getByLabel("Password").fill("wrong horse");
  await button(page, "Delete").click();
  await page.getByText("That is not your present password.").waitFor();
  assert.equal((await api(page, "/v1/me")).player.deleted, false);

  await panel.getByLabel("Password").fill(PASSWORD);
  await button(page, "Delete").click();
  await page.getByText("Your player is deleted.").waitFor();
  await page.getByRole("link", { name: "Log in" }).waitFor();
  assert.equal((await logIn(page, "emil", PASSWORD)).status(), 401);
  assert.equal((await api(page, `/v1/players/${player.id}/profile`)).profile.player.deleted, true);
  await page.goto(`/players/${player.id}`);
  await page.getByRole("heading", { name: "Deleted player" }).waitFor();
});

test("a session that was ended elsewhere asks for a login, which leads back to the page", async (t) => {
  const page = await visitor(t, { expected: /status of 40[14]/ });
  const { token } = await signUp(page, "finn");
  const { game } = await api(page, "/v1/games", { private: true });
  await page.request.delete("/v1/sessions/current", { headers: { authorization: `Bearer ${token}` } });
  await page.goto("/");
  await button(page, "Play against bots").waitFor();
  await page.getByText("You have been logged out.").waitFor();

  await page.goto(`/games/${game.id}`);
  await page.getByRole("link", { name: "Log in again" }).click();
  const panel = page.getByRole("region", { name: "Log in" });
  await panel.getByLabel("Username").fill("finn");
  await panel.getByLabel("Password").fill(PASSWORD);
  await panel.getByRole("button").click();
  await button(page, "Leave").waitFor();
  assert.equal(await page.getByText("You have been logged out.").count(), 0);
});

test("a blank name is refused, mutes and blocks are listed and undone, and a ban ends at a local time", async (t) => {
  const page = await visitor(t, { expected: /status of 40[03]/, device: { timezoneId: "Asia/Tokyo" } });
  const { token, player } = await signUp(page, "gwen");
  const pest = (await (await caller(server, "Pest"))("/v1/me")).player.id;
  for (const list of ["mutes", "blocks"]) {
    await page.request.put(`/v1/me/${list}/${pest}`, { headers: { authorization: `Bearer ${token}` } });
  }
  await page.reload();
  await page.getByLabel("Your name").fill("  ");
  await button(page, "Save").click();
  await page.getByText("A name needs 1 to 40 visible characters").waitFor();

  const panel = page.getByRole("region", { name: "Muted and blocked" });
  assert.equal(await panel.getByRole("link", { name: "Pest" }).count(), 2);
  await button(page, "Unblock").click();
  await button(page, "Unblock").waitFor({ state: "detached" });
  const counts = ["mutes", "blocks"].map(async (list) => (await api(page, `/v1/me/${list}`)).players.length);
  assert.deepEqual(await Promise.all(counts), [1, 0]);

  server.admin("ban", player.id, "--reason", "rudeness", "--for", "30d");
  const refusal = () => logIn(page, "gwen", PASSWORD).then((response) => response.json());
  const end = new Date((await refusal()).error.details[0].metadata.expireTime);
  while ((await page.request.get("/v1/me", { headers: { authorization: `Bearer ${token}` } })).ok());
  await page.goto("/");
  const minute = String(end.getUTCMinutes()).padStart(2, "0");
  await page
    .getByText(new RegExp(`banned until \\w+ \\d+, .* ${(end.getUTCHours() + 9) % 12 || 12}:${minute}.*: rudeness`))
    .waitFor();
});

test("a player chooses German, which lasts, and every page speaks it", async (t) => {
  const page = await visitor(t);
  await becomeGuest(page, "Hanna");
  await page.goto("/");
  await page.getByLabel("Language").selectOption("de");
  await page.getByRole("link", { name: "Tisch eröffnen" }).click();
  await button(page, "Tisch eröffnen").click();
  await button(page, "Mit Bots auffüllen und beginnen").waitFor();
  for (const [path, text] of /** @type {const} */ ([
    ["/", "3 Plätze frei"],
    ["/leaderboards", "Hier hat noch niemand eine Wertung."],
    ["/players/me", "Noch keine beendete Partie."],
    ["/account", "Stummgeschaltet und blockiert"],
  ])) {
    await page.goto(path);
    await page.getByText(text).first().waitFor();
  }
  assert.equal(await page.locator("html").getAttribute("lang"), "de");
});
