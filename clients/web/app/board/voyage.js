// The ships, cargo and sites of Explorers & Pirates.

import { rules, told } from "../api/catalog.js";
import { art } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { list } from "../lib/words.js";
import { emblemShape, nameOf, paint } from "../table/colors.js";
import { at } from "./layout.js";

/** @typedef {import("./layout.js").Layout} Layout */

/** @param {string[]} cargo */
const cargoWords = (cargo) => list(cargo.map((kind) => rules.name("piece", kind))) || t("table-empty");

/**
 * Where each ship is drawn. Two on one edge lie side by side.
 * @param {Api.Game} game
 * @param {Layout} layout
 */
export function berths({ voyage }, layout) {
  const ships = voyage?.ships ?? [];
  return ships.flatMap((ship) => {
    const edge = layout.place(ship.edge ?? "");
    const here = ships.filter((other) => other.edge === ship.edge);
    const shift = (here.indexOf(ship) - (here.length - 1) / 2) * 56;
    const turn = ((edge?.angle ?? 0) * Math.PI) / 180;
    return edge
      ? { ship, where: { ...edge, x: edge.x + shift * Math.cos(turn), y: edge.y + shift * Math.sin(turn) } }
      : [];
  });
}

/**
 * @param {string[]} cargo
 * @param {number} y
 */
const load = (cargo, y, gap = 22) =>
  cargo.map((kind, index) => {
    const id = kind === "settler" || kind === "crew" ? `piece-${kind}` : `icon-${kind}`;
    return art(id, (index - (cargo.length - 1) / 2) * gap, y, 1.1);
  });

/**
 * @param {Api.Game} game
 * @param {Layout} layout
 */
export function voyageView(game, layout) {
  const { basins = [], sites = [] } = game.voyage ?? {};
  const ships = berths(game, layout).map(({ ship: { owner = 0, ship = 0, cargo = [], movesLeft = 0 }, where }) => {
    const sailing = game.decisions.some(({ seat, kind }) => seat === owner && kind === "sail");
    const name = `${rules.name("piece", "ship")} (${nameOf(game, owner)})`;
    const facts = [name, cargoWords(cargo), sailing && t("board-moves-left", { count: movesLeft })];
    return h(
      "g.piece",
      {
        key: `${owner} ${ship}`,
        style: { translate: `${where.x}px ${where.y}px` },
        "data-piece": "ship",
        ...paint(game, owner),
      },
      h("title", {}, told(rules.entry("piece", "ship"), facts.filter(Boolean).join(" · "))),
      art("piece-hold", 0, 0, 1.15),
      load(cargo, -13),
      art("piece-hull", 0, 0, 1.15),
      emblemShape(owner, 11),
      sailing &&
        h("g.moves-left", { transform: "translate(34 -30)" }, h("circle", { r: 16 }), h("text", {}, movesLeft)),
    );
  });
  const stored = basins.map(({ corner = "", cargo = [] }) => {
    const place = layout.place(corner);
    const owner = game.board?.pieces?.find((piece) => piece.place === corner)?.owner;
    const tray = h("rect.basin", { x: -28, y: 26, width: 56, height: 38, rx: 10 });
    return (
      place &&
      h("g", { transform: at(place), ...paint(game, owner) }, h("title", {}, cargoWords(cargo)), tray, load(cargo, 45))
    );
  });
  return [sites.map((site) => siteView(game, site, layout)), stored, ships];
}

/**
 * @param {Api.Game} game
 * @param {Api.Schemas["Site"]} site
 * @param {Layout} layout
 */
function siteView(game, { hex = "", face = 0, village = "", crews = [], cargo = [] }, layout) {
  const tile = layout.hexes.find((each) => each.hex === hex);
  if (!tile) return undefined;
  const lair = tile.terrain === "gold" && !tile.number;
  const name = village ? rules.name("village", village) : tile.terrain === "shoal" && rules.name("piece", "fish");
  const sign = name && `${name} ${face || ""}`;
  // The pirate ship takes the middle of a shoal.
  const y = game.board?.pieces?.some(({ place }) => place === hex) && tile.terrain === "shoal" ? -58 : -2;
  const landed = crews.map((owner, index) =>
    h("g", paint(game, owner), art("piece-crew", (index - (crews.length - 1) / 2) * 26, 62, 1.2)),
  );
  return h(
    "g.site",
    { transform: at(tile) },
    h("title", {}, told(village ? rules.entry("village", village) : rules.entry("terrain", tile.terrain))),
    lair && art("piece-lair", 0, 16, 1.2),
    sign && [h("rect", { x: -74, y: y - 16, width: 148, height: 32, rx: 12 }), h("text", { y }, sign)],
    load(cargo, 32, 26),
    landed,
  );
}
