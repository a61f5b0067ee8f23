import assert from "node:assert/strict";
import { test } from "node:test";
import { api, becomeGuest, button, DESKTOP, PHONE, useHall } from "./support/browser.js";
import { move, stage } from "./support/table.js";

const { visitor, server } = useHall();

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`on a ${name} a replay is analysed, shows the better move on the board, and forks there`, async (t) => {
    const page = await visitor(t, { device });
    // Each of two players is a city short of winning, and holds its price.
    const cards = { ore: 3, grain: 2 };
    const own = { settlements: ["0,-1,N", "1,-1,N", "-2,2,N"], cities: ["-2,1,N", "-1,0,N", "0,2,N"], cards };
    const rival = { settlements: ["1,0,N", "0,1,N", "2,0,N"], cities: ["1,1,N", "-1,2,N", "2,-1,N"], cards };
    const id = await stage(page, own, { seats: [rival] });
    await move(page, id, 0, { endTurn: {} });
    await move(page, id, 1, { resign: {} });
    await page.goto(`/games/${id}/replay`);
    await button(page, "Analyse this game").dblclick();
    await page.getByRole("img", { name: "chance to win" }).waitFor();
    await page.reload();
    await page.locator(".chart .ring").waitFor();
    await page
      .locator(".moments")
      .getByRole("button", { name: /Blunder|Mistake|Inaccuracy/ })
      .click();
    await page.getByRole("note").getByText("Better:").waitFor();
    assert.equal(await page.locator(".board .chosen circle").count(), 1);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), device.viewport?.width);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/analysis-${name}.png`, fullPage: true });
    await button(page, "Try it").click();
    await page.waitForURL(/seat=0/);
    await button(page, "End turn").waitFor();
  });
}

test("a moderator sees a player's accuracy, and gets from it to the game's analysis", async (t) => {
  const [ann, moderator] = [await visitor(t), await visitor(t)];
  await becomeGuest(ann, "Ann");
  const { game } = await api(ann, "/v1/games", { players: 3, bots: ["easy", "easy"] });
  const path = `/v1/games/${game.id}`;
  for (let moves = 0; moves < 4; ) {
    const [action] = (await api(ann, path)).game.you.legalActions;
    if (action) moves += Number(Boolean(await api(ann, `${path}/actions`, { action })));
  }
  await api(ann, `${path}/actions`, { action: { resign: {} } });
  while (!(await api(ann, `${path}/analysis`, {})).analysis.done) await ann.waitForTimeout(200);

  await moderator.goto(`/console/players/${(await api(ann, "/v1/me")).player.id}`);
  await moderator.locator("input[type=password]").fill(server.admin("key", "create", "--operator").secret);
  await moderator.keyboard.press("Enter");
  await moderator.getByRole("region", { name: "Accuracy in analysed games" }).getByRole("link").click();
  await moderator.getByRole("img", { name: "chance to win" }).waitFor();
});
