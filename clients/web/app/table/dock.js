// The player's own corner of the table: the hand, what can be bought, and every other action.

import { rules } from "../api/catalog.js";
import { hasIcon, icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { unless } from "../lib/tips.js";
import { card, entries, inOrder, pips, total } from "./cards.js";
import { isMine, nameOf, paint } from "./colors.js";
import { cardControl, heldCards } from "./held.js";
import { autoPassButton, seatControls } from "./menu.js";
import { wares } from "./shop.js";
import { canTrade, openTrade } from "./trade.js";
import { ownRows } from "./workshop.js";

/** @typedef {import("./turn.js").Turn} Turn */

/** The buttons that move a turn along, and their keys. */
const MAIN = { roll: "r", setSail: "m", endTurn: "e", pass: "s" };

/**
 * `cards` comes and goes, so it lies beside the board, which would otherwise change its size.
 * @param {Turn} turn
 * @param {import("./desk.js").Desk} desk
 */
export function dockView(turn, desk) {
  const { game } = turn;
  const { you } = game;
  if (!you) return {};

  /**
   * @param {import("./turn.js").Opening} opening
   * @param {string} title
   */
  const control = (opening, title) => {
    const reason = turn.whyNot(opening);
    const onclick = () => {
      desk.toggle();
      return turn.begin(opening);
    };
    return unless(reason, { title, "data-verb": !reason && opening.verb, "aria-pressed": turn.isAt(opening), onclick });
  };

  const held = heldCards(you, (kind) => cardControl(turn, desk, kind));
  const sold = wares(game, you.seat);
  const shop = sold.map(({ item, name, title, note, opening }) =>
    h(
      "button.price",
      { key: item, "data-item": item, ...control(opening, title) },
      h("span.name", {}, hasIcon(item) && icon(item), name),
      h("span.cost", {}, pips(opening.price), h("small", {}, note)),
    ),
  );
  /** The verbs that have a control already. The rest get a plain button. */
  const served = new Set([
    ...Object.keys(MAIN),
    "draftTiles",
    ...sold.map(({ opening }) => opening.verb),
    ...Object.keys(you.developmentCards).flatMap((kind) => rules.entry("card", kind)?.actions ?? []),
  ]);
  const forced = turn.begun ? undefined : turn.verb;
  const others = turn.verbs
    .filter((verb) => !served.has(verb) && !(verb === forced && (turn.question || turn.choice)))
    .map((verb) =>
      h("button", { key: verb, ...control({ verb }, rules.about("action", verb)) }, rules.name("action", verb)),
    );

  // With nothing else to click, these are the main action.
  const isFree = Object.keys(MAIN).some((verb) => turn.can(verb)) || isInOwnPhase(turn);
  const pressing = you.decisionId !== undefined && !isFree && !turn.begun;
  const [main, rest] = pressing && turn.spots.length === 0 ? [others, []] : [[], others];
  const inDrawer = total(you.developmentCards) + rest.length;
  const dock = h(
    "section.dock",
    { "aria-label": t("table-dock"), ...paint(game, you.seat) },
    seatControls(game),
    ownRows(game, turn),
    h(
      ".holdings",
      {},
      handView(game, you),
      h(
        ".main-moves",
        {},
        shop.length > 0 && desk.handle("build", "settlement", shop.filter(({ props }) => props["data-verb"]).length),
        inDrawer > 0 &&
          desk.handle("cards", "development", inDrawer, held.length > 0 ? undefined : t("table-more-moves")),
        main.length > 0 ? main : mainButtons(turn, desk),
      ),
    ),
  );
  return {
    dock,
    shop: shop.length > 0 && h(".shop", { class: shop.length > 6 && "large", ...paint(game, you.seat) }, shop),
    cards: inDrawer > 0 && cardsPanel(held, rest),
  };
}

/**
 * Whether the player is in the part of a turn that they end themselves, though they may not yet.
 * @param {Turn} turn
 */
const isInOwnPhase = ({ game: { decisions, you } }) =>
  decisions.some(
    ({ id, kind }) => id === you?.decisionId && rules.entry("decision", kind)?.actions.includes("endTurn"),
  );

/** @param {Ui.Child[]} buttons */
const cardsPanel = (...buttons) =>
  h("section.panel.more", {}, h("h2", {}, t("table-cards-and-moves")), h(".extras", {}, buttons));

/**
 * Every kind of card keeps its place, held or not, so that the hand can be read at a glance.
 * @param {Api.Game} game
 * @param {Api.Schemas["You"]} you
 */
export function handView(game, you) {
  const tokens = game.seats[you.seat]?.tokens ?? {};
  const kinds = inOrder([
    ...Object.keys(game.bank).filter((kind) => rules.is("good", kind, "card")),
    ...Object.keys(you.cards),
  ]);
  const name = isMine(game, you.seat) ? t("table-your-hand") : t("table-hand-of", { name: nameOf(game, you.seat) });
  return h(
    ".hand",
    { role: "group", "aria-label": name },
    kinds.filter((kind) => !(kind in tokens)).map((kind) => card(kind, you.cards[kind] ?? 0)),
    entries(tokens).map(([kind, count]) => card(kind, count, { class: "token" })),
  );
}

/**
 * @param {Turn} turn
 * @param {import("./desk.js").Desk} desk
 */
function mainButtons(turn, desk) {
  const building = turn.game.decisions.some(({ kind }) => kind.endsWith("build"));
  const legal = Object.entries(MAIN).filter(([verb]) => turn.can(verb));
  const buttons = legal.map(([verb, key]) =>
    h(
      "button.primary",
      { key: verb, "data-verb": verb, "data-key": key, onclick: () => turn.begin({ verb }) },
      verb === "pass" && building ? t("table-done") : rules.name("action", verb),
      h("kbd", { "aria-hidden": true }, key),
    ),
  );
  const trade = unless(!canTrade(turn) && (turn.whyNot({ verb: "offerTrade" }) ?? t("table-not-now")), {
    "data-key": "t",
    onclick: () => (turn.trade ? turn.cancel() : openTrade(turn)),
  });
  const ending = rules.entry("action", "endTurn");
  const passing = turn.game.turn?.kind === "special_build" && turn.can("pass") && autoPassButton(turn, desk);
  return [
    passing ||
      (!turn.game.workshop &&
        h("button.trade", trade, icon("swap"), t("table-trade"), h("kbd", { "aria-hidden": true }, "t"))),
    buttons.length > 0
      ? buttons
      : ending && h("button.primary", unless(turn.whyNot({ verb: ending.id }), {}), ending.name),
  ];
}
