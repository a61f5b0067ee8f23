import assert from "node:assert/strict";
import { test } from "node:test";
import { api, button, useHall } from "./support/browser.js";

const { visitor } = useHall();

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
