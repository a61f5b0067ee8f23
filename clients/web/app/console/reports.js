import { call, loadRulesets, rulesetName } from "../api/client.js";
import { hasEnded } from "../api/feed.js";
import { ApiError, present } from "../api/http.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { moment, playerName, seatName } from "../lib/words.js";
import {
  actsTable,
  folded,
  input,
  nextPage,
  page,
  playerLink,
  reasonField,
  reasonWords,
  reportsTable,
  section,
  table,
} from "./parts.js";
import { readRecord, sanctions } from "./players.js";

/** @param {Ui.Route} route */
export async function reportsPage({ query }) {
  const includeClosed = query.has("closed");
  const { reports, nextPageToken } = await call("get", "/v1/moderation/reports", {
    query: { includeClosed, pageToken: query.get("pageToken") ?? "" },
  });
  const tabs = [
    h("a.button", { href: "/console/reports", "aria-current": !includeClosed }, t("console-open")),
    h("a.button", { href: "/console/reports?closed", "aria-current": includeClosed }, t("console-all")),
  ];
  return page(t("console-reports"), () =>
    section(t("console-reports"), h(".tabs", {}, tabs), reportsTable(reports), nextPage(nextPageToken)),
  );
}

/**
 * An app's key may be given a report about a game that it cannot see.
 * @param {string} id
 */
const readGame = (id) =>
  call("get", "/v1/games/{id}", { path: { id } }).then(
    ({ game }) => game,
    (error) => (error instanceof ApiError && error.status === 404 ? undefined : Promise.reject(error)),
  );

/** @param {Api.Game} game */
function gameSection(game) {
  const path = { id: game.id };
  const act = hasEnded(game)
    ? folded(
        t("console-void"),
        (read) => call("post", "/v1/moderation/games/{id}/void", { path, body: { reason: read("reason") } }),
        reasonField(),
      )
    : folded(
        t("console-abort"),
        (read) => call("post", "/v1/moderation/games/{id}/abort", { path, body: { reason: read("reason") } }),
        reasonField(),
      );
  return section(
    t("console-game"),
    h("p", {}, [rulesetName(game.ruleset), ...game.seats.map(seatName)].join(" · ")),
    h(".row", {}, h("a.button", { href: `/console/games/${game.id}` }, t("replay-title"))),
    game.result?.voided ? h("p.down", {}, t("result-voided")) : act,
  );
}

/** @param {Ui.Route} route */
export async function reportPage({ params: [id = ""] }) {
  const reply = await call("get", "/v1/moderation/reports/{id}", { path: { id } });
  const report = present(reply.report);
  const { playerId, reporterId, gameId, mapId } = report;
  const actsOn = async (/** @type {string} */ subjectId) =>
    subjectId ? (await call("get", "/v1/moderation/acts", { query: { subjectId } })).acts : [];
  const [record, reporter, { statistics }, game, acts] = await Promise.all([
    readRecord(playerId),
    readRecord(reporterId),
    call("get", "/v1/moderation/players/{id}/with/{otherId}", { path: { id: playerId, otherId: reporterId } }),
    gameId ? readGame(gameId) : undefined,
    Promise.all([id, playerId, gameId, mapId].map(actsOn)),
    loadRulesets(),
  ]);
  const { gamesTogether, rankedGamesTogether, trades, netCardsTraded } = present(statistics);
  const facts = [
    [t("console-player"), playerLink(playerId, report.playerName || playerName(record.player?.player)), report.userId],
    [t("console-reporter"), playerLink(reporterId, playerName(reporter.player?.player)), report.reporterUserId],
  ];
  const close = folded(
    t("console-close"),
    (read) =>
      call("post", "/v1/moderation/reports/{id}/close", {
        path: { id },
        body: { reason: read("reason"), reply: read("reply") },
      }),
    reasonField(),
    input(t("console-reply"), "reply", { maxlength: 500 }),
  );
  const unlist = folded(
    t("console-unlist"),
    (read) =>
      call("post", "/v1/moderation/maps/{id}/unlist", { path: { id: mapId }, body: { reason: read("reason") } }),
    reasonField(),
  );
  const lines = reply.chat.map(({ player, text }) => [
    player?.id === playerId ? h("b", {}, report.playerName || playerName(player)) : playerName(player),
    text,
  ]);
  return page(reasonWords(report), () => [
    h(
      ".columns",
      {},
      section(
        reasonWords(report),
        h("p.muted", {}, moment(report.createTime), " · ", report.closeTime ? t("queue-closed") : t("console-open")),
        h("p", {}, report.comment),
        table(["", t("console-name"), "userId"], facts),
        !report.closeTime && close,
      ),
      section(t("console-player"), sanctions(record)),
      game && gameSection(game),
      mapId &&
        section(
          t("maps-own"),
          h(".row", {}, h("a.button", { href: `/maps/${mapId}`, target: "_blank" }, t("maps-see"))),
          unlist,
        ),
      gameId && section(t("console-chat"), table([t("console-name"), ""], lines)),
      section(
        t("console-pair"),
        h("p", {}, t("console-pair-figures", { gamesTogether, rankedGamesTogether, trades, netCardsTraded })),
      ),
    ),
    section(t("console-acts"), actsTable(acts.flat().sort((a, b) => b.id.localeCompare(a.id)))),
  ]);
}
