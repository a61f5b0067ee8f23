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

/** @param {string} playerId */
export async function safetyPanel(playerId) {
  const query = { pageSize: 200 };
  const [mutes, blocks] = await Promise.all([
    call("get", "/v1/me/mutes", { query }),
    call("get", "/v1/me/blocks", { query }),
  ]);

  /**
   * @param {"/v1/me/mutes/{playerId}" | "/v1/me/blocks/{playerId}"} route
   * @param {Api.Player[]} listed
   * @returns {Ui.Props}
   */
  const toggle = (route, listed) => ({
    checked: listed.some(({ id }) => id === playerId),
    onchange: ({ target }) =>
      target.checked ? call("put", route, { path: { playerId } }) : call("delete", route, { path: { playerId } }),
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
      {},
      h("summary", {}, "Mute, block or report"),
      h(
        ".fields.options",
        {},
        checkbox("Mute", toggle("/v1/me/mutes/{playerId}", mutes.players), "You no longer see their chat."),
        checkbox("Block", toggle("/v1/me/blocks/{playerId}", blocks.players), "You are not seated together either."),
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
