import assert from "node:assert/strict";
import { test } from "node:test";
import { api, becomeGuest, button, gameOf, openGame, PHONE, useHall } from "./support/browser.js";

const { visitor } = useHall();

/** Bots that would play for a long time. */
const MARATHON = { ruleset: "harvest", bots: Array(4).fill("hard"), options: { victoryPoints: 30 } };

/**
 * Double-clicks the button and then its confirmation, the second click a moment after the first, as a
 * person's is. The game must be stopped by one request, and the page must stay on its result.
 * @param {import("playwright-core").Page} page
 * @param {string} verb
 * @param {string} heading
 */
async function stopWithDoubleClicks(page, verb, heading) {
  const address = page.url();
  let requests = 0;
  page.on("request", (request) => {
    if (request.url().endsWith("/stop")) requests++;
  });
  for (const name of ["Menu", `${verb}…`, verb]) {
    await button(page, name).scrollIntoViewIfNeeded();
    const box = await button(page, name).boundingBox();
    assert(box);
    assert.equal((await gameOf(page)).status, "GAME_STATUS_PLAYING");
    await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await page.waitForTimeout(250);
    }
  }
  await page.getByRole("dialog", { name: heading }).waitFor();
  assert.equal((await gameOf(page)).result?.reason, "stopped");
  assert.deepEqual([requests, page.url()], [1, address]);
  assert.equal(await button(page, `${verb}…`).count(), 0);
}

test("on a phone, the owner of a sandbox thinks again, and then puts it away", async (t) => {
  const page = await visitor(t, { device: PHONE });
  await becomeGuest(page, "Ann");
  await openGame(page, { sandbox: {} });
  await button(page, "Menu").click();
  await button(page, "Put away…").click();
  await button(page, "Keep it").click();
  await stopWithDoubleClicks(page, "Put away", "Sandbox put away");
  await page.goto("/");
  await page.getByRole("link", { name: /Sandbox.*Put away/ }).waitFor();
});

test("on a phone, a host stops a game of bots", async (t) => {
  const page = await visitor(t, { device: PHONE });
  await becomeGuest(page, "Ann");
  await openGame(page, MARATHON);
  await stopWithDoubleClicks(page, "Stop", "Game called off");
});

test("a sandbox behind many newer games is still listed", async (t) => {
  const page = await visitor(t);
  await becomeGuest(page, "Ann");
  await api(page, "/v1/games", { sandbox: {} });
  for (let count = 0; count < 50; count++) {
    await api(page, `/v1/games/${(await api(page, "/v1/games", {})).game.id}/leave`, {});
  }
  await page.goto("/");
  await page.getByRole("link", { name: /Sandbox.*Your move/ }).waitFor();
});

test("neither a seated host nor a spectator is offered a stop", async (t) => {
  const [host, spectator] = [await visitor(t), await visitor(t)];
  await becomeGuest(host, "Ann");
  await openGame(host, { players: 3, bots: ["easy", "easy"] });
  const { game } = await api(host, "/v1/games", { sandbox: {} });
  await spectator.goto(`/games/${game.id}`);
  for (const page of [host, spectator]) {
    await page.getByLabel("Pace of others' moves").waitFor();
    assert.equal(await button(page, /^(Stop|Put away)…$/).count(), 0);
  }
});
