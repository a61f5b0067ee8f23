// The table's layout, which a live game and a replay share.

import { rulesetName } from "../api/client.js";
import { boardView } from "../board/board.js";
import { icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { bannerView } from "./banner.js";
import { chips, entries } from "./cards.js";
import { diceView } from "./dice.js";
import { logView } from "./log.js";
import { deckChip, named, seatsView } from "./seats.js";
import { gameTracks, isOnTrack } from "./tracks.js";
import { offersView } from "./trade.js";
import { factoriesView } from "./workshop.js";

let zoomed = false;

/**
 * @param {object} scene
 * @param {Api.Game} scene.game
 * @param {import("../api/feed.js").Entry[]} scene.log
 * @param {import("./turn.js").Turn} [scene.turn] unset in a replay
 * @param {Ui.Child} [scene.sheet] a dialog
 * @param {Ui.Child} scene.dock what lies under the board
 * @param {Ui.Child} scene.side what lies under the log
 */
export function sceneView({ game, log, turn, sheet, dock, side }) {
  const chosen = turn?.answers.flatMap(({ place }) => place ?? []) ?? [];
  const board = boardView(game, { open: turn?.spots ?? [], chosen, events: log.at(-1)?.events ?? [] });
  return h(
    "main.table",
    { "data-version": game.version, "aria-busy": turn !== undefined && !turn.feed.ready },
    h(".players", {}, seatsView(game, log, turn?.feed.now()), bankView(game)),
    h(
      ".play",
      {},
      bannerView(game, turn),
      h(
        ".stage",
        { class: game.voyage && "wide" },
        h(".sea", { class: zoomed && "zoomed" }, board),
        factoriesView(game, turn),
        h(".corner", {}, gameTracks(game)),
        diceView(game, log),
        h("button.zoom", { "aria-label": "Zoom", "aria-pressed": zoomed, onclick: zoom }, icon("zoom")),

        sheet,
      ),
      dock,
    ),
    offersView(game, turn),
    h("aside.side", {}, logView(game, log), side),
  );
}

function zoom() {
  zoomed = !zoomed;
  requestAnimationFrame(() => {
    const focus = document.querySelector(".spot, .piece")?.getBoundingClientRect();
    const sea = document.querySelector(".sea");
    const frame = sea?.getBoundingClientRect();
    if (focus && frame) sea?.scrollBy(focus.x - frame.x - frame.width / 2, focus.y - frame.y - frame.height / 2);
  });
}

/** @param {Api.Game} game */
function bankView(game) {
  const tallies = entries(game.tallies).filter(([tally]) => !isOnTrack(tally) && tally !== "marker_round");
  const turn = game.turn?.number && !game.workshop ? ` · turn ${game.turn.number}` : "";
  return h(
    "section.panel.bank",
    {},
    h("h2", {}, game.workshop ? "Bag" : "Bank"),
    h(
      ".counts",
      {},
      chips(game.bank),
      entries(game.decks).map(([deck, count]) => deckChip(deck, count)),
      tallies.map(named),
    ),
    h("small", {}, rulesetName(game.ruleset), turn),
  );
}
