// What a tournament's organiser can do, and the record of it.

import { call } from "../api/client.js";
import { randomId } from "../api/http.js";
import { h } from "../lib/dom.js";
import { field, form, select } from "../lib/forms.js";
import { t } from "../lib/language.js";
import { duration, moment, playerName } from "../lib/words.js";
import { isOver } from "./words.js";

/** @typedef {import("./live.js").Live} Live */

const ADDED_SECONDS = 300;

/** @param {Live} live */
export function organiserPanel({ tournament, standings }) {
  const path = { id: tournament.id };
  /** @type {(read: (name: string) => string, form: HTMLFormElement) => Promise<void>} */
  const announce = async (read, element) => {
    await call("post", "/v1/tournaments/{id}/announcements", {
      path,
      body: { text: read("text"), requestId: randomId() },
    });
    element.reset();
  };
  /** @type {(read: (name: string) => string, form: HTMLFormElement) => Promise<void>} */
  const remove = async (read, element) => {
    await call("post", "/v1/tournaments/{id}/remove", {
      path,
      body: { playerId: read("player"), reason: read("reason") },
    });
    element.reset();
  };
  const cancel = () => call("post", "/v1/tournaments/{id}/cancel", { path, body: {} });
  const entrants = standings.filter(({ status }) => status !== "ENTRY_STATUS_DISQUALIFIED");
  const choices = entrants.map(({ player }) => /** @type {const} */ ([player?.id ?? "", playerName(player)]));
  const line = (/** @type {Ui.Props} */ props) => h("input", { maxlength: 500, autocomplete: "off", ...props });
  return (
    !isOver(tournament) &&
    h(
      "section.panel",
      { "aria-label": t("tournaments-organise") },
      h("h2", {}, t("tournaments-organise")),
      form(
        "form.row.bottom",
        announce,
        field(t("tournaments-announcement"), line({ name: "text", required: true })),
        h("button", {}, t("tournaments-announce")),
      ),
      h(
        "details",
        {},
        h("summary", {}, t("tournaments-drastic")),
        form(
          "form.row.bottom",
          remove,
          field(t("ladder-player"), select({ name: "player", required: true }, [["", "–"], ...choices])),
          field(t("tournaments-reason"), line({ name: "reason" })),
          h("button.danger", {}, t("tournaments-disqualify")),
        ),
        h("p", {}, h("button.danger", { onclick: cancel }, t("tournaments-cancel"))),
      ),
    )
  );
}

/**
 * @param {Live} live
 * @param {Api.Schemas["TournamentTable"]} table
 */
export function tableTools({ acts }, { gameId }) {
  const path = { id: gameId };
  const last = [...acts.values()].findLast((act) => act.gameId === gameId && act.kind !== "add_time");
  const verb = last?.kind === "pause" ? "resume" : "pause";
  const addTime = () =>
    call("post", "/v1/games/{id}/time", { path, body: { seconds: ADDED_SECONDS, requestId: randomId() } });
  return h(
    ".row",
    {},
    h(
      "button",
      { key: verb, onclick: () => call("post", `/v1/games/{id}/${verb}`, { path, body: {} }) },
      t(`tournaments-${verb}`),
    ),
    h("button", { onclick: addTime }, `+${duration(ADDED_SECONDS)}`),
  );
}

/** @param {Live} live */
export function actsPanel({ acts, standings, tables }) {
  const rows = [...acts.values()].reverse().map(({ id, kind, text, playerId, gameId, seconds, createTime }) => {
    const player = standings.find((line) => line.player?.id === playerId)?.player;
    const table = tables.find((each) => each.gameId === gameId)?.number ?? "?";
    const deed = t("tournaments-act", {
      kind,
      name: player ? playerName(player) : "?",
      table,
      time: duration(seconds),
    });
    return h(
      "li",
      { key: id },
      h(
        "div",
        {},
        h(".what", {}, h("b", {}, deed), text && h("p", {}, h("bdi", {}, text))),
        h("small", {}, moment(createTime)),
      ),
    );
  });
  return (
    rows.length > 0 &&
    h(
      "section.panel",
      { "aria-label": t("tournaments-acts") },
      h("h2", {}, t("tournaments-acts")),
      h("ul.rows", {}, rows),
    )
  );
}
