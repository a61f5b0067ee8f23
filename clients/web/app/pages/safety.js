// Muting, blocking and reporting another player.

import { call, ensurePlayer } from "../api/client.js";
import { randomId } from "../api/http.js";
import { readRelated, relate } from "../api/relations.js";
import { me } from "../api/session.js";
import { h } from "../lib/dom.js";
import { checkbox, field, form, select } from "../lib/forms.js";
import { t } from "../lib/language.js";
import { notify } from "../lib/screen.js";

/** @typedef {import("../api/relations.js").Relation} Relation */

/** @type {[Api.Schemas["ReportReason"], string][]} */
const REASONS = [
  ["REPORT_REASON_ABUSE", t("safety-abuse")],
  ["REPORT_REASON_CHEATING", t("safety-cheating")],
  ["REPORT_REASON_COLLUSION", t("safety-collusion")],
  ["REPORT_REASON_STALLING", t("safety-stalling")],
  ["REPORT_REASON_NAME", t("safety-name")],
  ["REPORT_REASON_OTHER", t("safety-other")],
];

/**
 * A visitor, such as an invited spectator, becomes a guest by using it.
 * @param {string} playerId
 */
export async function safetyPanel(playerId) {
  const isListed = async (/** @type {Relation} */ relation) =>
    me() !== undefined && (await readRelated(relation)).some(({ id }) => id === playerId);
  const [muted, blocked] = await Promise.all([isListed("mutes"), isListed("blocks")]);

  /**
   * @param {Relation} relation
   * @param {boolean} checked
   * @returns {Ui.Props}
   */
  const toggle = (relation, checked) => ({
    checked,
    onchange: async ({ target }) => {
      const on = target.checked;
      try {
        await ensurePlayer();
        await relate(relation, playerId, on);
      } catch (error) {
        target.checked = !on;
        throw error;
      }
      const state = t(`safety-${relation}-state`);
      notify(on ? t("safety-now", { state }) : t("safety-no-longer", { state }));
    },
  });

  const report = async (/** @type {(name: string) => string} */ read, /** @type {HTMLFormElement} */ element) => {
    const reason = REASONS.find(([value]) => value === read("reason"))?.[0];
    const query = new URLSearchParams(location.search);
    const [gameId, inviteCode] = ["game", "invite"].map((name) => query.get(name) ?? undefined);
    await ensurePlayer();
    await call("post", "/v1/reports", {
      body: { playerId, gameId, inviteCode, reason, comment: read("comment"), requestId: randomId() },
    });
    element.reset();
    notify(t("safety-reported"));
  };

  return () =>
    h(
      "details.panel",
      { open: muted || blocked },
      h("summary", {}, t("safety-title")),
      h(
        ".fields.options",
        {},
        checkbox(t("safety-mute"), toggle("mutes", muted), t("safety-mute-hint")),
        checkbox(t("safety-block"), toggle("blocks", blocked), t("safety-block-hint")),
      ),
      form(
        "form.row.bottom.options",
        report,
        field(t("safety-reason"), select({ name: "reason" }, REASONS)),
        field(t("safety-comment"), h("input", { name: "comment", maxlength: 1000 })),
        h("button", {}, t("safety-report")),
      ),
    );
}
