// One gesture is one move.

import assert from "node:assert/strict";
import { test } from "node:test";
import { api, becomeGuest, button, gameOf, PHONE, useHall } from "./support/browser.js";
import { play } from "./support/player.js";
import { doubleClick, inHand, middleOf, move, onMoves, settled, stage, storedMoves } from "./support/table.js";

const { visitor } = useHall();

/** @typedef {import("playwright-core").Page} Page */

const TWO_CARDS = { ore: 2, wool: 2, grain: 2 };

/**
 * Fixes all that chance gives in a base sandbox, from a seed.
 * @param {Page} page
 * @param {string} id
 * @param {number} seed
 * @param {Api.Action[]} sent gets each move
 */
async function seedChance(page, id, seed, sent) {
  let state = seed;
  const below = (/** @type {number} */ count) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % count;
  };
  const deck = [
    "monopoly",
    "year_of_plenty",
    "road_building",
    ...Array(5).fill("victory_point"),
    ...Array(14).fill("knight"),
  ];
  await onMoves(page, async (body) => {
    sent.push(body.action ?? {});
    const { roll, buyDevelopmentCard, moveRobber } = body.action ?? {};
    if (roll) body.outcome = { dice: [below(6) + 1, below(6) + 1] };
    if (buyDevelopmentCard) body.outcome = { drawn: deck.splice(below(deck.length), 1)[0] };
    if (moveRobber?.victim !== undefined) {
      const { game } = await api(page, `/v1/games/${id}?seat=${moveRobber.victim}`);
      const [stolen] = Object.keys(game.you.cards).sort();
      body.outcome = stolen ? { stolen } : undefined;
    }
  });
}

test("a seeded game with every click doubled stores exactly the moves of the first clicks", async (t) => {
  const page = await visitor(t);
  await becomeGuest(page, "Ann");
  const cards = { brick: 3, lumber: 3, wool: 3, grain: 3, ore: 2 };
  const seats = [
    ["0,0", "-1,2"],
    ["1,1", "-1,0"],
    ["1,-1", "-2,2"],
  ].map((hexes) => ({ cards, cities: hexes.map((hex) => `${hex},N`), roads: hexes.map((hex) => `${hex},NE`) }));
  const request = { players: 3, options: { victoryPoints: 7 }, sandbox: { position: { seats } } };
  const { id } = (await api(page, "/v1/games", request)).game;
  /** @type {Api.Action[]} */
  const sent = [];
  /** @type {Api.Action[]} */
  const intended = [];
  await seedChance(page, id, 2024, sent);
  await page.goto(`/games/${id}`);

  const shown = async () => (await page.waitForSelector('.table[aria-busy="false"] .banner')).innerText();
  const click = async (/** @type {Ui.Point} */ point) => {
    let prompt = "";
    const before = sent.length;
    await doubleClick(page, point, async () => {
      prompt = await shown();
      intended.push(...sent.slice(before));
    });
    assert.equal(await shown(), prompt);
  };
  await play(page, () => false, click);

  assert.equal((await gameOf(page)).result?.reason, "victory");
  assert.deepEqual(await storedMoves(page, id), intended);
  const verbs = new Set(intended.flatMap(Object.keys));
  for (const verb of ["buildSettlement", "roll", "discard", "moveRobber", "buyDevelopmentCard", "endTurn"]) {
    assert(verbs.has(verb), verb);
  }
});

test("a double click accepts one offer, though the next takes its place", async (t) => {
  const page = await visitor(t);
  const id = await stage(page, { cards: { wool: 2 } }, { seats: [{ cards: { ore: 1 } }, { cards: { brick: 1 } }] });
  await move(page, id, 1, { offerTrade: { give: { ore: 1 }, take: { wool: 1 } } });
  await move(page, id, 2, { offerTrade: { give: { brick: 1 }, take: { wool: 1 } } });
  await settled(page);
  await doubleClick(page, await middleOf(button(page, "Accept").first()), () => settled(page));
  await settled(page);
  assert.deepEqual((await gameOf(page)).you?.cards, { ore: 1, wool: 1 });
});

test("a double click on a discard's Confirm does not move the robber", async (t) => {
  const page = await visitor(t);
  const id = await stage(page, { cards: { ore: 8 } }, { rolled: false });
  await move(page, id, 0, { roll: {} }, { dice: [3, 4] });
  await button(page, "More Ore").click({ clickCount: 4 });
  // The second click lands on a hex, wherever the button was.
  await button(page, "Confirm").click();
  await page.locator(".spot").first().hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await settled(page);
  assert.deepEqual((await storedMoves(page, id)).flatMap(Object.keys), ["roll", "discard"]);
});

test("a double click buys one card, and a held key ends one turn", async (t) => {
  const page = await visitor(t);
  await stage(page, { cards: TWO_CARDS });
  await doubleClick(page, await middleOf(page.locator('[data-verb="buyDevelopmentCard"]')), () => settled(page));
  await settled(page);
  assert.deepEqual((await gameOf(page)).you?.cards, { grain: 1, ore: 1, wool: 1 });

  const id = await stage(page, { cards: TWO_CARDS });
  await page.locator('[data-verb="buyDevelopmentCard"]').focus();
  for (let repeats = 0; repeats < 3; repeats++) {
    await page.keyboard.down("Enter");
    await settled(page);
  }
  assert.deepEqual(await storedMoves(page, id), [{ buyDevelopmentCard: {} }]);
});

test("a double tap makes one move, also where the browser does not count taps", async (t) => {
  const page = await visitor(t, { device: PHONE });
  await stage(page, { cards: TWO_CARDS });
  const buy = page.locator('[data-verb="buyDevelopmentCard"]');
  await buy.waitFor();
  // Both touches carry the time of their making, however long the first move takes.
  await buy.evaluate(async (element) => {
    const touches = [1, 2].map(() => new PointerEvent("pointerdown", { pointerType: "touch", bubbles: true }));
    for (const touch of touches) {
      element.dispatchEvent(touch);
      element.dispatchEvent(new MouseEvent("click", { detail: 1, bubbles: true, cancelable: true }));
      do await new Promise((resolve) => setTimeout(resolve, 20));
      while (document.querySelector('.table[aria-busy="true"]'));
    }
  });
  await settled(page);
  await inHand(page, "1 ore");
});

test("a second click on a button whose request is still out forks nothing more", async (t) => {
  const page = await visitor(t);
  const id = await stage(page, {});
  await move(page, id, 0, { endTurn: {} });
  await api(page, `/v1/games/${id}/stop`, {});
  await page.goto(`/games/${id}/replay?version=1`);
  let forks = 0;
  /** @type {(value?: unknown) => void} */
  let release = () => {};
  const clicked = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/fork", async (route) => {
    forks++;
    await clicked;
    await route.continue();
  });
  await button(page, "Play on from here").dblclick();
  await button(page, "Play on from here").click();
  release();
  await page.getByText("Sandbox. Play as").waitFor();
  assert.equal(forks, 1);
});

test("keys do nothing behind a dialog", async (t) => {
  const page = await visitor(t);
  const id = await stage(page, { cards: { ore: 4 } });
  for (const opener of ["Trade", "Put away…"]) {
    await button(page, opener).click();
    await page.keyboard.press("e");
    await settled(page);
    await page.keyboard.press("Escape");
    assert.equal(await page.getByRole("dialog").count(), 0);
  }
  assert.deepEqual(await storedMoves(page, id), []);
});
