// Nothing is lost while a player thinks, waits or is away.

import assert from "node:assert/strict";
import { test } from "node:test";
import { api, becomeGuest, button, gameOf, openGame, useHall } from "./support/browser.js";
import { asked, inHand, move, onMoves, playUntil, settled, stage, storedMoves } from "./support/table.js";

const { visitor, server } = useHall();

/** @typedef {import("playwright-core").Page} Page */

/** @param {import("playwright-core").Locator} timer */
async function secondsOn(timer) {
  const [minutes = 0, seconds = 0] = (await timer.innerText()).split(":").map(Number);
  return minutes * 60 + seconds;
}

test("an off-turn trade draft outlasts others' moves, the turn, and the player's own discard", async (t) => {
  const page = await visitor(t);
  const id = await stage(page, { cards: { ore: 8 } }, { activeSeat: 1, seats: [{ cards: { wool: 4 } }] });
  await button(page, "Trade").click();
  await page.getByRole("group", { name: "You give" }).getByLabel("More ore").click();
  await page.getByRole("group", { name: "You get" }).getByLabel("More brick").click();
  await move(page, id, 1, { tradeWithBank: { give: { wool: 4 }, take: { brick: 1 } } });
  await move(page, id, 1, { endTurn: {} });
  await page.getByText("Your draft is kept.").waitFor();
  await move(page, id, 2, { roll: {} }, { dice: [3, 4] });
  await page.getByRole("dialog", { name: /^Discard/ }).waitFor();
  await move(page, id, 0, { discard: { cards: { ore: 4 } } });
  await move(page, id, 2, { moveRobber: { hex: "1,1" } });
  await button(page, "Make the offer").click();
  await page.getByRole("article", { name: "Trade offer" }).waitFor();
  const [offer] = (await gameOf(page)).offers;
  assert.deepEqual([offer?.give, offer?.take], [{ ore: 1 }, { brick: 1 }]);
});

test("a bot's offer counts down, and it waits longer while a counter-offer is written", async (t) => {
  const page = await visitor(t);
  await becomeGuest(page, "Ann");
  await openGame(page, { bots: ["medium", "medium", "medium"], options: { victoryPoints: 20 } });
  await playUntil(page, ({ you, offers }) => {
    const answered = offers.every(({ to, declined }) => to.length === declined.length + 1);
    return answered && you?.choices.some(({ counterable }) => counterable.length > 0);
  });
  assert((await secondsOn(page.locator(".offer").getByRole("timer").first())) <= 9);
  await button(page, "Counter").first().click();
  await page
    .getByRole("dialog")
    .getByRole("timer")
    .filter({ hasText: /0:[23]\d/ })
    .waitFor();
});

for (const [fate, what] of [
  ["lose", "request"],
  ["deafen", "reply"],
]) {
  test(`a move whose ${what} hangs says so, and is sent again and made once`, async (t) => {
    const page = await visitor(t);
    const fates = [fate];
    await onMoves(page, () => fates.pop());
    const id = await stage(page, { cards: { ore: 2, wool: 2, grain: 2 } });
    await page.locator('[data-verb="buyDevelopmentCard"]').click();
    await page.getByText("Still sending your move").waitFor();
    await inHand(page, "1 ore");
    await settled(page);
    assert.deepEqual(await storedMoves(page, id), [{ buyDevelopmentCard: {} }]);
  });
}

test("the clock takes up credited downtime without a reload", async (t) => {
  const page = await visitor(t, {
    expected: /Failed to load resource|WebSocket connection|establish a connection|was interrupted/,
  });
  await becomeGuest(page, "Ann");
  await openGame(page, { players: 3, bots: ["easy", "easy"], clock: { decisionSeconds: 600 } });
  const before = await playUntil(page, ({ you }) => you?.decisionId !== undefined);
  await settled(page);
  await server.stop();
  await page.waitForTimeout(4000);
  await server.start();
  const deadline = Date.parse((await gameOf(page)).deadlines[0]?.time ?? "");
  assert(deadline - Date.parse(before.deadlines[0]?.time ?? "") >= 4000);
  await page.waitForFunction((deadline) => {
    const [minutes, seconds] = String(document.querySelector(".clock")?.textContent).split(":");
    return Number(minutes) * 60 + Number(seconds) > (deadline - Date.now()) / 1000 - 2;
  }, deadline);
});

test("resigning says what it will really do", async (t) => {
  const page = await visitor(t);
  await becomeGuest(page, "Ann");
  await openGame(page, { players: 3, bots: ["easy", "easy"] });
  await button(page, "Resign…").click();
  await page.getByText("the game is called off for everyone").waitFor();
  await playUntil(page, asked("roll"));
  await page.getByText("so the game ends").waitFor();
  await button(page, "Resign").click();
  await page.getByRole("dialog").getByRole("table", { name: "Standings" }).waitFor();
});

test("a lone player whose time ran out finds the game waiting", async (t) => {
  const page = await visitor(t);
  await becomeGuest(page, "Ann");
  const id = await openGame(page, { players: 3, bots: ["easy", "easy"], clock: { decisionSeconds: 1 } });
  await page.getByText("Your time ran out. The game waits until").waitFor();
  await Promise.all([page.waitForResponse("**/reclaim"), button(page, "Take my seat back").click()]);
  assert.match(JSON.stringify(await api(page, `/v1/games/${id}/updates`)), /playerReturned/);
});

test("with six players, the server passes for one who asks it to", async (t) => {
  const page = await visitor(t);
  await becomeGuest(page, "Ann");
  await openGame(page, { players: 6, bots: Array(5).fill("easy") });
  await playUntil(page, asked("special_build"));
  await page.locator(".dock").getByRole("button", { name: "Auto-pass…" }).click();
  await button(page, /^Always/).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  const { turn } = await gameOf(page);
  // Nobody presses Done: only moves of the player's own turn, and answers to a 7, are made.
  while (((await gameOf(page)).turn?.number ?? 0) < (turn?.number ?? 0) + 6) {
    const game = await gameOf(page);
    assert(!asked("special_build")(game) || game.deadlines.length === 0);
    const legal = game.you?.legalActions.filter(({ acceptOffer }) => !acceptOffer) ?? [];
    const action = !asked("special_build")(game) && (legal.find(({ endTurn }) => endTurn) ?? legal[0]);
    if (action) await api(page, `/v1/games/${game.id}/actions`, { action });
  }
});

test("eight tabs all follow their games, and each can move", async (t) => {
  const first = await visitor(t);
  const id = await stage(first, { cards: { ore: 4 } });
  const tabs = [first];
  while (tabs.length < 8) {
    const tab = await first.context().newPage();
    await tab.goto(first.url());
    await inHand(tab, "4 ore");
    tabs.push(tab);
  }
  await move(first, id, 0, { tradeWithBank: { give: { ore: 4 }, take: { wool: 1 } } });
  await api(first, `/v1/games/${id}/chat`, { text: "Still there?" });
  for (const tab of tabs) await Promise.all([inHand(tab, "1 wool"), tab.getByText("Still there?").waitFor()]);
  await button(first, "End turn").click();
  for (const tab of tabs) await tab.locator('[data-verb="endTurn"]').waitFor({ state: "detached" });
});
