// Muting, blocking and reporting another player.

import { call } from "../api/client.js";
import { randomId } from "../api/http.js";
import { h } from "../lib/dom.js";
import { checkbox, field, form, select } from "../lib/forms.js";
import { notify } from "../lib/screen.js";

/** @type {[Api.Schemas["ReportReason"], string][]} */
const REASONS = [
  ["REPORT_REASON_ABUSE", "Abuse"],
  ["REPORT_REASON_CHEATING", "Cheating"],
  ["REPORT_REASON_COLLUSION", "Collusion"],
  ["REPORT_REASON_STALLING", "Stalling"],
  ["REPORT_REASON_NAME", "Their name"],
  ["REPORT_REASON_OTHER", "Something else"],
];

/**
 * @param {"/v1/me/mutes" | "/v1/me/blocks"} list
 * @param {string} playerId
 */
async function isListed(list, playerId) {
  let pageToken = "";
  do {
    const page = await call("get", list, { query: { pageSize: 200, pageToken } });
    if (page.players.some(({ id }) => id === playerId)) return true;
    pageToken = page.nextPageToken;
  } while (pageToken);
  return false;
}

/** @param {string} playerId */
export async function safetyPanel(playerId) {
  const [muted, blocked] = await Promise.all([isListed("/v1/me/mutes", playerId), isListed("/v1/me/blocks", playerId)]);

  /**
   * @param {"/v1/me/mutes/{playerId}" | "/v1/me/blocks/{playerId}"} route
   * @param {boolean} checked
   * @param {string} done such as "muted"
   * @returns {Ui.Props}
   */
  const toggle = (route, checked, done) => ({
    checked,
    onchange: async ({ target }) => {
      const on = target.checked;
      const request = { path: { playerId } };
      try {
        await (on ? call("put", route, request) : call("delete", route, request));
      } catch (error) {
        target.checked = !on;
        throw error;
      }
      notify(`This player is ${on ? "now" : "no longer"} ${done}.`);
    },
  });

  const report = async (/** @type {(name: string) => string} */ read, /** @type {HTMLFormElement} */ element) => {
    const reason = REASONS.find(([value]) => value === read("reason"))?.[0];
    const gameId = new URLSearchParams(location.search).get("game") ?? undefined;
    await call("post", "/v1/reports", {
      body: { playerId, gameId, reason, comment: read("comment"), requestId: randomId() },
    });
    element.reset();
    notify("The moderators have your report.");
  };

  return () =>
    h(
      "details.panel",
      { open: muted || blocked },
      h("summary", {}, "Mute, block or report"),
      h(
        ".fields.options",
        {},
        checkbox("Mute", toggle("/v1/me/mutes/{playerId}", muted, "muted"), "You no longer see their chat."),
        checkbox(
          "Block",
          toggle("/v1/me/blocks/{playerId}", blocked, "blocked"),
          "No chat, and no new games together.",
        ),
      ),
      form(
        "form.row.bottom.options",
        report,
        field("Reason", select({ name: "reason" }, REASONS)),
        field("What happened", h("input", { name: "comment", maxlength: 1000 })),
        h("button", {}, "Report"),
      ),
    );
}
