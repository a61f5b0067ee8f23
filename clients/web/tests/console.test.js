import assert from "node:assert/strict";
import { test } from "node:test";
import { api, becomeGuest, button, PHONE, useHall } from "./support/browser.js";

const { server, visitor } = useHall();

/** @typedef {import("playwright-core").Page} Page */

/** @type {(page: Page, key: string) => Promise<void>} */
async function enter(page, key) {
  await page.getByLabel("API key").fill(key);
  await button(page, "Enter").click();
}

/** @type {(page: Page, title: string, fields: Record<string, string>) => Promise<void>} */
async function submit(page, title, fields) {
  const folded = page.locator("details", { has: page.getByText(title, { exact: true }) });
  await folded.locator("summary").click();
  for (const [label, value] of Object.entries(fields)) await folded.getByLabel(label, { exact: true }).fill(value);
  await folded.getByRole("button").dblclick();
  await page.locator("details[open]").waitFor({ state: "detached" });
}

test("a report goes from its filing to a ban and a voided game, and its reporter is told", async (t) => {
  // The moderator mistypes the key, and the other's open page learns that its session has ended.
  const refused = { expected: /status of 401/ };
  const [ann, rude, moderator] = [await visitor(t), await visitor(t, refused), await visitor(t, refused)];
  await becomeGuest(ann, "Ann");
  await becomeGuest(rude, "<i>Rude</i>");
  const { game } = await api(ann, "/v1/games", { players: 2 });
  const path = `/v1/games/${game.id}`;
  await api(rude, `${path}/join`, {});
  const { player } = (await api(rude, `${path}/chat`, { text: "<b>you lose</b>" })).message;
  await api(rude, `${path}/actions`, { action: { resign: {} } });
  await ann.goto(`/players/${player.id}?game=${game.id}`);
  await ann.locator("summary").click();
  await button(ann, "Report").click();
  await ann.locator(".notices .news").waitFor();
  await api(rude, "/v1/me/delete", {});

  await moderator.goto("/console/reports");
  await enter(moderator, "hxk_wrong");
  await moderator.getByText("no working API key").waitFor();
  await enter(moderator, ` "${server.admin("key", "create", "--operator").secret}" `);
  await moderator.getByRole("row", { name: "<i>Rude</i>" }).getByRole("link").last().click();
  await moderator.getByRole("region", { name: "Chat" }).getByText("<b>you lose</b>").waitFor();
  await moderator.getByRole("link", { name: "Replay" }).click();
  await moderator.locator(".board .hex").first().waitFor();
  await moderator.goBack();
  await submit(moderator, "Ban", { Reason: "insults", "For how long": "7d" });
  await moderator.reload();
  await submit(moderator, "Void the game", { Reason: "spoilt" });
  await submit(moderator, "Close the report", { Reason: "dealt with", "Word to the reporter": "Thank you." });
  await moderator.getByText("Banned · insults · until").waitFor();
  const acts = moderator.getByRole("region", { name: "Acts" }).locator("td:nth-child(2)");
  assert.deepEqual(await acts.allTextContents(), ["Report closed", "Game voided", "Ban"]);
  assert.equal((await api(ann, path)).game.result.voided, true);
  if (process.env.SCREENSHOTS) await moderator.screenshot({ path: `${process.env.SCREENSHOTS}/console-report.png` });

  await ann.reload();
  await ann.getByText("A moderator has acted on your report").waitFor();
  await button(ann, "Understood").click();
  await ann.getByText("Thank you.").waitFor({ state: "detached" });
});

test("on a phone an app's key runs its queues, seasons, keys and webhooks", async (t) => {
  const page = await visitor(t, { device: PHONE });
  await page.goto("/console");
  await enter(page, server.admin("app", "create", "acme").secret);
  await page.getByRole("img", { name: "Games started" }).waitFor();
  const open = (/** @type {string} */ name) => page.getByRole("link", { name, exact: true }).click();

  await open("Queues and seasons");
  await submit(page, "Add a queue", { id: "Blitz", Name: "Friday blitz", Seats: "3" });
  await submit(page, "Add a season", { id: "cup", From: "2020-01-01T00:00", Until: "2999-01-01T00:00" });
  await button(page, "Close").click();
  await page.getByRole("row", { name: "blitz Friday blitz Closed" }).waitFor();
  await page.locator("b.up").getByText("cup").waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/console-ladder.png` });

  await open("Webhooks");
  await submit(page, "Add a webhook", { URL: `${server.url}/healthz`, Events: "ping, report_filed" });
  await page.getByRole("status").getByText("whsec_").waitFor();
  await open(`${server.url}/healthz`);
  await button(page, "Send a ping").click();
  await page.getByRole("cell", { name: "ping" }).waitFor();

  await open("Keys");
  await submit(page, "Replace the secret", {});
  const secret = await page.getByRole("status").innerText();
  await button(page, "Log out").click();
  await enter(page, secret);
  await open("Players");
  await page.getByRole("region", { name: "Players" }).getByText("none yet").waitFor();
});
