import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { becomeGuest, button, gameOf, IN_FIREFOX, openGame, useHall } from "./support/browser.js";
import { play } from "./support/player.js";

const { visitor } = useHall();
/** These take minutes, and use nothing of a browser that the base game does not. */
const ONCE = { skip: IN_FIREFOX && !process.env.EVERY_GAME && "Set EVERY_GAME=1 to play it in Firefox too." };

/**
 * Plays to the end, and checks that the page's standings are the server's.
 * @param {import("playwright-core").Page} page
 */
async function finish(page) {
  const clicked = await play(page);
  const game = await gameOf(page);
  assert.equal(game.status, "GAME_STATUS_FINISHED");
  assert.deepEqual(
    game.result?.standings.filter(({ left }) => left),
    [],
  );
  const points = game.result?.standings.map((standing) => standing.points);
  assert.deepEqual(
    (await page.locator(".standings td.figure").allTextContents()).map((text) => parseInt(text, 10)),
    points,
  );
  return { clicked, game };
}

test("a visitor is playing after one click, finishes a base game, and replays it", async (t) => {
  const page = await visitor(t);
  await page.goto("/");
  await button(page, "Play against bots").click();
  const { clicked, game } = await finish(page);
  assert.equal(game.result?.reason, "victory");
  for (const verb of ["buildSettlement", "buildRoad", "roll", "endTurn"]) assert(clicked.includes(verb), verb);

  await page.getByRole("link", { name: "Replay and report" }).click();
  await page.getByRole("img", { name: "How often each sum was rolled" }).waitFor();
  assert.equal(await page.locator(".piece").count(), game.board?.pieces?.length);
  await page.keyboard.press("ArrowLeft");
  await page.locator(`.table[data-version="${game.version - 1}"]`).waitFor();
  await page.getByRole("slider").fill("60");
  await page.locator('.table[data-version="60"]').waitFor();
  await page.getByLabel("View").selectOption("1");
  await page.getByRole("group", { name: /hand/ }).waitFor();
  assert.equal(await page.locator(".counts.open").count(), 0);

  // Firefox's driver reports no downloads.
  if (!IN_FIREFOX) {
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
    assert.equal(JSON.parse(await readFile(await download.path(), "utf8")).gameId, game.id);
  }
  await button(page, "Play on from here").click();
  await page.getByText("Sandbox. Play as").waitFor();
});

test("a game is played to the end in German", ONCE, async (t) => {
  const page = await visitor(t);
  await page.goto("/?language=de");
  await button(page, "Gegen Bots spielen").click();
  await page.locator(".banner").getByText("Gründung").waitFor();
  await finish(page);
  await page.getByRole("table", { name: "Endstand" }).getByText("Siedlung").first().waitFor();
  const texts = await page.evaluate(() =>
    [...document.querySelectorAll("main, main [title], main [aria-label], main title")]
      .flatMap((each) => [each.getAttribute("title"), each.getAttribute("aria-label"), each.textContent])
      .join(" "),
  );
  assert.match(texts, /würfelt/);
  assert.equal(texts.match(/\b(the|you|your|and|cards?|points?|road|turn|left)\b.{0,40}/gi), null);
});

test("a Cities & Knights game is played to the end", ONCE, async (t) => {
  const page = await visitor(t);
  await becomeGuest(page, "Ann");
  await openGame(page, { ruleset: "cities-knights", players: 3, bots: ["medium", "medium"] });
  const { game } = await finish(page);
  assert.equal(game.result?.reason, "victory");
});

test("an Artisan game is played to the end", ONCE, async (t) => {
  const page = await visitor(t);
  await becomeGuest(page, "Ann");
  await openGame(page, { ruleset: "artisan", players: 2, bots: ["medium"] });
  const { clicked } = await finish(page);
  assert(clicked.includes("draftTiles"));
});

test("the other rule modules are drawn, and played through their setup and first turns", ONCE, async (t) => {
  const page = await visitor(t);
  await becomeGuest(page, "Ann");
  for (const ruleset of [
    ...["fog-islands", "forgotten-tribe", "cloth", "pirate-islands", "wonders", "new-world"].map(
      (name) => `seafarers-${name}`,
    ),
    ...["harvest.fishermen", "explorers-5", "rivers", "caravans", "barbarian-attack", "traders-barbarians"],
  ]) {
    await openGame(page, { ruleset, players: 3, bots: ["easy", "easy"] });
    await play(page, (clicked) => clicked.filter((verb) => verb === "endTurn").length === 2);
    assert.equal(await page.locator(".board .unknown, .table .initials").count(), 0, ruleset);
    assert.equal((await gameOf(page)).status, "GAME_STATUS_PLAYING");
  }
});
