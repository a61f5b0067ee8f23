// Tournaments, friends and challenges, takebacks and delayed watching.

import assert from "node:assert/strict";
import { test } from "node:test";
import { api, becomeGuest, button, gameOf, openGame, PHONE, useHall } from "./support/browser.js";
import { caller } from "./support/callers.js";
import { play } from "./support/player.js";
import { settled } from "./support/table.js";

const { server, visitor } = useHall();

/** @typedef {import("playwright-core").Page} Page */

/**
 * @param {Page} page
 * @param {string} name
 */
const link = (page, name) => page.getByRole("link", { name, exact: true });

/**
 * @param {Page} page
 * @param {string} name
 */
async function picture(page, name) {
  assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${name} is too wide`);
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png`, fullPage: true });
}

test("a tournament is created, joined, run and finished", async (t) => {
  const [ann, bob] = [await visitor(t), await visitor(t, { device: PHONE })];
  await ann.goto("/");
  await ann.getByRole("main").getByRole("link", { name: "Tournaments" }).click();
  await link(ann, "New tournament").click();
  await ann.getByLabel("Name of the tournament").fill("<b>Winter</b> Cup");
  await ann.getByLabel("Your name").fill("Ann");
  await ann.getByLabel("Rounds before the final").fill("1");
  await ann.getByLabel("Seconds between rounds").fill("0");
  await ann.getByText("Options", { exact: false }).first().click();
  await ann.getByRole("spinbutton", { name: /Victory points|Points to win/i }).fill("3");
  await picture(ann, "tournament-new");
  await button(ann, "Create the tournament").dblclick();
  await button(ann, "Enter").click();
  await button(ann, "Withdraw").waitFor();
  const path = `/v1${new URL(ann.url()).pathname}`;

  await bob.goto("/tournaments");
  await bob.getByRole("link", { name: /<b>Winter<\/b> Cup/ }).click();
  await bob.getByLabel("Your name").fill("Bob");
  await button(bob, "Enter").click();
  await ann.getByRole("region", { name: "Standings" }).getByText("Bob").waitFor();
  const cai = await caller(server, "Cai");
  await cai(`${path}/join`, {});
  await bob.reload();
  await ann.getByLabel("Announcement").fill("Good luck");
  await button(ann, "Announce").click();
  await bob.getByText("Good luck").waitFor();
  await button(ann, "Start now").click();

  await button(bob, "Take a seat").click();
  await cai(`/v1/games/${(await cai(`${path}/tables`)).tables[0].gameId}/leave`, {});
  await picture(ann, "tournament-running");
  await button(ann, "Take a seat").click();
  await Promise.all([play(ann), play(bob)]);

  await link(bob, "To the tournament").click();
  await bob.getByRole("region", { name: "Bracket" }).waitFor();
  await cai(`${path}/withdraw`, {});
  await link(ann, "To the tournament").click();
  for (const page of [ann, bob]) {
    await link(page, "To your table").click();
    await page.getByLabel(/Turn position/).selectOption("2");
    await button(page, "Take a seat").click();
  }
  await Promise.all([play(ann), play(bob)]);
  for (const page of [ann, bob]) await link(page, "To the tournament").click();
  const [{ player }] = await bob
    .getByText(/has won the tournament/)
    .waitFor()
    .then(async () => (await cai(`${path}/standings`)).standings);
  await ann.getByText(`${player.displayName} has won the tournament.`).waitFor();
  await Promise.all([picture(ann, "tournament-finished"), picture(bob, "tournament-phone")]);
  assert.equal((await api(ann, "/v1/tournaments?mine=true")).tournaments.length, 1);
});

test("a friend is found, challenged, and takes a misclick back while a spectator is kept behind", async (t) => {
  const [ann, bob, eve] = [await visitor(t, { device: PHONE }), await visitor(t), await visitor(t)];
  await Promise.all([becomeGuest(ann, "Ann"), becomeGuest(bob, "Bob")]);
  await api(bob, "/v1/accounts", { username: "bobby", password: "correct horse" });
  await Promise.all([ann.goto("/friends"), bob.goto("/friends")]);
  await ann.getByLabel("Username").fill(" Bobby ");
  await button(ann, "Add as a friend").click();
  await button(bob, "Accept").click();
  await ann.getByText("online", { exact: true }).waitFor();
  await picture(ann, "friends");

  await link(ann, "Challenge").click();
  await ann.getByLabel(/^Seats(?! )/).selectOption("2");
  await ann.locator("summary").click();
  await ann.getByLabel("Takebacks").check();
  await ann.getByLabel("Delay for spectators").selectOption("600");
  await button(ann, "Send the challenge").click();
  await bob.getByText("Ann challenges you.").waitFor();
  await bob.reload();
  await button(bob, "Accept").click();
  await Promise.all([settled(ann), settled(bob)]);

  const before = await gameOf(ann);
  const first = before.you?.seat === 0 ? ann : bob;
  await play(first, async () => (await gameOf(first)).version > before.version);
  await button(first, "Take back").waitFor();
  await picture(first, "takeback");
  await eve.goto(`/games/${before.id}`);
  await eve.getByText("You are watching 10:00 behind the game.").waitFor();
  await button(first, "Take back").dblclick();
  await bob
    .getByText(/took a move back/)
    .first()
    .waitFor();
  const after = await gameOf(ann);
  assert.deepEqual([after.version, after.board], [before.version + 2, before.board]);
});

test("a challenge is declined from any page, and its host sees the seat open", async (t) => {
  const [ann, bob] = [await visitor(t), await visitor(t)];
  await Promise.all([becomeGuest(ann, "Ann"), becomeGuest(bob, "Bob")]);
  await bob.goto("/rules");
  await openGame(ann, { players: 2, invite: [(await api(bob, "/v1/me")).player.id] });
  await ann.getByText("has yet to confirm").waitFor();
  await button(bob, "Turn it down").click();
  await ann.getByText("Open seat").waitFor();
  await bob.getByText("Ann challenges you.").waitFor({ state: "hidden" });
});
