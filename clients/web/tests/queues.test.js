import assert from "node:assert/strict";
import { test } from "node:test";
import { api, becomeGuest, button, gameOf, PHONE, useHall } from "./support/browser.js";
import { caller } from "./support/callers.js";

const { server, visitor } = useHall();

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("./support/callers.js").Caller} Caller */

/** @type {(page: Page, queue: string) => import("playwright-core").Locator} */
const row = (page, queue) => page.locator(`[data-queue="${queue}"]`);

/** @type {(page: Page, queue: string) => Promise<void>} */
async function search(page, queue) {
  await row(page, queue).getByRole("button", { name: "Find a game" }).click();
  await row(page, queue).getByRole("button", { name: "Stop searching" }).waitFor();
}

/** @param {string} name */
async function rival(name) {
  const send = await caller(server, name);
  await send("/v1/tickets", { queue: "base-3" });
  return send;
}

/** @type {(player: Caller, verb: "join" | "leave") => Promise<string>} */
async function answer(player, verb) {
  for (;;) {
    const [{ gameId }] = (await player("/v1/tickets")).tickets;
    if (gameId) return player(`/v1/games/${gameId}/${verb}`, {}).then(() => gameId);
  }
}

test("a match that falls through is followed by the next, which ends the other search, and Home moves on", async (t) => {
  const page = await visitor(t);
  await page.goto("/");
  await search(page, "base-3");
  await search(page, "base-4");
  const [bob, quitter] = [await rival("Bob"), await rival("Quitter")];
  await page.locator(".lobby").waitFor();
  const fallen = await answer(quitter, "leave");
  await page.getByText("The search goes on").waitFor();
  await page.getByRole("link", { name: "Home" }).click();
  await row(page, "base-3").getByRole("button", { name: "Stop searching" }).waitFor();

  const cleo = await rival("Cleo");
  const id = await answer(cleo, "join");
  await answer(bob, "join");
  await page.locator(".table").waitFor();
  assert.deepEqual([(await gameOf(page)).id, id === fallen], [id, false]);
  const { tickets } = await api(page, "/v1/tickets");
  assert.deepEqual(
    tickets.map((/** @type {Api.Schemas["Ticket"]} */ { queue }) => queue),
    ["base-3"],
  );

  await bob(`/v1/games/${id}/actions`, { action: { resign: {} } });
  await page.getByRole("link", { name: "Home" }).click();
  for (const queue of ["base-3", "base-4"])
    await row(page, queue).getByRole("button", { name: "Find a game" }).waitFor();
});

test("a match asks before it takes a player out of a running game", async (t) => {
  const page = await visitor(t, { device: PHONE });
  await becomeGuest(page, "Ann");
  await page.goto("/");
  await search(page, "base-3");
  await button(page, "Play against bots").click();
  await page.locator(".table").waitFor();
  const casual = page.url();
  const [bob, cleo] = [await rival("Bob"), await rival("Cleo")];
  const id = await answer(bob, "join");
  await answer(cleo, "join");

  await page.getByText("A ranked match is waiting for you.").waitFor();
  assert.deepEqual([page.url(), (await bob(`/v1/games/${id}`)).game.status], [casual, "GAME_STATUS_WAITING"]);
  await button(page, "Play it").click();
  await page.waitForURL(`**/games/${id}`);
  assert.equal((await gameOf(page)).status, "GAME_STATUS_PLAYING");
});

test("a guest who searches, signs up and logs out has left the queue", async (t) => {
  const page = await visitor(t);
  await page.goto("/");
  await search(page, "base-4");
  await page.getByRole("banner").getByRole("link", { name: "Guest" }).click();
  const panel = page.getByRole("region", { name: "Sign up" });
  await panel.getByLabel("Username").fill("dora");
  await panel.getByLabel("Password").fill("correct horse");
  await panel.getByRole("button").click();
  await row(page, "base-4").getByRole("button", { name: "Stop searching" }).waitFor();
  await page.getByRole("banner").getByRole("link", { name: "dora" }).click();
  await button(page, "Log out").click();
  await row(page, "base-4").getByRole("button", { name: "Find a game" }).waitFor();
  const { queues } = await api(page, "/v1/queues");
  assert.equal(queues.find((/** @type {Api.Schemas["Queue"]} */ { id }) => id === "base-4").waiting, 0);
});
