// The table says what things are, why a move is not possible, and what one will cost.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, gameOf, PHONE, useHall } from "./support/browser.js";
import { inHand, settled, spot, stage, storedMoves } from "./support/table.js";

const { visitor } = useHall();

/** @typedef {import("playwright-core").Page} Page */

const CITY = { settlements: [], cities: ["0,-1,N"] };

/**
 * The tip that a tap brings.
 * @param {Page} page
 * @param {import("playwright-core").Locator} target
 */
async function tipOf(page, target) {
  await target.tap({ force: true });
  return page.getByRole("tooltip").innerText();
}

/** @param {Page} page */
const effects = async (page) => (await page.locator(".effects").innerText()).replace(/\s+/g, " ");

test("a tap tells what a card, a piece and a track are", async (t) => {
  const page = await visitor(t, { device: PHONE });
  await stage(page, { ...CITY, cards: { paper: 1 } }, {}, "cities-knights");
  assert.match(await tipOf(page, page.locator('.hand [data-kind="paper"]')), /^Paper\n.*commodity/);
  assert.match(await tipOf(page, page.locator('[data-piece="robber"]')), /^Robber\n.*produces nothing/);
  await page.locator(".seat .points").first().tap();
  const science = page.getByRole("dialog").getByRole("img", { name: "Science: 0 of 5" });
  assert.match(await tipOf(page, science), /\n3: .*Aqueduct/);
});

test("a card says what it does before it is played, and why it cannot be", async (t) => {
  const page = await visitor(t);
  const id = await stage(page, { developmentCards: ["alchemist", "warlord"] }, {}, "cities-knights");
  await button(page, "Alchemist").click();
  const dialog = page.getByRole("dialog", { name: "Alchemist" });
  const { message = "" } =
    (await gameOf(page, "explain=true")).you?.unavailable.find(({ action }) => action === "playAlchemist") ?? {};
  await dialog.getByText(message).waitFor();
  assert(await button(page, "Play Alchemist").isDisabled());
  await page.keyboard.press("Escape");
  await button(page, "Warlord").click();
  await page
    .getByRole("dialog", { name: "Warlord" })
    .getByText(/knights/)
    .waitFor();
  assert.deepEqual(await storedMoves(page, id), []);
});

test("a control that is off says why", async (t) => {
  const page = await visitor(t, { device: PHONE });
  await stage(page, { cards: { grain: 2, ore: 2 } });
  assert.match(await tipOf(page, page.locator('[data-item="city"]')), /^That takes another 1 ore\./);

  /** @type {Api.Schemas["SeatPosition"]} */
  const five = { developmentCards: ["crane", "smith", "spy", "wedding", "merchant"] };
  await stage(page, five, {}, "cities-knights");
  assert.match(await tipOf(page, button(page, "End turn")), /progress card/);
});

test("a click on one's own city shows the wall's price and asks, but the price tag does not ask again", async (t) => {
  const page = await visitor(t);
  await stage(page, { ...CITY, cards: { brick: 2 } }, {}, "cities-knights");
  await spot(page, "0,-1,N").click();
  assert.equal(await effects(page), "You pay 2 × Brick");
  await page.getByRole("dialog").getByRole("button", { name: "Cancel" }).click();
  assert.deepEqual((await gameOf(page)).you?.cards, { brick: 2 });
  await page.locator('[data-verb="buildWall"]').click();
  await spot(page, "0,-1,N").click();
  await inHand(page, "0 brick");
});

test("every reward for fish is shown with its price, and the tokens are named before they go", async (t) => {
  const page = await visitor(t);
  await stage(page, { developmentCards: ["three_fish", "two_fish"] }, {}, "fishermen");
  await button(page, "3 fish").click();
  assert.equal(await page.locator(".answer").count(), 5);
  assert(await button(page, /^Draw a card 7 × Fish/).isDisabled());
  await button(page, /^Take a resource/).click();
  assert.equal(await effects(page), "You give up 1 × 2 fish and 1 × 3 fish");
  await button(page, "Confirm").click();
  await page.getByRole("dialog", { name: /^Take cards/ }).waitFor();
});

test("a draft that throws tiles out of a row says so first", async (t) => {
  const page = await visitor(t);
  const workshop = { factories: [{ tiles: { brick: 1 } }], rows: [{ seat: 0, number: 9, tiles: { ore: 8 } }] };
  await stage(page, { roads: [] }, { rolled: false, workshop }, "artisan");
  await button(page, "Factory 1: 1 × Brick").click();
  await button(page, /^Row 9/).click();
  assert.match(await effects(page), /^You give up 8 × Ore/);
  await button(page, "Confirm").click();
  await button(page, "Row 9: 1 × Brick").waitFor();
});

test("buying gold names the cards, and choosing one cargo lights no other", async (t) => {
  const page = await visitor(t);
  const pieces = [{ piece: "harbor_settlement", place: "0,-1,S", owner: 0 }];
  const cards = { ore: 3, wool: 1, brick: 1, lumber: 1, grain: 1 };
  await stage(page, { settlements: [], roads: [], cards }, { pieces }, "explorers-5");
  await page.locator('[data-item="crew"][data-verb]').click();
  assert.equal(await page.locator('.price[aria-pressed="true"]').count(), 1);
  await button(page, "Buy gold").click();
  assert.equal(await effects(page), "You pay 3 × Ore You get 1 × Gold");
});

test("a score opens into its parts, and the rules open at the table", async (t) => {
  const page = await visitor(t);
  await stage(page, { cities: ["1,1,N"], developmentCards: ["victory_point"] });
  await settled(page);
  await page.locator(".seat .points").first().click();
  const parts = await page.getByRole("list", { name: "Points" }).getByRole("listitem").allInnerTexts();
  assert.deepEqual(parts, ["Settlement +1", "City +2", "Victory Point +1"]);
  await page.keyboard.press("Escape");
  await button(page, "Rules").click();
  await page.getByRole("dialog").getByRole("heading", { name: "How to play" }).waitFor();
});
