// The player's own tournaments, and the public ones.

import { call, loadRulesets } from "../api/client.js";
import { me } from "../api/session.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { every } from "../lib/screen.js";
import { describe, nameOf, statusOf } from "./words.js";

/** @typedef {Api.Schemas["Tournament"]} Tournament */

const REFRESH_MS = 10_000;

/**
 * @param {Ui.Route} route
 * @returns {Promise<Ui.Page>}
 */
export async function tournamentsPage({ signal }) {
  const list = async (/** @type {boolean} */ mine) =>
    (await call("get", "/v1/tournaments", { query: { mine }, signal })).tournaments;
  const read = () => Promise.all([me() ? list(true) : [], list(false), loadRulesets()]);
  let [mine, all] = await read();
  every(REFRESH_MS, signal, async () => {
    if (!document.hidden) [mine, all] = await read();
  });

  const view = () =>
    h(
      "main.page.medium",
      {},
      h(
        ".heading",
        {},
        h("h1", {}, t("tournaments-title")),
        h("a.button.primary", { href: "/tournaments/new" }, t("tournaments-new")),
      ),
      mine.length > 0 && panel(t("tournaments-mine"), mine),
      panel(
        t("tournaments-public"),
        all.filter(({ id }) => !mine.some((own) => own.id === id)),
      ),
    );
  return { view, title: () => t("tournaments-title") };
}

/**
 * @param {string} title
 * @param {Tournament[]} tournaments
 */
const panel = (title, tournaments) =>
  h(
    "section.panel",
    { "aria-label": title },
    h("h2", {}, title),
    tournaments.length > 0 ? h("ul.rows", {}, tournaments.map(row)) : h("p.muted", {}, t("tournaments-none")),
  );

/** @param {Tournament} tournament */
const row = (tournament) =>
  h(
    "li",
    { key: tournament.id },
    h(
      "a",
      { href: `/tournaments/${tournament.id}` },
      h("span.what", {}, h("b", {}, h("bdi", {}, nameOf(tournament))), h("small", {}, describe(tournament))),
      h("span.tag", {}, statusOf(tournament)),
    ),
  );
