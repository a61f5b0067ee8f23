import assert from "node:assert/strict";
import { test } from "node:test";
import { api, becomeGuest, button, gameOf, IN_FIREFOX, PHONE, useHall } from "./support/browser.js";
import { inHand, move, playUntil, spot, stage } from "./support/table.js";

const { visitor, server } = useHall();

test("a reload during a discard brings the dialog back", async (t) => {
  const page = await visitor(t);
  const id = await stage(page, { cards: { ore: 5, wool: 3 } }, { rolled: false });
  await api(page, `/v1/games/${id}/actions`, { action: { roll: {} }, outcome: { dice: [3, 4] } });
  const dialog = page.getByRole("dialog", { name: "Discard: choose 4 cards" });
  await dialog.waitFor();
  await page.reload();
  await dialog.waitFor();
  for (const kind of ["Ore", "Wool", "Wool"]) await button(page, `More ${kind}`).click();
  assert(await button(page, "Confirm").isDisabled());
  await button(page, "More Wool").click();
  await button(page, "Confirm").click();
  await page.getByText("Move the robber.").waitFor();
  assert.deepEqual((await gameOf(page)).you?.cards, { ore: 4 });
});

test("a Knight asks for a hex, and then for the victim among those there", async (t) => {
  const page = await visitor(t);
  /** @type {Api.Schemas["SeatPosition"][]} */
  const seats = [
    { settlements: ["1,1,N"], cards: { ore: 1 } },
    { settlements: ["1,1,S"], cards: { wool: 1 } },
  ];
  await stage(page, { developmentCards: ["knight"] }, { seats });
  await button(page, "Knight").click();
  await button(page, "Play Knight").click();
  await spot(page, "1,1").click();
  assert.equal(await page.locator(".answer").count(), 2);
  await page.locator(".answer").last().click();
  await inHand(page, "1 wool");
});

test("the bank trades several lots at once, and only at its rate", async (t) => {
  const page = await visitor(t);
  await stage(page, { cards: { ore: 8 } });
  await button(page, "Trade").click();
  const side = (/** @type {string} */ name, /** @type {string} */ kind) =>
    page.getByRole("group", { name }).getByRole("button", { name: `More ${kind}` });
  await side("You give", "ore").click({ clickCount: 8 });
  await side("You get", "wool").click();
  assert(await button(page, "Trade with the bank").isDisabled());
  await side("You get", "brick").click();
  await button(page, "Trade with the bank").click();
  await inHand(page, "0 ore");
  assert.deepEqual((await gameOf(page)).you?.cards, { brick: 1, wool: 1 });
});

test("two places that a card swaps can be clicked in either order", async (t) => {
  const page = await visitor(t);
  await stage(page, { developmentCards: ["inventor", "inventor"] }, {}, "cities-knights");
  const numberAt = async (/** @type {string} */ name) =>
    (await gameOf(page)).board?.hexes?.find(({ hex }) => hex === name)?.number;
  const before = [await numberAt("-1,-1"), await numberAt("0,0")];
  for (const [first, second, left] of /** @type {const} */ ([
    ["0,0", "-1,-1", 1],
    ["-1,-1", "0,0", 0],
  ])) {
    await page.locator('[aria-busy="false"] [data-verb="playInventor"]').click();
    await button(page, "Play Inventor").click();
    await spot(page, first).click();
    await spot(page, second).click();
    await page
      .locator(".extras")
      .getByText(left ? "Inventor ×2" : "Inventor")
      .waitFor({ state: "detached" });
    assert.deepEqual([await numberAt("-1,-1"), await numberAt("0,0")], before.reverse());
  }
});

test("on a phone nothing is wider than the screen, and a tap is shown before it builds", {
  skip: IN_FIREFOX && "Its driver cannot touch.",
}, async (t) => {
  const page = await visitor(t, { device: PHONE });
  await stage(page, { cards: { brick: 1, lumber: 1 } });
  await spot(page, "0,-1,NW").tap();
  await page.getByText("Build a road here?").waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  assert.deepEqual((await gameOf(page)).you?.cards, { brick: 1, lumber: 1 });
  await button(page, "Confirm").tap();
  await inHand(page, "0 brick");
  assert((await gameOf(page)).board?.pieces?.some(({ place }) => place === "0,-1,NW"));
});

test("a turn can be played with the keyboard alone", async (t) => {
  const page = await visitor(t);
  await stage(page, { cards: { brick: 1, lumber: 1 } });
  await page.locator(".spot").first().waitFor();
  const focused = () => page.locator(".spot:focus").getAttribute("data-place");
  await page.keyboard.press("b");
  const first = await focused();
  await page.keyboard.press("ArrowDown");
  const second = await focused();
  assert.notEqual(second, first);
  await page.keyboard.press("Enter");
  await inHand(page, "0 brick");
  await page.locator('.table[aria-busy="false"]').waitFor();
  await page.keyboard.press("e");
  await page.locator(".banner").getByText("Rolling").waitFor();
  assert((await gameOf(page)).board?.pieces?.some(({ place }) => place === second));
});

test("the second half of a double click does not end the turn", async (t) => {
  const page = await visitor(t);
  await stage(page, {});
  await page.locator('[data-verb="endTurn"]').dispatchEvent("click", { detail: 2 });
  await page.locator('.table[aria-busy="false"]').waitFor();
  assert.equal((await gameOf(page)).activeSeat, 0);
});

test("the table comes back by itself after the server restarts", async (t) => {
  const page = await visitor(t, {
    expected: /Failed to load resource|WebSocket connection|establish a connection|was interrupted/,
  });
  const id = await stage(page, { cards: { ore: 4 } });
  await inHand(page, "4 ore");
  await server.stop();
  await page.getByText("Reconnecting").waitFor();
  await server.start();
  await api(page, `/v1/games/${id}/actions`, { action: { tradeWithBank: { give: { ore: 4 }, take: { wool: 1 } } } });
  await inHand(page, "1 wool");
  assert.equal(await page.getByText("Reconnecting").count(), 0);
});

test("drafted tiles go into the row that is clicked, and the rest to the hand", async (t) => {
  const page = await visitor(t);
  const workshop = { factories: [{ tiles: { brick: 3, lumber: 1 } }], center: { ore: 2 } };
  await stage(page, { roads: [] }, { rolled: false, workshop }, "artisan");
  await button(page, "Factory 1: 3 × Brick").first().click();
  await button(page, "Row 2: empty. 1 would not fit").waitFor();
  await button(page, "Row 4: empty").click();
  await page.getByRole("dialog").getByRole("button", { name: "2" }).click();
  await inHand(page, "1 brick");
  await button(page, "Row 4: 2 × Brick").waitFor();
  await button(page, "Centre: 1 × Lumber").waitFor();
});

test("of two ships on one edge, the one that is clicked sails", async (t) => {
  const page = await visitor(t);
  const ships = [0, 1].map((ship) => ({ owner: 0, ship, edge: "1,0,W" }));
  await stage(page, { settlements: [], roads: [] }, { phase: "sail", voyage: { ships } }, "explorers-1");
  await spot(page, "ship 1").click();
  await spot(page, "1,0,NW").click();
  await page.getByRole("button", { name: "Cancel" }).waitFor({ state: "detached" });
  assert.deepEqual(
    (await gameOf(page)).voyage?.ships?.map(({ edge }) => edge),
    ["1,0,W", "1,0,NW"],
  );
});

test("an offer is countered with what the hand can pay, and the counter-offer is accepted", async (t) => {
  const page = await visitor(t);
  const id = await stage(page, { cards: { ore: 2 } }, { seats: [{ cards: { wool: 1, brick: 1 } }] });
  await api(page, `/v1/games/${id}/actions`, {
    seat: 0,
    action: { offerTrade: { give: { ore: 1 }, take: { wool: 2 } } },
  });
  await page.goto(`/games/${id}?seat=1`);
  await button(page, "Counter").click();
  await page.getByRole("group", { name: "You give" }).getByLabel("More brick").click();
  await button(page, "Make the offer").click();
  const counter = page.getByRole("article", { name: "Counter-offer" });
  await counter.waitFor();
  const [first, second] = (await gameOf(page)).offers;
  assert.deepEqual([second?.counterTo, second?.to], [first?.id, [0]]);

  await page.goto(`/games/${id}?seat=0`);
  await counter.getByRole("button", { name: "Accept" }).click();
  await inHand(page, "1 wool");
  assert.deepEqual((await gameOf(page)).you?.cards, { brick: 1, ore: 1, wool: 1 });
});

test("a fork shows the income of its last roll, and not of its whole past", async (t) => {
  const page = await visitor(t);
  const id = await stage(page, { settlements: ["1,1,N"], roads: [] }, { rolled: false });
  const { number = 0 } = (await gameOf(page)).board?.hexes?.find(({ hex }) => hex === "1,1") ?? {};
  const roll = { action: { roll: {} }, outcome: { dice: [Math.floor(number / 2), Math.ceil(number / 2)] } };
  for (const made of [
    { seat: 0, ...roll },
    { seat: 0, action: { endTurn: {} } },
    { seat: 1, ...roll },
  ]) {
    await api(page, `/v1/games/${id}/actions`, made);
  }
  const { version } = await gameOf(page);
  await api(page, `/v1/games/${id}/actions`, { action: { resign: {} } });
  const { game } = await api(page, `/v1/games/${id}/fork`, { version });
  await page.goto(`/games/${game.id}?seat=0`);
  const [[kind, held] = []] = Object.entries((await gameOf(page)).you?.cards ?? {});
  assert.equal(held, 2);
  assert.equal((await page.locator(".income .pips").getAttribute("aria-label"))?.toLowerCase(), `1 × ${kind}`);
});

test("a sandbox's seats go by their colours", async (t) => {
  const page = await visitor(t);
  await stage(page, {});
  await page.locator(".seat").first().waitFor();
  assert.deepEqual(await page.locator(".seat .name bdi").allTextContents(), ["Red", "Blue", "White"]);
});

test("a replay as a seat shows its cards, and tells nobody else that they won", async (t) => {
  const [page, other] = [await visitor(t), await visitor(t)];
  const id = await stage(page, { developmentCards: ["monopoly"] });
  await move(page, id, 0, { resign: {} });
  await page.goto(`/games/${id}/replay`);
  await page.getByLabel("View").selectOption("0");
  await page.locator(".dock").getByText("Monopoly").waitFor();

  await becomeGuest(other, "Bob");
  const { game } = await api(page, "/v1/games", { players: 2 });
  await api(other, `/v1/games/${game.id}/join`, {});
  for (const each of [page, other]) await each.goto(`/games/${game.id}`);
  await Promise.all([page, other].map((each) => playUntil(each, ({ turn }) => turn?.kind === "regular")));
  await api(page, `/v1/games/${game.id}/actions`, { action: { resign: {} } });
  await api(other, `/v1/games/${game.id}/claim`, {});
  await page.goto(`/games/${game.id}/replay`);
  await page.getByLabel("View").selectOption({ label: "As Bob" });
  await page.getByRole("group", { name: "The hand of Bob" }).waitFor();
  assert.match(await page.locator(".banner").innerText(), /Bob wins/);
});
