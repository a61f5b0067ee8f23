// Asks first, before a move whose cost or loss is not in plain sight.

import { rules } from "../api/catalog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { list, signed } from "../lib/words.js";
import { cardWords, counted } from "./cards.js";
import { scoreParts } from "./score.js";
import { sheet } from "./sheet.js";

/** @param {import("./turn.js").Turn} turn */
export function proposalSheet(turn) {
  // Asking for the moves drops a proposal that the game has overtaken.
  if (turn.moves.length === 0 || !turn.proposal) return undefined;
  const { move, preview } = turn.proposal;
  const { pays, gains, loses, points, pointSources } = preview;
  const effects = [
    [t("table-you-pay"), cardWords(pays)],
    [t("table-you-give-up"), list(loses.map(({ type, id, count }) => counted(count, rules.name(type, id))))],
    [t("table-you-get"), cardWords(gains)],
    [t("table-points"), points !== 0 && [h("b", {}, signed(points)), scoreParts(pointSources)]],
  ].filter(([, effect]) => effect);
  const form = move.parts.map(({ field, value }) => rules.form(move.verb, field, value)).find(Boolean);
  const { name = move.verb, description = "" } = form ?? rules.entry("action", move.verb) ?? {};
  const cancel = () => turn.cancel();
  return sheet(
    name,
    cancel,
    [
      h("p.muted", {}, description),
      h(
        "dl.effects",
        {},
        effects.map(([what, effect]) => [h("dt", {}, what), h("dd", {}, effect)]),
      ),
    ],
    [
      h("button", { onclick: cancel }, t("table-cancel")),
      h("button.primary", { onclick: () => turn.send(move.action) }, t("table-confirm")),
    ],
  );
}
