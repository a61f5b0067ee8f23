// The table's layout, which a live game and a replay share.

import { rules } from "../api/catalog.js";
import { boardView } from "../board/board.js";
import { icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { rulesView } from "../pages/rules.js";
import { bannerView } from "./banner.js";
import { chips, entries } from "./cards.js";
import { diceView } from "./dice.js";
import { logView } from "./log.js";
import { offersView } from "./offers.js";
import { deckChip, named, seatsView } from "./seats.js";
import { sheet as dialog } from "./sheet.js";
import { gameTracks, isPlainTally } from "./tracks.js";
import { factoriesView } from "./workshop.js";

/**
 * @param {object} scene
 * @param {Api.Game} scene.game
 * @param {import("../api/feed.js").Entry[]} scene.log
 * @param {import("./desk.js").Desk} scene.desk
 * @param {import("./turn.js").Turn} [scene.turn] unset in a replay
 * @param {string[]} [scene.marked] the places to circle in a replay
 * @param {Ui.Child} [scene.sheet] a dialog
 * @param {Ui.Child} [scene.dock] what lies under the board
 * @param {Ui.Child} [scene.shop] what lies under that
 * @param {Ui.Child} [scene.cards] the player's cards and other moves
 * @param {{view: Ui.Child, unread: number}} [scene.chat]
 * @param {Ui.Child} scene.menu
 */
export function sceneView({ game, log, desk, turn, marked = [], sheet, dock, shop, cards, chat, menu }) {
  const chosen = turn?.answers.flatMap(({ place }) => place ?? []) ?? marked;
  const open = turn?.spots ?? [];
  const { camera } = desk;
  const zoom = { "aria-label": t("table-zoom"), "aria-pressed": camera.zoomed, onclick: () => camera.toggle() };
  const home = h("a.button", { href: "/" }, t("table-home"));
  return h(
    "main.table",
    {
      class: open.length > 0 && !turn?.can("draftTiles") && "placing",
      "data-version": game.version,
      "aria-busy": turn !== undefined && !turn.feed.ready,
    },
    h(".players", {}, seatsView(game, log, desk, turn?.feed.now()), bankView(game)),
    bannerView(game, turn),
    h(
      ".stage",
      { class: game.voyage && "wide" },
      h(
        ".rail",
        {},
        gameTracks(game),
        h(
          ".tools",
          {},
          h("button.zoom", zoom, icon("zoom")),
          h("button.help", { "aria-label": t("rules-link"), onclick: () => showRules(desk) }, icon("help")),
          desk.handle("log", "log"),
          chat && desk.handle("chat", "chat", chat.unread),
          desk.handle("menu", "menu"),
        ),
      ),
      h(
        ".waters",
        {},
        boardView(game, camera, { open, chosen, events: log.at(-1)?.events ?? [] }),
        diceView(game, log),
      ),
      factoriesView(game, turn),
    ),
    dock,
    shop && desk.drawer("build", shop),
    offersView(game, turn),
    h(
      "aside.side",
      {},
      desk.drawer("log", logView(game, log)),
      chat && desk.drawer("chat", chat.view),
      desk.drawer("menu", h(".small-screen", {}, bankView(game)), menu, h(".small-screen", {}, home)),
      cards && desk.drawer("cards", cards),
    ),
    desk.dialog(game) ?? sheet,
  );
}

/** @param {import("./desk.js").Desk} desk */
function showRules(desk) {
  const view = rulesView(rules);
  desk.show((close) => dialog(rules.title, close, view));
}

/** @param {Api.Game} game */
function bankView(game) {
  const tallies = entries(game.tallies).filter(([tally]) => isPlainTally(tally));
  const turn = game.turn?.number && !game.workshop ? ` · ${t("table-turn-number", { number: game.turn.number })}` : "";
  return h(
    "section.panel.bank",
    {},
    h("h2", {}, game.workshop ? t("table-bag") : t("table-bank")),
    h(
      ".counts",
      {},
      chips(game.bank),
      entries(game.decks).map(([deck, count]) => deckChip(deck, count)),
      tallies.map(named),
    ),
    h("small", {}, rules.title, turn),
  );
}
