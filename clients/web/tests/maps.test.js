import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { api, becomeGuest, button, gameOf, PHONE, useHall } from "./support/browser.js";
import { play } from "./support/player.js";

const { visitor } = useHall();
const EXAMPLE = await readFile(new URL("../../../docs/examples/twin-isles.json", import.meta.url), "utf8");

/** @typedef {import("playwright-core").Page} Page */

/**
 * @param {Page} page
 * @param {string} brush
 * @param {string[]} places
 */
async function paint(page, brush, ...places) {
  await button(page, brush).click();
  for (const place of places) await page.locator(`.cell[data-place="${place}"]`).click();
}

/** @type {(page: Page, text: string) => Promise<void>} */
const upload = (page, text) =>
  page
    .getByLabel("Upload")
    .setInputFiles({ name: "map.json", mimeType: "application/json", buffer: Buffer.from(text) });

test("a map is drawn, checked, kept over a reload, saved once and played to the end", async (t) => {
  const page = await visitor(t, { expected: /400/ });
  await page.goto("/maps/new");
  await button(page, "Clear").click();
  await page.getByLabel("Name of the map").fill("<b>Ridge</b>");
  await paint(page, "Forest", "0,0");
  await button(page, "Check").click();
  await page.getByRole("status").getByText("too small").waitFor();

  await paint(page, "Forest", "-2,0", "2,-2", "0,2");
  await paint(page, "Hills", "-1,0", "1,-2", "1,1");
  await paint(page, "Fields", "1,0", "0,-2", "-1,2", "3,0");
  await paint(page, "Pasture", "2,0", "-1,-1", "-2,2");
  await paint(page, "Mountains", "0,-1", "1,-1", "2,-1", "-2,1", "-1,1", "0,1");
  await paint(page, "Number 8", "3,0");
  await paint(page, "Harbour: Ore", "3,0,NE");
  await paint(page, "Erase", "0,0");
  await button(page, "Undo").click();
  await page.getByLabel("Points to win").fill("4");
  await page.reload();
  await button(page, "Check").click();
  await page.getByRole("status").getByText("It can be played").waitFor();
  await button(page, "Save").dblclick();
  await page.getByRole("heading", { name: "<b>Ridge</b>" }).waitFor();
  assert.equal((await api(page, "/v1/maps?mine=true")).maps.length, 1);

  await button(page, "Play against bots").click();
  await play(page);
  const { board, result, seats } = await gameOf(page);
  assert.deepEqual([board?.hexes.length, result?.reason, seats[0]?.pointsToWin], [20, "victory", 4]);
  assert.equal(board?.hexes.find(({ hex }) => hex === "3,0")?.number, 8);
  assert.deepEqual(board?.harbors, [{ edge: "3,0,NE", resource: "ore" }]);
});

test("on a phone a file is uploaded, downloaded and tried, and a bad one loses nothing", async (t) => {
  const page = await visitor(t, { device: PHONE, expected: /400/ });
  await page.goto("/maps/new");
  await upload(page, `\uFEFF${EXAMPLE}`);
  await page.getByRole("status").getByText("It can be played").waitFor();
  for (const text of ["", "[1]", "null", '{"board": {"hexes": [null]}}', '{"board": {"hexes": [{"hex": "40,0"}]}}']) {
    await upload(page, text);
    await page
      .locator(".notices")
      .getByText(text.includes("40,0") ? "40,0" : "not a map")
      .waitFor();
  }
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").tap()]);
  const { name, board, settings } = JSON.parse(await readFile(await download.path(), "utf8"));
  assert.deepEqual([name, board.hexes.length, settings.pieces], ["Twin Isles", 33, { ship: 10 }]);

  await button(page, "Try with bots").tap();
  await page.locator(".table .spot").first().waitFor();
  assert.equal((await gameOf(page)).seats[0]?.pointsToWin, 11);
  assert.deepEqual((await api(page, "/v1/maps?mine=true")).maps, []);
});

test("a map is listed by its author, and found, reported and given a table by another", async (t) => {
  const [author, other] = [await visitor(t), await visitor(t)];
  await becomeGuest(author, "Ann");
  const { map } = await api(author, "/v1/maps", JSON.parse(EXAMPLE));
  await author.goto(`/maps/${map.id}`);
  await Promise.all([author.waitForResponse(`**/v1/maps/${map.id}`), author.getByLabel("public list").check()]);

  await other.goto("/maps");
  await other.getByRole("link", { name: "Twin Isles" }).click();
  await other.getByText("Report this map").click();
  await button(other, "Report").click();
  await other.locator(".notices .news").waitFor();
  await other.getByRole("link", { name: "Create a table" }).click();
  await button(other, "Create the table").click();
  await other.getByRole("link", { name: "See the map" }).waitFor();
  assert.equal((await gameOf(other)).terms?.mapId, map.id);

  await author.getByText("Delete", { exact: true }).click();
  await button(author, "Delete this map for good").click();
  await author.getByRole("region", { name: "Your maps" }).getByText("none yet").waitFor();
});
