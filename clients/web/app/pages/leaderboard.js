import { call, loadRulesets } from "../api/client.js";
import { me } from "../api/session.js";
import { h } from "../lib/dom.js";
import { select } from "../lib/forms.js";
import { t } from "../lib/language.js";
import { go } from "../lib/router.js";
import { playerName } from "../lib/words.js";
import { queueName } from "./queues.js";

/**
 * @param {Ui.Route} route
 * @returns {Promise<Ui.Page>}
 */
export async function leaderboardPage({ params, query }) {
  const [{ queues }, { seasons }] = await Promise.all([
    call("get", "/v1/queues"),
    call("get", "/v1/seasons"),
    loadRulesets(),
  ]);
  const queue = params[0] || queues[0]?.id;
  if (!queue) throw new Error(t("ladder-no-queues"));
  const [season, around, pageToken] = ["season", "around", "page"].map((name) => query.get(name) ?? undefined);
  const board = await call("get", "/v1/leaderboards/{queue}", {
    path: { queue },
    query: { season, around, pageToken },
  });
  const ranked =
    me() &&
    (await call("get", "/v1/players/{id}/profile", { path: { id: "me" } })).profile?.ratings.some(
      (each) => each.queue === queue && each.rank,
    );

  const link = (/** @type {Record<string, string>} */ more, to = queue) =>
    `/leaderboards/${encodeURIComponent(to)}?${new URLSearchParams({ ...(season && { season }), ...more })}`;
  const tabs = queues.map((each) =>
    h("a.button", { href: link({}, each.id), "aria-current": each.id === queue }, queueName(each)),
  );
  const seasonPicker = select(
    {
      "aria-label": t("ladder-season"),
      value: board.season,
      onchange: ({ target }) => go(link({ season: target.value })),
    },
    [
      ["", t("ladder-all-time")],
      ...seasons.toReversed().map(({ id = "" }) => /** @type {const} */ ([id, t("ladder-season-named", { id })])),
    ],
  );
  const head = h(
    "tr",
    {},
    h("th", {}, t("ladder-rank")),
    h("th", {}, t("ladder-player")),
    h("th.figure", {}, t("profile-rating")),
    h("th.figure", {}, t("profile-games")),
  );
  const table = [
    h("table", {}, h("thead", {}, head), h("tbody", {}, board.entries.map(row))),
    h("small", {}, t("ladder-legend", { count: board.players })),
    h(
      ".row",
      {},
      board.previousPageToken && h("a.button", { href: link({ page: board.previousPageToken }) }, t("ladder-higher")),
      board.nextPageToken && h("a.button", { href: link({ page: board.nextPageToken }) }, t("ladder-lower")),
      ranked &&
        board.players > board.entries.length &&
        h("a.button", { href: link({ around: "me" }) }, t("ladder-around-me")),
    ),
  ];
  const view = h(
    "main.page.medium",
    {},
    h(".heading", {}, h("h1", {}, t("shell-leaderboards")), seasonPicker),
    h("nav.tabs", { "aria-label": t("ladder-queues") }, tabs),
    h("section.panel", {}, board.entries.length > 0 ? table : h("p.muted", {}, t("ladder-empty"))),
  );
  return { view: () => view, title: () => t("shell-leaderboards") };
}

/** @param {Api.Schemas["LeaderboardEntry"]} entry */
const row = ({ rank, player, rating, games, provisional }) =>
  h(
    "tr",
    { class: player?.id === me()?.id && "own" },
    h("td.place", {}, rank),
    h(
      "td",
      {},
      h("a", { href: `/players/${player?.id}` }, h("bdi", {}, playerName(player))),
      " ",
      player?.bot && h("span.tag", {}, t("ladder-bot")),
    ),
    h("td.figure", {}, h("b", {}, Math.round(rating)), provisional && h("span.muted", {}, "?")),
    h("td.figure", {}, games),
  );
