// The table on phones and small laptops. With SCREENSHOTS=FOLDER, it leaves a picture of each size there.

import assert from "node:assert/strict";
import { test } from "node:test";
import { api, becomeGuest, button, gameOf, openGame, PHONE, useHall } from "./support/browser.js";
import { asked, middleOf, move, playUntil, settled, spot, stage } from "./support/table.js";

const { visitor } = useHall();

/** @typedef {import("playwright-core").Page} Page */

const SIZES = /** @type {const} */ ([
  [360, 660],
  [375, 553],
  [390, 664],
  [390, 720],
  [390, 844],
  [667, 375],
  [844, 390],
  [768, 1024],
  [1280, 600],
]);
const FAMILIES = /** @type {const} */ ([
  ["base", 6],
  ["cities-knights", 4],
  ["seafarers-new-shores", 4],
  ["fishermen", 4],
  ["cities-knights.explorers-5", 4],
  ["harvest", 4],
  ["artisan", 4],
]);
const SMALL = { ...PHONE, viewport: { width: 375, height: 553 } };

/**
 * Runs in the page. What of these is missing, outside the window, or covered at its middle.
 * @param {string[]} selectors
 */
const outOfView = (selectors) =>
  selectors.filter((selector) => {
    const all = [...document.querySelectorAll(selector)];
    const inView = (/** @type {Element} */ element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const front = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      return inside && (element.closest(".seat") ?? element).contains(front);
    };
    return all.length === 0 || !all.every(inView);
  });

/**
 * @param {Page} page
 * @param {string} name
 * @param {string[]} selectors what must be in view
 * @param {(size: string, width: number, height: number) => Promise<void>} [more]
 */
async function atEachSize(page, name, selectors, more) {
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    const size = `${name}-${width}x${height}`;
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${size}.png`, scale: "css" });
    assert.deepEqual(await page.evaluate(outOfView, selectors), [], size);
    const whole = await page.evaluate(() => [
      document.documentElement.scrollWidth,
      document.documentElement.scrollHeight,
    ]);
    assert.deepEqual(whole, [width, height], `${size} scrolls`);
    await more?.(size, width, height);
  }
}

for (const [ruleset, players] of FAMILIES) {
  test(`${ruleset}: the board, prompt, hand, clock and main action are in view at every size`, async (t) => {
    const page = await visitor(t, { device: { ...PHONE, deviceScaleFactor: 1 } });
    await becomeGuest(page, "Ann");
    await openGame(page, { ruleset, players, bots: Array(players - 1).fill("easy"), clock: { decisionSeconds: 900 } });
    const drafts = ruleset === "artisan";
    await playUntil(page, asked(drafts ? "draft" : "roll"));
    await settled(page);
    const main = drafts ? [".tile", ".silo.pick"] : ['[data-verb="roll"]'];
    await atEachSize(page, ruleset, [".sea", ".banner", ".hand", ".clock", ...main], async (size, _, height) => {
      const share = ((await page.locator(".sea").boundingBox())?.height ?? 0) / height;
      assert(share >= (drafts ? 0.25 : 0.48), `${size}: the board has ${share} of the height`);
    });
  });
}

test("the trade dialog's buttons are in view at every size, and no offer covers a seat", async (t) => {
  const page = await visitor(t, { device: { ...PHONE, deviceScaleFactor: 1 } });
  /** @type {Api.Schemas["SeatPosition"][]} */
  const seats = [{ cards: { wool: 1 } }, { cards: { brick: 1 } }];
  const id = await stage(page, { cards: { ore: 4 } }, { seats }, "cities-knights");
  await move(page, id, 1, { offerTrade: { give: { wool: 1 }, take: { ore: 1 } } });
  await move(page, id, 2, { offerTrade: { give: { brick: 1 }, take: { ore: 1 } } });
  await settled(page);
  await atEachSize(page, "offers", [".seat", ".banner", ".offer button", '[data-verb="endTurn"]']);
  await button(page, "Trade").tap();
  await atEachSize(page, "trade", [".seat", ".banner", ".sheet > footer button"]);
});

test("on a phone, cards and prices open from the dock, and new chat has a sign", async (t) => {
  const [page, bob] = [await visitor(t, { device: SMALL }), await visitor(t)];
  await stage(page, { cards: { ore: 1, wool: 1, grain: 1 }, developmentCards: ["road_building"] });
  await button(page, "Build (1)").tap();
  await page.locator('[data-verb="buyDevelopmentCard"]').tap();
  await button(page, "Cards (2)").tap();
  assert.deepEqual(await page.evaluate(outOfView, [".deck-card", ".banner", '[data-verb="endTurn"]']), []);

  await becomeGuest(bob, "Bob");
  const id = await openGame(page, { players: 3, bots: ["easy"] });
  await api(bob, `/v1/games/${id}/join`, {});
  await api(bob, `/v1/games/${id}/chat`, { text: "Hello" });
  await button(page, "Chat (1)").tap();
  await page.getByText("Hello").waitFor();
  await page.reload();
  await page.getByText("Hello").waitFor({ state: "attached" });
  await button(page, "Chat").waitFor();
});

test("the board is pinched and panned, which builds nothing", async (t) => {
  const page = await visitor(t, { device: SMALL });
  await stage(page, { cards: { brick: 1, lumber: 1 } });
  await settled(page);
  const device = await page.context().newCDPSession(page);
  /** @param {Ui.Point[][]} steps where the fingers are */
  async function touch(...steps) {
    for (const [index, touchPoints] of [...steps, []].entries()) {
      const type = index === 0 ? "touchStart" : touchPoints.length > 0 ? "touchMove" : "touchEnd";
      // A finger that leaves while it moves starts a fling, and the next tap would only stop that.
      if (type === "touchEnd") await page.waitForTimeout(200);
      await device.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  const hex = page.locator(".hex").nth(9);
  const [whole, { x, y }] = [await hex.boundingBox(), await middleOf(page.locator(".sea"))];
  await touch(...[30, 60, 90].map((gap) => [-gap, gap].map((dx) => ({ x: x + dx, y }))));
  const close = await hex.boundingBox();
  assert(whole && close && close.width > whole.width * 2.5);
  await touch(...[0, 40, 80].map((dx) => [{ x: x + dx, y }]));
  assert.equal(Math.round(((await hex.boundingBox())?.x ?? 0) - close.x), 80);
  assert.equal(await button(page, "Confirm").count(), 0);
  await button(page, "Zoom").tap();
  assert.deepEqual(await hex.boundingBox(), whole);
});

test("on a phone, an explorer's ship and its destinations are wide enough for a finger", async (t) => {
  const page = await visitor(t, { device: SMALL });
  const voyage = { ships: [{ owner: 0, ship: 0, edge: "1,0,W" }] };
  await stage(page, { settlements: [], roads: [] }, { phase: "sail", voyage }, "explorers-5");
  for (const place of ["ship 0", "1,0,NW"]) {
    await spot(page, place).waitFor();
    assert(((await spot(page, place).boundingBox())?.width ?? 0) >= 24, place);
    assert.deepEqual(await page.evaluate(outOfView, [`.spot[data-place="${place}"]`]), []);
    if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/sail-${place}.png` });
    await spot(page, place).tap();
    await button(page, "Confirm").tap();
    // Or the next tap on Confirm would be the second half of this one.
    await page.waitForTimeout(400);
  }
  await settled(page);
  assert.equal((await gameOf(page)).voyage?.ships?.[0]?.edge, "1,0,NW");
  // A discovery has ended the ship's voyage, so the whole board is in view again.
  await button(page, "Zoom").tap();
  assert.equal(await button(page, "Zoom").getAttribute("aria-pressed"), "true");
  const [ship, sea] = [await middleOf(page.locator('[data-piece="ship"]')), await page.locator(".sea").boundingBox()];
  assert(sea && ship.x > sea.x && ship.x < sea.x + sea.width && ship.y > sea.y && ship.y < sea.y + sea.height);
});
