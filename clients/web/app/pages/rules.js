// How to play a ruleset, and what everything in it is. The help at the table shows the same.

import { loadCatalog } from "../api/catalog.js";
import { loadRulesets, offered } from "../api/client.js";
import { hasIcon, icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { field, select } from "../lib/forms.js";
import { t } from "../lib/language.js";
import { go } from "../lib/router.js";
import { rulesetById, rulesetField, usualSeats } from "./fields.js";

/** @typedef {import("../api/catalog.js").Catalog} Catalog */
/** @typedef {import("../api/catalog.js").Entry} Entry */

/** What a player looks up. Decisions, causes and the like are for programs. */
const TYPES = ["piece", "card", "award", "tally", "good", "terrain", "harbor", "village", "face", "action", "option"];

/**
 * @param {Ui.Route} route
 * @returns {Promise<Ui.Page>}
 */
export async function rulesPage({ params, query }) {
  await loadRulesets();
  const id = params[0] || offered.rulesets[0]?.id || "";
  const ruleset = rulesetById(id);
  if (!ruleset) throw new Error(t("rules-unknown"));
  const { minPlayers, maxPlayers } = ruleset;
  const seatCounts = Array.from({ length: maxPlayers - minPlayers + 1 }, (_, more) => minPlayers + more);
  const players = seatCounts.find((count) => String(count) === query.get("players")) ?? usualSeats(ruleset);
  const catalog = await loadCatalog({ ruleset: id, seats: { length: players } });

  const open = (/** @type {string} */ to, /** @type {string | number} */ seats) =>
    go(`/rules/${encodeURIComponent(to)}?players=${seats}`);
  const seatPicker = select(
    { value: players, onchange: ({ target }) => open(id, target.value) },
    seatCounts.map((count) => [count, String(count)]),
  );
  const view = h(
    "main.page.medium",
    {},
    h(
      "section.panel",
      {},
      h("h1", {}, catalog.title),
      h(
        ".fields",
        {},
        rulesetField({ value: id, onchange: ({ target }) => open(target.value, players) }),
        field(t("rules-players"), seatPicker),
      ),
    ),
    h("section.panel", {}, rulesView(catalog)),
  );
  return { view: () => view, title: () => t("rules-title", { ruleset: catalog.title }) };
}

/** @param {Catalog} catalog */
export function rulesView(catalog) {
  const guide = catalog.guide.map(({ id, title, text }) =>
    h("section", { key: id }, h("h3", {}, title), h("p", {}, text)),
  );
  const lists = TYPES.map((type) => {
    const entries = catalog.all(type).filter(({ traits }) => !traits.includes("setting"));
    return entries.length > 0 && chapter(type, t(`rules-type-${type}`), byDeck(catalog, type, entries));
  });
  return h(
    ".rules",
    {},
    chapter("guide", t("rules-guide"), h(".guide", {}, guide), true),
    chapter("prices", t("rules-prices"), prices(catalog)),
    lists,
  );
}

/**
 * @param {string} key
 * @param {string} title
 * @param {Ui.Child} content
 */
const chapter = (key, title, content, open = false) =>
  h("details", { key, open: open && "", "data-chapter": key }, h("summary", {}, h("h2", {}, title)), content);

/**
 * @param {Catalog} catalog
 * @param {string} type
 * @param {Entry[]} entries
 */
function byDeck(catalog, type, entries) {
  const decks = Map.groupBy(entries, ({ deck }) => (type === "card" ? deck : ""));
  return [...decks].map(([deck, own]) => [
    deck && [h("h3", {}, catalog.name("deck", deck)), h("p.muted", {}, catalog.about("deck", deck))],
    h(
      "ul.entries",
      {},
      own.map((entry) => entryView(catalog, entry)),
    ),
  ]);
}

/** @param {Catalog} catalog */
function prices(catalog) {
  const wares = catalog.wares.filter(({ price }) => Object.keys(price).length > 0);
  const rows = wares.map(({ item, name, price }) =>
    h("li", {}, picture(item), h("b", {}, catalog.entry("piece", item)?.name ?? name), priceView(catalog, price)),
  );
  return h("ul.entries.prices", {}, rows);
}

/** @param {string} id */
const picture = (id) => h("span.picture", { "data-color": "red" }, hasIcon(id) && icon(id));

/**
 * @param {Catalog} catalog
 * @param {Entry} entry
 */
function entryView(catalog, entry) {
  const { type, id, name, description, price, levels } = entry;
  const forms = type === "action" ? entry.forms.filter((form) => form.description) : [];
  const steps = levels.filter((level) => level.description || level.points || Object.keys(level.price).length > 0);
  const parts = [
    ...forms.map((form) => [h("b", {}, form.name), priceView(catalog, form.price), h("span", {}, form.description)]),
    ...steps.map((step) => [
      h("b", {}, t("rules-level", { level: step.level })),
      priceView(catalog, step.price),
      step.points !== 0 && tag(t("rules-points", { points: step.points })),
      h("span", {}, step.description),
    ]),
  ];
  return h(
    "li",
    { key: id, "data-entry": `${type}-${id}` },
    picture(type === "option" ? "" : id),
    h(
      "div",
      {},
      h(".headline", {}, h("b", {}, name), priceView(catalog, price), facts(entry).map(tag)),
      h("p", {}, description),
      parts.length > 0 &&
        h(
          "ul.parts",
          {},
          parts.map((part) => h("li", {}, part)),
        ),
    ),
  );
}

/** @param {string} text */
const tag = (text) => h("span.tag", {}, text);

/** @param {Entry} entry */
function facts({ type, points, limit, value, forms }) {
  const hasLimit = limit !== undefined && ["piece", "card", "good", "action"].includes(type);
  const setting = typeof value === "boolean" ? t(value ? "rules-on" : "rules-off") : String(value);
  return [
    points ? t("rules-points", { points }) : "",
    hasLimit ? t(`rules-limit-${type}`, { limit }) : "",
    type === "option" ? (forms.find((form) => form.value === value)?.name ?? setting) : "",
  ].filter(Boolean);
}

/**
 * @param {Catalog} catalog
 * @param {Api.Cards} price
 */
function priceView(catalog, price) {
  const goods = Object.entries(price).map(([good, count]) =>
    h("span", {}, icon(good), `${count} × ${catalog.name("good", good)}`),
  );
  return goods.length > 0 && h("span.cost", {}, goods);
}
