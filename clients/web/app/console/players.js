import { call } from "../api/client.js";
import { downloadData } from "../api/data.js";
import { present } from "../api/http.js";
import { lineChart } from "../lib/charts.js";
import { h } from "../lib/dom.js";
import { checkbox, field, form, select } from "../lib/forms.js";
import { t } from "../lib/language.js";
import { go } from "../lib/router.js";
import { day, moment, playerName } from "../lib/words.js";
import {
  actsTable,
  folded,
  input,
  page,
  playerLink,
  reach,
  reasonField,
  reportsTable,
  section,
  table,
  term,
} from "./parts.js";

/** @typedef {Api.Schemas["GetPlayerRecordResponse"]} PlayerRecord */

/** @type {Api.Schemas["Restriction"][]} */
const RESTRICTIONS = ["RESTRICTION_CHAT", "RESTRICTION_RANKED"];

/** @param {string} id */
export const readRecord = (id) => call("get", "/v1/moderation/players/{id}", { path: { id } });

/** @param {Ui.Route} route */
export async function playersPage({ query }) {
  const text = query.get("query") ?? "";
  const { players } = await call("get", "/v1/moderation/players", { query: { query: text } });
  const rows = players.map(({ player, userId }) => [
    playerLink(present(player).id, playerName(player)),
    player?.username,
    userId,
  ]);
  const search = form(
    "form.row.bottom",
    (read) => go(`/console/players?${new URLSearchParams({ query: read("query") })}`),
    input(t("console-search-for"), "query", { value: text, type: "search" }),
    h("button", {}, t("console-search")),
  );
  return page(t("console-players"), () =>
    section(t("console-players"), search, table([t("console-player"), t("account-username"), "userId"], rows)),
  );
}

/**
 * What is in force against a player, and what a moderator can do.
 * @param {PlayerRecord} record
 */
export function sanctions({ player: user, sanctions, successorId }) {
  const path = { id: present(user?.player).id };
  const lasting = () => input(t("console-for"), "duration", { placeholder: t("console-for-hint") });
  const terms = (/** @type {(name: string) => string} */ read) => ({
    reason: read("reason"),
    duration: read("duration") || undefined,
  });
  /** @type {(restriction: Api.Schemas["Restriction"], reason: string) => Promise<unknown>} */
  const lift = (restriction, reason) =>
    restriction === "RESTRICTION_UNSPECIFIED"
      ? call("post", "/v1/moderation/players/{id}/unban", { path, body: { reason } })
      : call("post", "/v1/moderation/players/{id}/unrestrict", { path, body: { restriction, reason } });
  const inForce = sanctions.map(({ restriction, reason, expireTime }) => [
    h(
      "p.down",
      {},
      [term(restriction), reason, expireTime && t("shell-until", { time: moment(expireTime) })]
        .filter(Boolean)
        .join(" · "),
    ),
    folded(t("console-lift", { what: term(restriction) }), (read) => lift(restriction, read("reason")), reasonField()),
  ]);
  return [
    successorId && h("p", {}, t("console-came-back"), " ", playerLink(successorId)),
    inForce,
    folded(
      t("console-warn"),
      (read) => call("post", "/v1/moderation/players/{id}/warn", { path, body: { reason: read("reason") } }),
      reasonField(),
    ),
    folded(
      t("console-restrict"),
      (read) =>
        call("post", "/v1/moderation/players/{id}/restrict", {
          path,
          body: { ...terms(read), restriction: RESTRICTIONS.find((each) => each === read("from")) },
        }),
      field(
        t("console-what"),
        select(
          { name: "from" },
          RESTRICTIONS.map((each) => [each, term(each)]),
        ),
      ),
      reasonField(),
      lasting(),
    ),
    folded(
      t("console-ban"),
      (read) => call("post", "/v1/moderation/players/{id}/ban", { path, body: terms(read) }),
      reasonField(),
      lasting(),
    ),
  ];
}

/** @param {PlayerRecord} record */
function userTools({ appId, player: user }) {
  if (!user?.userId || !reach.scopes.includes("SCOPE_PLAYERS")) return undefined;
  const path = { appId, userId: user.userId };
  const download = () =>
    downloadData((pageToken) =>
      call("get", "/v1/apps/{appId}/players/{userId}/export", { path, query: { pageToken } }),
    );
  return [
    folded(
      t("console-rename"),
      (read) =>
        call("patch", "/v1/apps/{appId}/players/{userId}", {
          path,
          body: { displayName: read("name"), nameLocked: read("lock") !== "" },
        }),
      input(t("console-name"), "name", { value: user.player?.displayName, required: true, maxlength: 40 }),
      checkbox(t("console-lock"), { name: "lock", checked: user.nameLocked }),
    ),
    folded(
      t("console-erase"),
      () => call("delete", "/v1/apps/{appId}/players/{userId}", { path }),
      checkbox(t("console-erase-sure"), { required: true }),
    ),
    h(".row", {}, h("button", { onclick: download }, t("console-download"))),
  ];
}

/** @param {Api.Schemas["GameAccuracy"][]} games newest first */
function accuracyView(games) {
  const [title, values] = [t("analysis-over-time"), games.map(({ accuracy }) => accuracy).reverse()];
  const rows = games.map(({ gameId, endTime, ruleset, accuracy, decisions }) => [
    h("a", { href: `/console/games/${gameId}` }, moment(endTime)),
    ruleset,
    Math.round(accuracy),
    decisions,
  ]);
  return section(
    title,
    games.length > 1 &&
      lineChart(title, [{ name: title, values }], [day(games.at(-1)?.endTime), day(games[0]?.endTime)]),
    table([t("replay-title"), t("field-rules"), t("analysis-accuracy"), t("analysis-decisions")], rows),
  );
}

/** @param {Ui.Route} route */
export async function playerPage({ params: [id = ""] }) {
  const [record, { games }] = await Promise.all([
    readRecord(id),
    call("get", "/v1/moderation/players/{id}/accuracy", { path: { id } }),
  ]);
  const name = playerName(record.player?.player);
  const facts = [id, record.player?.player?.username, record.player?.userId, day(record.createTime)]
    .filter(Boolean)
    .join(" · ");
  return page(name, () => [
    section(name, h("p.muted", {}, facts), sanctions(record), userTools(record)),
    section(t("console-acts"), actsTable(record.acts)),
    section(t("console-reports"), reportsTable(record.reports)),
    accuracyView(games),
  ]);
}
