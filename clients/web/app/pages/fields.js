// Controls that several pages share.

import { offered } from "../api/client.js";
import { me } from "../api/session.js";
import { h } from "../lib/dom.js";
import { field, select } from "../lib/forms.js";
import { t } from "../lib/language.js";
import { botName } from "../lib/words.js";

export const nameField = () =>
  field(
    t("field-name"),
    h("input", {
      name: "name",
      maxlength: 40,
      placeholder: t("field-guest"),
      autocomplete: "nickname",
      value: me()?.displayName ?? "",
    }),
  );

export const usualBot = () => ["medium", "easy"].find((bot) => offered.bots.includes(bot)) ?? offered.bots[0] ?? "";

/** @param {Ui.Props} props */
export const rulesetField = (props, rulesets = offered.rulesets) =>
  field(
    t("field-rules"),
    select(
      { name: "ruleset", ...props },
      rulesets.map(({ id, name }) => [id, name]),
    ),
  );

/** @param {Ui.Props} props */
export const botField = (props) =>
  field(
    t("field-bots"),
    select(
      { name: "bot", value: usualBot(), ...props },
      offered.bots.map((bot) => [bot, botName(bot)]),
    ),
  );

/** @param {{minPlayers: number, maxPlayers: number} | undefined} ruleset or a map */
export const usualSeats = (ruleset) => Math.min(Math.max(4, ruleset?.minPlayers ?? 4), ruleset?.maxPlayers ?? 4);

/** @param {string} id */
export const rulesetById = (id) => offered.rulesets.find((ruleset) => ruleset.id === id);
