import { rules } from "../api/catalog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { paint } from "../table/colors.js";
import { shipPlace } from "../table/moves.js";
import { fishery, store } from "./extras.js";
import { features } from "./features.js";
import { at, Layout } from "./layout.js";
import { pieces } from "./pieces.js";
import { pickNearest, spots } from "./spots.js";
import { HARBOR_REACH, harbor, numberToken, tiles } from "./terrain.js";
import { berths, voyageView } from "./voyage.js";

/** @type {{key: string, rules: object, layout: Layout, ground: Ui.VNode, buoys: Ui.Point[]} | undefined} */
let cached;

/**
 * The map changes far less often than the pieces, so its drawing is kept.
 * @param {Api.Board} board
 */
function mapOf(board) {
  const key = JSON.stringify([board.hexes, board.harbors, board.frame.length]);
  if (cached?.key !== key || cached.rules !== rules) {
    const layout = new Layout(board);
    const harbors = board.harbors.map((each) => harbor(each, layout));
    const coasts = board.harbors.flatMap(({ edge }) => layout.place(edge) ?? []);
    const buoys = coasts.map((edge) => layout.offshore(edge, HARBOR_REACH));
    cached = { key, rules, layout, buoys, ground: h("g.ground", {}, tiles(layout.hexes), harbors) };
  }
  return cached;
}

/**
 * @param {Api.Game} game
 * @param {import("./camera.js").Camera} camera
 * @param {object} marks
 * @param {import("./spots.js").Spot[]} marks.open what can be clicked
 * @param {string[]} marks.chosen what has been clicked for the move in the making
 * @param {Api.Event[]} marks.events what the last move did
 */
export function boardView(game, camera, { open, chosen, events }) {
  const board = /** @type {Api.Board | undefined} */ (game.board);
  if (!board?.hexes.length) return undefined;
  const { layout, ground, buoys } = mapOf(board);

  const rolled = game.turn?.dice.reduce((sum, die) => sum + die, 0);
  const villains = [
    ...board.pieces.filter(({ piece }) => rules.is("piece", piece, "villain")),
    ...board.features.filter(({ kind = "" }) => rules.is("feature", kind, "villain")),
  ];
  const blocked = new Set(villains.map(({ place }) => place));
  const { below, above } = features(game, layout, rolled);
  const numbers = layout.hexes.map(({ hex, number, x, y }) => {
    const state = blocked.has(hex) ? "blocked" : number === rolled ? "rolled" : "";
    return (
      number > 0 && !board.fisheries.some(({ place }) => place === hex) && numberToken(number, { x, y: y + 22 }, state)
    );
  });
  const fresh = new Set(events.map((event) => event.piecePlaced?.place ?? event.pieceMoved?.to ?? ""));
  const own = berths(game, layout).filter(({ ship }) => ship.owner === game.you?.seat);
  const ships = new Map(own.map(({ ship, where }) => [shipPlace(ship.ship ?? 0), where]));
  const locate = (/** @type {string} */ name) => ships.get(name) ?? layout.place(name);
  const occupied = new Set([...board.pieces.map(({ place }) => place), ...ships.keys()]);
  const located = open.flatMap((spot) => {
    const isOnLane = spot.verbs.every((verb) => rules.is("action", verb, "on_lane"));
    const where = (isOnLane && layout.lane(spot.place)) || locate(spot.place);
    return where ? { ...spot, where, occupied: occupied.has(spot.place) } : [];
  });
  const rings = chosen
    .flatMap((name) => locate(name) ?? [])
    .map((place) => h("circle", { r: 38, transform: at(place) }));

  const drawing = h(
    "svg.board",
    { role: "group", "aria-label": t("board-name") },
    ground,
    h("g.below", {}, below),
    h(
      "g.numbers",
      {},
      numbers,
      board.fisheries.map((each) => fishery(each, layout, rolled)),
    ),
    h("g.above", {}, above),
    h("g.pieces", {}, pieces(game, board.pieces, layout, fresh)),
    h(
      "g.stores",
      {},
      board.stores.map((each) => store(each, layout)),
    ),
    h("g.voyage", {}, voyageView(game, layout)),
    h("g.chosen", {}, rings),
    h("g.spots", paint(game, game.you?.seat), spots(located, layout)),
  );
  const settled = board.pieces.filter(({ owner }) => owner !== undefined && owner === game.you?.seat);
  const home = ships.size > 0 ? [...ships.values()] : settled.map((piece) => layout.placeOf(piece));
  const targets = located.map(({ where }) => where);
  const map = layout.frame([...buoys, ...board.pieces.map((piece) => layout.placeOf(piece)), ...targets]);
  const view = camera.on({ map, targets, home });
  return h(".sea", { ...view, onclick: (event) => pickNearest(event, open) }, drawing);
}
