// The lists of stored maps, and the page of one.

import { call, ensurePlayer, loadRulesets, rulesetName } from "../api/client.js";
import { present, randomId } from "../api/http.js";
import { me } from "../api/session.js";
import { h } from "../lib/dom.js";
import { saveJson } from "../lib/files.js";
import { checkbox, field, form } from "../lib/forms.js";
import { t } from "../lib/language.js";
import { go } from "../lib/router.js";
import { notify } from "../lib/screen.js";
import { day } from "../lib/words.js";
import { usualBot, usualSeats } from "../pages/fields.js";
import { designOf } from "./design.js";
import { loadNames, mapPicture, useNames } from "./picture.js";

/** @typedef {Api.Schemas["Map"]} StoredMap */

/** @param {string} id */
export const readMap = async (id) => present((await call("get", "/v1/maps/{id}", { path: { id } })).map);

/** @param {StoredMap} map */
const nameOf = (map) => map.name || t("maps-unnamed");

/** @param {StoredMap} map */
const facts = ({ ruleset, minPlayers, maxPlayers, createTime }) =>
  [rulesetName(ruleset), t("maps-seats", { fewest: minPlayers, most: maxPlayers }), day(createTime)].join(" · ");

/**
 * Starts a game on a map, and gives its page.
 * @param {StoredMap} map
 */
export async function againstBots(map) {
  await ensurePlayer();
  const players = usualSeats(map);
  const body = {
    mapId: map.id,
    players,
    bots: Array(players - 1).fill(usualBot()),
    private: !map.listed,
    requestId: randomId(),
  };
  return `/games/${present((await call("post", "/v1/games", { body })).game).id}`;
}

/**
 * @param {string} title
 * @param {boolean} mine
 */
async function mapList(title, mine) {
  /** @type {StoredMap[]} */
  const maps = [];
  let pageToken = "";
  async function readOn() {
    const page = await call("get", "/v1/maps", { query: { mine, pageToken } });
    maps.push(...page.maps);
    pageToken = page.nextPageToken;
  }
  await readOn();
  const row = (/** @type {StoredMap} */ map) =>
    h(
      "li",
      { key: map.id },
      h(
        "a",
        { href: `/maps/${map.id}` },
        h("span.what", {}, h("b", {}, h("bdi", {}, nameOf(map))), h("small", {}, facts(map))),
        mine && h("span.tag", {}, map.listed ? t("lobby-public") : t("lobby-private")),
      ),
    );
  return () =>
    h(
      "section.panel",
      { "aria-label": title },
      h("h2", {}, title),
      maps.length > 0 ? h("ul.rows", {}, maps.map(row)) : h("p.muted", {}, t("maps-none")),
      pageToken && h("button", { onclick: readOn }, t("maps-more")),
    );
}

/** @returns {Promise<Ui.Page>} */
export async function mapsPage() {
  const [listed, own] = await Promise.all([
    mapList(t("maps-listed"), false),
    me() && mapList(t("maps-mine"), true),
    loadRulesets(),
  ]);
  const view = () =>
    h(
      "main.page",
      {},
      h(".heading", {}, h("h1", {}, t("maps-title")), h("a.button", { href: "/maps/new" }, t("maps-draw"))),
      h(".columns", {}, own?.(), listed()),
    );
  return { view, title: () => t("maps-title") };
}

/**
 * @param {Ui.Route} route
 * @returns {Promise<Ui.Page>}
 */
export async function mapPage({ params: [id = ""] }) {
  const [map] = await Promise.all([readMap(id), loadRulesets(), loadNames()]);
  const design = designOf(map);
  const path = { id };

  /** @param {HTMLInputElement} box */
  async function list(box) {
    try {
      map.listed = present((await call("patch", "/v1/maps/{id}", { path, body: { listed: box.checked } })).map).listed;
    } finally {
      box.checked = map.listed;
    }
  }
  async function remove() {
    await call("delete", "/v1/maps/{id}", { path });
    await go("/maps");
  }
  async function copyLink() {
    await navigator.clipboard?.writeText(location.href);
    notify(navigator.clipboard ? t("lobby-link-copied") : location.href);
  }
  const report = async (/** @type {(name: string) => string} */ read, /** @type {HTMLFormElement} */ element) => {
    await ensurePlayer();
    await call("post", "/v1/reports", { body: { mapId: id, comment: read("comment"), requestId: randomId() } });
    element.reset();
    notify(t("safety-reported"));
  };

  const authorsPart = () => [
    checkbox(t("maps-list"), { checked: map.listed, onchange: ({ target }) => list(target) }, t("maps-list-hint")),
    h(
      "details",
      {},
      h("summary", {}, t("maps-delete")),
      h("button.danger", { onclick: remove }, t("maps-delete-for-good")),
    ),
  ];
  const visitorsPart = () =>
    h(
      "details",
      {},
      h("summary", {}, t("maps-report")),
      form(
        "form.row.bottom.options",
        report,
        field(t("safety-comment"), h("input", { name: "comment", maxlength: 1000 })),
        h("button", {}, t("safety-report")),
      ),
    );
  const view = () => {
    useNames();
    return h(
      "main.page.atlas",
      {},
      mapPicture(design),
      h(
        "section.panel",
        {},
        h("h1", {}, h("bdi", {}, nameOf(map))),
        h("p.muted", {}, facts(map), " · ", h("a", { href: `/players/${map.authorId}` }, t("maps-author"))),
        h("button.primary.big", { onclick: async () => go(await againstBots(map)) }, t("home-play-bots")),
        h(
          ".row",
          {},
          h("a.button", { href: `/new?map=${map.id}` }, t("new-title")),
          h("a.button", { href: `/tournaments/new?map=${map.id}` }, t("tournaments-new")),
          h("button", { onclick: copyLink }, t("maps-share")),
          h("a.button", { href: `/maps/new?from=${map.id}` }, t("maps-edit")),
          h("button", { onclick: () => saveJson(map.name || "map", design, 2) }, t("maps-download")),
        ),
        map.authorId === me()?.id ? authorsPart() : visitorsPart(),
      ),
    );
  };
  return { view, title: () => nameOf(map) };
}
