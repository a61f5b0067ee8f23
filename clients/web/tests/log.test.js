import assert from "node:assert/strict";
import { test } from "node:test";
import { api, becomeGuest, gameOf, openGame, useHall } from "./support/browser.js";

const { visitor } = useHall();

/** @typedef {import("playwright-core").Page} Page */

/**
 * Opens a sandbox, and gives a function that makes a move in it and returns the lines that the log gains.
 * @param {Page} page
 * @param {string} ruleset
 * @param {Api.Schemas["Position"]} position
 */
async function stage(page, ruleset, position) {
  await becomeGuest(page, "Ann");
  const id = await openGame(page, { ruleset, players: 3, sandbox: { position } });
  const lines = page.getByRole("log", { name: "Game log" }).locator("p");
  await lines.first().waitFor();
  return async (/** @type {object} */ action, /** @type {object | undefined} */ outcome = undefined) => {
    const before = await lines.count();
    await api(page, `/v1/games/${id}/actions`, { action, outcome });
    await lines.nth(before).waitFor();
    // A sandbox's seats all have one player, and the badge says which is meant.
    const read = (/** @type {Element[]} */ all) =>
      all.map((line) => {
        const copy = /** @type {Element} */ (line.cloneNode(true));
        for (const who of copy.querySelectorAll(".who")) {
          who.replaceWith(`<${who.querySelector(".badge")?.getAttribute("data-color")}>`);
        }
        for (const picture of copy.querySelectorAll("svg")) picture.remove();
        return copy.textContent;
      });
    return (await lines.evaluateAll(read)).slice(before);
  };
}

const ATTACK = { dice: [1, 1], eventDie: "ship" };

/**
 * Red has a city and the barbarians are one step away.
 * @param {number} seat who has an active knight
 */
const beforeAttack = (seat) => ({
  tallies: { barbarians: 6 },
  seats: [{ cities: ["0,-1,N"] }, { settlements: ["1,1,N"] }],
  pieces: [{ piece: "basic_knight", place: "-1,1,N", owner: seat, marks: ["active"] }],
});

test("the log tells of a pillage", async (t) => {
  const position = beforeAttack(1);
  position.seats.push({ cities: ["-2,1,N"] });
  const move = await stage(await visitor(t), "cities-knights", position);
  assert.deepEqual(await move({ roll: {} }, ATTACK), [
    "<red> rolled 2 (1 and 1).",
    "The barbarians attacked and won, with 2 against the knights' 1.",
  ]);
  assert.deepEqual(await move({ loseCity: { corner: "0,-1,N" } }), [
    "The barbarians pillaged a city of <red>'s at hills 6, mountains 2 and mountains 9, and left a settlement. " +
      "<red> now has 1 point.",
  ]);
});

test("the log names the Defender of Catan, and says that the knights rest", async (t) => {
  const move = await stage(await visitor(t), "cities-knights", beforeAttack(1));
  assert.deepEqual((await move({ roll: {} }, ATTACK)).slice(1, 5), [
    "The barbarians attacked and lost, with 1 against the knights' 1.",
    "<blue> became Defender of Catan. <blue> now has 2 points.",
    "The knights who fought are inactive again.",
    "The barbarians sailed home.",
  ]);
});

test("the log tells which numbers the Inventor swapped", async (t) => {
  const seats = [{ settlements: ["0,-1,N"], developmentCards: ["inventor"] }];
  const move = await stage(await visitor(t), "cities-knights", { rolled: true, seats });
  assert.deepEqual(await move({ playInventor: { first: "0,-1", second: "2,-1" } }), [
    "<red> played the Inventor card.",
    "<red> swapped two numbers: mountains 9 became 10, and forest 10 became 9.",
  ]);
});

test("the log tells what a new island scores, and shows goods with their icons", async (t) => {
  const page = await visitor(t);
  const seats = [{ roads: ["0,0,NE"], cards: { brick: 1, lumber: 1, wool: 1, grain: 1, ore: 4 } }];
  const move = await stage(page, "seafarers-four-islands", { rolled: true, seats });
  const settle = (await gameOf(page)).you?.legalActions.find((action) => action.buildSettlement);
  const [built, scored, ...more] = await move(settle ?? {});
  assert.match(built ?? "", /^<red> built a settlement at [a-z]+ \d+[^.]*\.$/);
  assert.deepEqual(
    [scored, ...more],
    ["<red> earned special points for settling a new island. <red> now has 3 points."],
  );

  assert.deepEqual(await move({ tradeWithBank: { give: { ore: 4 }, take: { wool: 1 } } }), [
    "<red> traded 4 ore to the bank for 1 wool.",
  ]);
  const icons = page.locator(".log p").last().locator(".good use");
  assert.deepEqual(await icons.evaluateAll((all) => all.map((use) => use.getAttribute("href"))), [
    "#icon-ore",
    "#icon-wool",
  ]);
});
