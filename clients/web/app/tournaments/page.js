// A tournament's live page.

import { call, ensurePlayer, loadRulesets } from "../api/client.js";
import { present } from "../api/http.js";
import { me } from "../api/session.js";
import { h } from "../lib/dom.js";
import { field, form } from "../lib/forms.js";
import { t } from "../lib/language.js";
import { duration, moment, playerName } from "../lib/words.js";
import { nameField } from "../pages/fields.js";
import { standingsPanel, tablePanels } from "./boards.js";
import { Live } from "./live.js";
import { actsPanel, organiserPanel, tableTools } from "./organiser.js";
import { describe, isOver, nameOf, statusOf } from "./words.js";

/**
 * @param {Ui.Route} route
 * @returns {Promise<Ui.Page>}
 */
export async function tournamentPage({ params: [id = ""], query, signal }) {
  const [live] = await Promise.all([Live.open(id, query.get("invite") ?? "", signal), loadRulesets()]);

  function view() {
    const { tournament } = live;
    const organises = me() !== undefined && tournament.organizer?.id === me()?.id;
    const isOpen = tournament.status === "TOURNAMENT_STATUS_OPEN";
    const start = () => call("post", "/v1/tournaments/{id}/start", { path: { id }, body: {} });
    const link = `${location.origin}/tournaments/${id}${tournament.inviteCode && `?invite=${tournament.inviteCode}`}`;
    return h(
      "main.page.tournament",
      {},
      h(
        "section.panel",
        {},
        h(".heading", {}, h("h1", {}, h("bdi", {}, nameOf(tournament))), h("span.tag", {}, statusOf(tournament))),
        h("p.muted", {}, describe(tournament)),
        h("p", { role: "status" }, progress(live)),
        h(
          ".row.bottom",
          {},
          entryControls(live),
          organises && isOpen && h("button", { onclick: start }, t("tournaments-start")),
        ),
        isOpen && field(t("lobby-link"), h("input", { readonly: true, value: link })),
      ),
      h(
        ".columns",
        {},
        h(".panels", {}, standingsPanel(live), organises && organiserPanel(live), actsPanel(live)),
        h(
          ".panels",
          {},
          tablePanels(live, (table) => organises && tableTools(live, table)),
        ),
      ),
    );
  }
  return { view, title: () => nameOf(live.tournament) };
}

/** @param {Live} live */
function progress({ tournament: { status, format, round, startTime, nextRoundTime, endTime }, standings: [best] }) {
  const left = (/** @type {string} */ time) => ({ time: duration((Date.parse(time) - Date.now()) / 1000) });
  if (status === "TOURNAMENT_STATUS_OPEN")
    return startTime ? t("tournaments-starts-at", { time: moment(startTime) }) : t("tournaments-starts-by-hand");
  if (status === "TOURNAMENT_STATUS_FINISHED")
    return round > 0 && best && h("b", {}, t("tournaments-winner", { name: playerName(best.player) }));
  if (status === "TOURNAMENT_STATUS_CANCELLED") return undefined;
  if (format === "arena")
    return nextRoundTime && endTime ? t("tournaments-closes-in", left(endTime)) : t("tournaments-last-games");
  return nextRoundTime ? t("tournaments-next-round", left(nextRoundTime)) : t("tournaments-round", { number: round });
}

/** @param {Live} live */
function entryControls(live) {
  const { tournament } = live;
  const { id, entry, format, status, inviteCode } = tournament;
  const path = { id };
  const join = async (/** @type {(name: string) => string} */ read) => {
    await ensurePlayer(read("name"));
    live.tournament = present(
      (await call("post", "/v1/tournaments/{id}/join", { path, body: { inviteCode } })).tournament,
    );
    live.follow();
  };
  const withdraw = () => call("post", "/v1/tournaments/{id}/withdraw", { path, body: {} });
  if (isOver(tournament)) return undefined;
  if (entry?.status === "ENTRY_STATUS_DISQUALIFIED") return h("p", {}, t("tournaments-you-are-out"));
  const table = entry?.gameId && h("a.button.primary", { href: `/games/${entry.gameId}` }, t("tournaments-to-table"));
  const isRunning = status === "TOURNAMENT_STATUS_RUNNING";
  if (entry?.status === "ENTRY_STATUS_ACTIVE") {
    return [
      table,
      h(
        "button",
        { onclick: withdraw },
        t(format === "arena" && isRunning ? "tournaments-take-pause" : "tournaments-withdraw"),
      ),
    ];
  }
  const mayJoin = entry || !isRunning || format === "arena";
  return [
    table,
    mayJoin &&
      form(
        "form.row.bottom",
        join,
        !me() && nameField(),
        h("button.primary", {}, t(entry ? "tournaments-rejoin" : "tournaments-join")),
      ),
  ];
}
