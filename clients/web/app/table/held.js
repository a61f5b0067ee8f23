// A seat's unplayed cards. A tap on one says what it does before anything is played.

import { rules, told } from "../api/catalog.js";
import { hasIcon, icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { unless } from "../lib/tips.js";
import { entries } from "./cards.js";
import { part } from "./moves.js";
import { wordyAnswer } from "./questions.js";
import { sheet } from "./sheet.js";

/** @typedef {import("./turn.js").Turn} Turn */

/**
 * @param {Api.Schemas["You"]} you
 * @param {(kind: string) => Ui.Props} control
 */
export const heldCards = (you, control) =>
  entries(you.developmentCards).map(([kind, count]) => {
    const entry = rules.entry("card", kind);
    return h(
      "button.deck-card",
      { key: kind, title: told(entry), "data-deck": entry?.deck, ...control(kind) },
      icon(hasIcon(kind) ? kind : (entry?.deck ?? kind)),
      h("span", {}, rules.name("card", kind), count > 1 && ` ×${count}`),
      kind in you.newDevelopmentCards && h("em", {}, t("table-new-card")),
    );
  });

/**
 * @param {Turn} turn
 * @param {import("./desk.js").Desk} desk
 * @param {string} kind
 * @returns {Ui.Props}
 */
export function cardControl(turn, desk, kind) {
  const legal = verbsOf(kind).filter((verb) => turn.can(verb));
  const pressed = legal.some((verb) => turn.isAt({ verb }));
  const onclick = () => {
    turn.cancel();
    if (pressed) desk.toggle();
    else desk.show((close, game) => game.you?.developmentCards[kind] && cardSheet(turn, kind, close));
  };
  return { "data-verb": legal[0], "aria-pressed": pressed, onclick };
}

/** @param {string} kind */
const verbsOf = (kind) => rules.entry("card", kind)?.actions ?? [];

/**
 * @param {Turn} turn
 * @param {string} card
 * @param {() => void} close
 */
function cardSheet(turn, card, close) {
  /** @param {import("./turn.js").Opening} opening */
  const play = (opening) =>
    unless(turn.whyNot(opening), {
      onclick: () => {
        close();
        return turn.begin(opening);
      },
    });
  const actions = verbsOf(card).flatMap((verb) => rules.entry("action", verb) ?? []);
  // The card that was tapped need not be the one that pays for a form, so that is asked about later.
  const forms = actions
    .flatMap((action) => action.forms)
    .map((form) => wordyAnswer(form, play({ verb: form.action, parts: [part(form.field, form.value)] })));
  const legal = actions.filter(({ id }) => turn.can(id));
  const offered = forms.length > 0 ? [] : legal.length > 0 ? legal : actions.slice(0, 1);
  const reason = legal.length === 0 && offered[0] && turn.whyNot({ verb: offered[0].id });
  return sheet(
    rules.name("card", card),
    close,
    [h("p", {}, rules.about("card", card)), forms.length > 0 && h(".answers", {}, forms)],
    [
      reason && h("span.muted", {}, reason),
      offered.map(({ id, name }) => h("button.primary", play({ verb: id, card }), name)),
    ],
  );
}
