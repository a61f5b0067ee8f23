// A tournament's standings, tables and bracket.

import { me } from "../api/session.js";
import { h } from "../lib/dom.js";
import { language, t } from "../lib/language.js";
import { playerName } from "../lib/words.js";

/** @typedef {import("./live.js").Live} Live */
/** @typedef {Api.Schemas["TournamentTable"]} Table */
/** @typedef {(table: Table) => Ui.Child} Tools */

/** @param {Api.Player | undefined} player */
const nameLink = (player) => h("a", { href: `/players/${player?.id}` }, h("bdi", {}, playerName(player)));

/** @param {Live} live */
export function standingsPanel({ tournament, standings }) {
  const isArena = tournament.format === "arena";
  const percent = (/** @type {number} */ share) => (share / 100).toLocaleString(language, { minimumFractionDigits: 2 });
  const head = h(
    "tr",
    {},
    h("th", {}, t("ladder-rank")),
    h("th", {}, t("ladder-player")),
    isArena && h("th.figure", {}, t("tournaments-score")),
    h("th.figure", {}, t("profile-wins")),
    h("th.figure", {}, t("tournaments-points")),
    !isArena && h("th.figure", {}, t("tournaments-share")),
  );
  const rows = standings.map(({ rank, player, status, score, wins, points, share }) =>
    h(
      "tr",
      { key: player?.id, class: player?.id === me()?.id && "own" },
      h("td.place", {}, tournament.round > 0 ? rank : "–"),
      h(
        "td",
        {},
        nameLink(player),
        " ",
        status !== "ENTRY_STATUS_ACTIVE" && h("span.tag", {}, t(`tournaments-${status}`)),
      ),
      isArena && h("td.figure", {}, h("b", {}, score)),
      h("td.figure", {}, wins),
      h("td.figure", {}, points),
      !isArena && h("td.figure", {}, percent(share)),
    ),
  );
  const query = new URLSearchParams({ inviteCode: tournament.inviteCode });
  const csv = h(
    "a.button",
    { href: `/v1/tournaments/${tournament.id}/results?${query}`, download: "results.csv" },
    t("tournaments-csv"),
  );
  return h(
    "section.panel",
    { "aria-label": t("tournaments-standings") },
    h(".heading", {}, h("h2", {}, t("tournaments-standings")), tournament.round > 0 && csv),
    rows.length > 0
      ? h("table", {}, h("thead", {}, head), h("tbody", {}, rows))
      : h("p.muted", {}, t("tournaments-nobody")),
    rows.length > 0 &&
      tournament.players > rows.length &&
      h("small", {}, t("tournaments-more", { count: tournament.players - rows.length })),
  );
}

/**
 * The bracket, and below it the other rounds, the latest first.
 * @param {Live} live
 * @param {Tools} tools what the viewer can do to a running table
 */
export function tablePanels({ tables }, tools) {
  const cards = (/** @type {Table[]} */ some) =>
    h(
      ".tables",
      {},
      some.map((table) => tableCard(table, tools)),
    );
  const [preliminary = [], semifinals = [], final = []] = ["STAGE_PRELIMINARY", "STAGE_SEMIFINAL", "STAGE_FINAL"].map(
    (wanted) => tables.filter(({ stage }) => stage === wanted),
  );
  const column = (/** @type {string} */ title, /** @type {Table[]} */ some) =>
    h("div", {}, h("h3", {}, title), some.length > 0 ? cards(some) : h("p.muted", {}, t("tournaments-winners-meet")));
  const bracket =
    semifinals.length + final.length > 0 &&
    h(
      "section.panel.bracket",
      { "aria-label": t("tournaments-bracket") },
      semifinals.length > 0 && column(t("tournaments-semifinals"), semifinals),
      column(t("tournaments-final"), final),
    );
  const rounds = [...new Set(preliminary.map(({ round }) => round))].reverse().map((number) => {
    const title = t("tournaments-round", { number });
    return h(
      "section.panel",
      { key: number, "aria-label": title },
      h("h2", {}, title),
      cards(preliminary.filter(({ round }) => round === number)),
    );
  });
  return [bracket, rounds];
}

/**
 * @param {Table} table
 * @param {Tools} tools
 */
function tableCard(table, tools) {
  const { gameId, inviteCode, number, players, scores, ended } = table;
  const href = `/games/${gameId}${inviteCode ? `?invite=${inviteCode}` : ""}`;
  const state = !ended ? t("list-playing") : scores.length > 0 ? t("list-finished") : t("tournaments-uncounted");
  const seats = players.map((player, index) => {
    const score = scores[index];
    const result = score && (score.left ? t("tournaments-left") : score.points);
    return h("li", { class: score?.place === 1 && "won" }, nameLink(player), h("span", {}, result));
  });
  return h(
    ".seating",
    { key: gameId, class: players.some(({ id }) => id === me()?.id) && "own" },
    h(".heading", {}, h("a", { href }, h("b", {}, t("tournaments-table", { number }))), h("small", {}, state)),
    h("ul", {}, seats),
    !ended && tools(table),
  );
}
