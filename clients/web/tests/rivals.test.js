import assert from "node:assert/strict";
import { test } from "node:test";
import { api, becomeGuest, button, gameOf, openGame, useHall } from "./support/browser.js";

const { visitor } = useHall();

/** @typedef {import("playwright-core").Page} Page */

/**
 * Ann and Bob, at a table with a bot.
 * @param {import("node:test").TestContext} t
 * @param {RegExp} [expected] in Ann's console
 */
async function meet(t, expected) {
  const [ann, bob] = [await visitor(t, { expected }), await visitor(t)];
  await Promise.all([becomeGuest(ann, "Ann"), becomeGuest(bob, "Bob")]);
  const id = await openGame(ann, { players: 3, bots: ["easy"] });
  await api(bob, `/v1/games/${id}/join`, {});
  return { ann, bob, id, bobId: (await api(bob, "/v1/me")).player.id };
}

/** @param {Page} page */
async function openSafety(page) {
  await page.locator(".seat").getByRole("link", { name: "Bob" }).click();
  await page.getByText("Mute, block or report").click();
}

test("one player asks for a rematch, and the other is told and joins it", async (t) => {
  const { ann, bob, id } = await meet(t);
  await api(bob, `/v1/games/${id}/actions`, { action: { resign: {} } });
  await bob.goto(`/games/${id}`);
  await button(ann, "Rematch").click();
  await ann.getByText("has yet to confirm").waitFor();
  await button(bob, "Join the rematch").click();
  for (const page of [bob, ann]) await page.getByRole("button", { name: "Resign…" }).waitFor();
  assert.equal(ann.url(), bob.url());
  const { status, terms, you } = await gameOf(bob);
  assert.deepEqual([status, terms?.rematchOf, you !== undefined], ["GAME_STATUS_PLAYING", id, true]);
});

for (const [name, done, list] of /** @type {const} */ ([
  [/^Mute/, "muted", "/v1/me/mutes"],
  [/^Block/, "blocked", "/v1/me/blocks"],
])) {
  test(`a player is ${done} on their page, which hides their chat until it is undone`, async (t) => {
    const { ann, bob, id, bobId } = await meet(t);
    const listed = async () => (await api(ann, list)).players.map((/** @type {Api.Player} */ player) => player.id);
    await api(bob, `/v1/games/${id}/chat`, { text: "Hurry up" });
    await api(ann, `/v1/games/${id}/chat`, { text: "No" });
    await openSafety(ann);
    await ann.getByLabel(name).check();
    await ann.getByText(`is now ${done}`).waitFor();
    assert.deepEqual(await listed(), [bobId]);
    await ann.goBack();
    await ann.locator(".said", { hasText: "No" }).waitFor();
    assert.deepEqual(await ann.locator(".said").allTextContents(), ["No"]);

    await ann.goForward();
    await ann.getByLabel(name).uncheck();
    await ann.getByText(`is no longer ${done}`).waitFor();
    assert.deepEqual(await listed(), []);
    await ann.goBack();
    await ann.getByText("Hurry up").waitFor();
  });
}

test("a block that does not reach the server is not shown as made, and a report names its game", async (t) => {
  const { ann, id, bobId } = await meet(t, /Failed to load resource/);
  await openSafety(ann);
  await ann.route("**/v1/me/blocks/*", (route) => route.abort());
  await ann.getByLabel(/^Block/).click();
  await ann.getByText("The server cannot be reached.").waitFor();
  assert.equal(await ann.getByLabel(/^Block/).isChecked(), false);

  await ann.getByLabel("Reason").selectOption("Stalling");
  await ann.getByLabel("What happened").fill("He never moves.");
  const [response] = await Promise.all([ann.waitForResponse("**/v1/reports"), button(ann, "Report").click()]);
  await ann.getByText("The moderators have your report.").waitFor();
  const { playerId, gameId, reason, comment } = (await response.json()).report;
  assert.deepEqual([playerId, gameId, reason, comment], [bobId, id, "REPORT_REASON_STALLING", "He never moves."]);
});
