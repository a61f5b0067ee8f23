import assert from "node:assert/strict";
import { test } from "node:test";
import { api, becomeGuest, button, gameOf, openGame, PHONE, useHall } from "./support/browser.js";
import { caller } from "./support/callers.js";

const { server, visitor } = useHall();

test("the form shows a bad option by its name, and the lobby its clock, its expiry and what was chosen", async (t) => {
  const page = await visitor(t, { expected: /status of 400/ });
  await page.goto("/new");
  await page.getByLabel("Clock").selectOption({ label: "Blitz: 10 s a move + 2 min" });
  const [fold, points] = [page.getByText("Options", { exact: true }), page.getByLabel(/^Points to win/)];
  const createFolded = async () => {
    await fold.click();
    await button(page, "Create the table").click();
    await points.waitFor();
  };
  await fold.click();
  await points.fill("999");
  await createFolded();
  await points.fill("8");
  await page.getByLabel(/^Preset starting pieces/).check();
  await createFolded();
  assert.match(await page.locator(".notices").innerText(), /“Preset starting pieces”/);
  await page.getByLabel(/^Preset starting pieces/).uncheck();
  await button(page, "Create the table").click();
  await page.getByText("0:10 a move + 2:00 reserve").waitFor();
  await page.getByText(/^Time left to start: 59:/).waitFor();

  const chairs = page.locator(".chairs li");
  await chairs.nth(2).getByLabel("Add a bot").selectOption("easy");
  await chairs.nth(2).getByRole("button", { name: "Remove" }).waitFor();
  assert.deepEqual(
    (await gameOf(page)).seats.map(({ bot }) => bot),
    ["", "", "easy", ""],
  );
  for (const seat of [1, 3]) assert.equal(await chairs.nth(seat).getByLabel("Add a bot").inputValue(), "");
  for (const [label, painted] of [
    ["Red", "red"],
    ["Any colour", "none"],
  ]) {
    await page.getByLabel("Your colour").selectOption({ label });
    await chairs.first().locator(`[data-color="${painted}"]`).waitFor();
  }
  assert.equal(await page.getByLabel("Your colour").inputValue(), "any");
});

for (const privacy of ["private", "public"]) {
  test(`a player who is removed from a ${privacy} lobby is told`, async (t) => {
    const [page, host] = [await visitor(t, { device: PHONE, expected: /status of 403/ }), await caller(server, "Ann")];
    const { id, inviteCode } = (await host("/v1/games", { private: privacy === "private" })).game;
    await page.goto(`/games/${id}?invite=${inviteCode}`);
    await button(page, "Take a seat").click();
    await button(page, "Leave").waitFor();
    await host(`/v1/games/${id}/seats/1/clear`, {});
    await page.getByText("The host removed you from this game.").waitFor();
    assert.equal(await page.getByRole("log", { name: "Chat" }).count(), 0);
  });
}

test("the host changes the link, and with the new one a visitor watches the game and reports from its chat", async (t) => {
  const [ann, guest] = [await visitor(t), await visitor(t, { expected: /status of 404/ })];
  await becomeGuest(ann, "Ann");
  const id = await openGame(ann, { private: true });
  const link = () => ann.getByLabel("Invite link", { exact: true }).inputValue();
  const old = await link();
  await button(ann, "New link").click();
  while ((await link()) === old) await ann.waitForTimeout(50);
  const current = await link();
  assert.match(
    (await ann.locator(".chairs").getByRole("link", { name: "Ann" }).getAttribute("href")) ?? "",
    /^\/players\//,
  );
  await api(ann, `/v1/games/${id}/chat`, { text: "Something rude" });
  await button(ann, "Fill with bots and start").click();
  while ((await api(ann, "/v1/games")).games[0]?.status !== "GAME_STATUS_PLAYING") await ann.waitForTimeout(50);

  await guest.goto(old);
  await guest.getByText(/No game has this invite code/).waitFor();
  await guest.goto(current);
  await guest.getByRole("log", { name: "Chat" }).getByRole("link", { name: "Ann" }).click();
  await guest.getByText("Mute, block or report").click();
  const [response] = await Promise.all([guest.waitForResponse("**/v1/reports"), button(guest, "Report").click()]);
  assert.equal((await response.json()).report.gameId, id);
});

test("a voided game is no win, in the list or at its table", async (t) => {
  const [page, bob] = [await visitor(t), await caller(server, "Bob")];
  await becomeGuest(page, "Ann");
  const { id } = (
    await api(page, "/v1/games", { players: 3, bots: ["easy"], options: { board: "beginner", beginnerPieces: true } })
  ).game;
  await bob(`/v1/games/${id}/join`, {});
  await bob(`/v1/games/${id}/actions`, { action: { resign: {} } });
  assert.equal((await api(page, `/v1/games/${id}/claim`, {})).game.result.reason, "claimed");
  server.admin("void", id, "--reason", "collusion");
  await page.goto("/");
  await page.getByRole("region", { name: "My games" }).getByText("Voided").click();
  await page.getByRole("dialog", { name: "Game voided" }).waitFor();
});
