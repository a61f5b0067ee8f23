import assert from "node:assert/strict";
import { test } from "node:test";
import { api, PHONE, useHall } from "./support/browser.js";

const { visitor } = useHall();

/** @type {(page: import("playwright-core").Page, id: string) => import("playwright-core").Locator} */
const entry = (page, id) => page.locator(`[data-entry="${id}"]`);

test("every ruleset has a rules page that shows its catalogue, and fits a phone", async (t) => {
  const page = await visitor(t, { device: PHONE });
  await page.goto("/rules");
  for (const { id, name } of (await api(page, "/v1/rulesets")).rulesets) {
    await page.locator("select[name=ruleset]").selectOption(id);
    await page.getByRole("heading", { level: 1, name, exact: true }).waitFor();
    await page.evaluate(() => {
      for (const chapter of document.querySelectorAll("details")) chapter.open = true;
    });

    /** @type {Api.Schemas["GetCatalogResponse"]} */
    const { guide, entries } = await api(page, `/v1/rulesets/${id}/catalog`);
    const things = entries.filter(({ type }) => ["piece", "card", "good", "terrain", "action"].includes(type));
    const shown = await page.locator(".rules").innerText();
    for (const text of [...guide.map(({ text }) => text), ...things.map(({ description }) => description)]) {
      assert(text && shown.includes(text), `${id} lacks "${text}"`);
    }
    assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${id} is too wide`);
  }
});

test("the rules follow the seats and the language, and an unknown ruleset is refused", async (t) => {
  const page = await visitor(t);
  await page.goto("/");
  await page.getByRole("link", { name: "Rules", exact: true }).click();
  await page.getByRole("heading", { name: "How to play" }).waitFor();
  await page.locator("select[name=ruleset]").selectOption("cities-knights");
  await page.getByRole("heading", { name: "Tracks and counters" }).click();
  assert.match(await entry(page, "tally-science").innerText(), /Level 3\s+3 × Paper\s+Aqueduct/);

  await page.getByLabel("Players").selectOption("6");
  await page.getByRole("heading", { name: "Five and six players" }).waitFor();
  await page.reload();
  await page.getByRole("heading", { name: "Goods" }).click();
  assert.match(await entry(page, "good-ore").innerText(), /24 in the game/);

  await page.goto("/rules/monopoly");
  await page.getByText("There are no such rules.").waitFor();

  await page.goto("/rules/artisan?language=de");
  await page.getByRole("heading", { name: "Leisten und Zähler" }).click();
  assert.match(await entry(page, "tally-overflow").innerText(), /Überlauf\s+-1 Siegpunkt/);
});
