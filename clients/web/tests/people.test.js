import assert from "node:assert/strict";
import { test } from "node:test";
import { api, becomeGuest, button, gameOf, openGame, PHONE, useHall } from "./support/browser.js";
import { inHand } from "./support/table.js";

const { visitor } = useHall();

/** @typedef {import("playwright-core").Page} Page */

const MARKUP = `<img src=x onerror="alert(1)">&amp;`;

/**
 * Makes the first listed move for each awaited player, through the API, until `done`.
 * @param {Page[]} pages
 * @param {(game: Api.Game) => boolean} done
 */
async function advance(pages, done) {
  for (;;) {
    for (const page of pages) {
      const game = await gameOf(page);
      if (game.you?.decisionId === undefined) continue;
      if (done(game)) return page;
      const action = game.you.legalActions.find(({ endTurn }) => endTurn) ?? game.you.legalActions[0];
      await api(page, `/v1/games/${game.id}/actions`, { action });
    }
  }
}

test("two browsers meet by an invite link, chat and trade, and markup shows as typed", async (t) => {
  const [ann, bob] = [await visitor(t), await visitor(t, { device: PHONE })];
  await ann.goto("/new");
  await ann.getByLabel("Your name").fill(MARKUP);
  await ann.getByRole("combobox", { name: "Seats", exact: true }).selectOption("3");
  await ann.getByLabel("Seats for bots").selectOption("1");
  await ann.getByLabel("Private").check();
  await ann.getByText("Options").click();
  await ann.getByLabel(/^Board/).selectOption("beginner");
  await ann.getByLabel(/^Points to win/).fill("12");
  await button(ann, "Create the table").click();

  await bob.goto(await ann.getByLabel("Invite link", { exact: true }).inputValue());
  await bob.getByText(MARKUP).waitFor();
  await bob.getByLabel("Your name").fill("Bob");
  await button(bob, "Take a seat").click();
  await bob.locator(".seat").getByText(MARKUP).waitFor();
  assert.equal((await gameOf(ann)).options?.victoryPoints, 12);

  await ann.locator(".table").getByLabel("Message").fill("<b>hello</b>");
  await ann.keyboard.press("Enter");
  await button(bob, "Chat (1)").click();
  await bob.getByText("<b>hello</b>").waitFor();
  assert.equal(await bob.locator("main img, .chat b").count(), 0);
  await button(bob, "Chat").click();

  // The dice decide who holds what, so play on until the two have something to swap.
  const hands = () => Promise.all([ann, bob].map(async (page) => (await gameOf(page)).you?.cards ?? {}));
  let [give, take, maker, taker] = ["", "", ann, bob];
  while (!take) {
    maker = await advance([ann, bob], (game) => game.decisions[0]?.kind === "act");
    taker = maker === ann ? bob : ann;
    const [own = [], other = []] = (await hands()).map(Object.keys)[maker === ann ? "slice" : "toReversed"]();
    [give = "", take = ""] = own.flatMap((a) => other.filter((b) => a !== b).map((b) => [a, b]))[0] ?? [];
    if (!take) await api(maker, `/v1/games/${(await gameOf(maker)).id}/actions`, { action: { endTurn: {} } });
  }
  const before = await gameOf(taker);
  await maker.locator(`.table[data-version="${before.version}"]`).waitFor();
  await button(maker, "Trade").click();
  await maker.getByRole("group", { name: "You give" }).getByLabel(`More ${give}`).click();
  await maker.getByRole("group", { name: "You get" }).getByLabel(`More ${take}`).click();
  await maker.getByRole("checkbox", { name: /bot$/ }).uncheck();
  await button(maker, "Make the offer").click();
  await button(taker, "Accept").click();
  const held = before.you?.cards ?? {};
  for (const name of [`${(held[give] ?? 0) + 1} ${give}`, `${(held[take] ?? 0) - 1} ${take}`]) {
    await inHand(taker, name);
  }
  await maker
    .getByRole("log", { name: "Game log", includeHidden: true })
    .getByText(new RegExp(`traded 1 ${give} to`))
    .last()
    .waitFor({ state: "attached" });
});

test("a guest signs up, keeps their game, and logs in on another device", async (t) => {
  const [first, second] = [await visitor(t), await visitor(t, { expected: /status of 401/ })];
  await becomeGuest(first, "Cleo");
  await openGame(first, { players: 3 });
  /** @type {(page: Page, form: string, password: string) => Promise<void>} */
  const submit = async (page, form, password) => {
    const panel = page.getByRole("region", { name: form });
    await panel.getByLabel("Username").fill("cleo");
    await panel.getByLabel("Password").fill(password);
    await panel.getByRole("button").click();
  };
  await first.getByRole("banner").getByText("Cleo").click();
  await submit(first, "Sign up", "correct horse");
  await first.getByRole("region", { name: "My games" }).waitFor();

  await second.goto("/account");
  await submit(second, "Log in", "wrong horse");
  await second.locator(".notices .problem").waitFor();
  await submit(second, "Log in", "correct horse");
  await second.getByRole("region", { name: "My games" }).getByText("2 seats open").waitFor();

  await second.evaluate(() => {
    const session = JSON.parse(localStorage.getItem("hexhall.session") ?? "");
    localStorage.setItem("hexhall.session", JSON.stringify({ ...session, token: "lapsed" }));
  });
  await second.reload();
  await second.getByRole("region", { name: "My games" }).waitFor();
});

test("three players queue, and the result reaches the leaderboard and a profile", async (t) => {
  const pages = [await visitor(t), await visitor(t), await visitor(t)];
  for (const [index, page] of pages.entries()) {
    await page.goto("/");
    await page.getByLabel("Your name").fill(`Player ${index}`);
    await page.locator('[data-queue="base-3"]').getByRole("button", { name: "Find a game" }).click();
  }
  await Promise.all(pages.map((page) => page.locator(".table").waitFor()));
  await advance(pages, (game) => game.turn?.kind === "regular");
  const [winner, ...leavers] = pages;
  assert(winner);
  for (const page of leavers) {
    await button(page, "Resign…").click();
    await button(page, "Resign").click();
    await page.getByText("resigned, bot plays").first().waitFor();
  }
  await button(winner, "Claim the win").click();
  await winner.locator(".standings").getByText("+32").waitFor();

  while ((await api(winner, "/v1/leaderboards/base-3")).entries.length < 3) await winner.waitForTimeout(200);
  await winner.goto("/leaderboards/base-3");
  assert.match(await winner.locator("tbody tr").first().innerText(), /^1\s+Player 0\s+1532\?\s+1$/);
  await winner.getByRole("main").getByRole("link", { name: "Player 0" }).click();
  await winner.getByRole("img", { name: "Rating after each game" }).waitFor();
  await winner.getByText("Won · +32").waitFor();
});

test("every file is served under a strict policy, and is not sent twice", async (t) => {
  const { request } = await visitor(t);
  for (const path of ["/", "/games/any/replay", "/assets/main.js"]) {
    const { etag = "", "content-security-policy": policy } = (await request.get(path)).headers();
    assert.match(policy ?? "", /^default-src 'self';.*require-trusted-types-for 'script'/);
    assert.doesNotMatch(policy ?? "", /unsafe/);
    assert.equal((await request.get(path, { headers: { "if-none-match": etag } })).status(), 304);
  }
  assert.equal((await request.get("/assets/..%2FCargo.toml")).status(), 404);
});
