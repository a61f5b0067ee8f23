// What stands on the map. A kind without a drawing is shown as a disc with its first letters.

import { rules, told } from "../api/catalog.js";
import { art, hasArt, initials } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { emblemShape, nameOf, paint } from "../table/colors.js";

/**
 * How a kind is drawn, where that differs from its own drawing, centred, with the emblem on it.
 * @typedef {object} Look
 * @property {string} [art]
 * @property {[number, number]} [offset]
 * @property {number} [layer] higher is nearer
 * @property {number | false} [emblem] how far below the centre it sits
 * @property {string} [deck] the track whose colour it has
 */

/** @type {Record<string, Look>} */
const LOOKS = {
  road: { layer: 0, emblem: 0 },
  ship: { layer: 1, emblem: 9 },
  wall: { layer: 3, emblem: false },
  token_wall: { layer: 3, emblem: false },
  storehouse: { layer: 3, emblem: false, offset: [-32, 14] },
  reduced_city: { art: "settlement" },
  basic_knight: { art: "knight", emblem: -7 },
  strong_knight: { art: "knight", emblem: -7 },
  mighty_knight: { art: "knight", emblem: -7 },
  science_metropolis: { art: "metropolis", deck: "science", layer: 3, emblem: false, offset: [12, -27] },
  trade_metropolis: { art: "metropolis", deck: "trade", layer: 3, emblem: false, offset: [12, -27] },
  politics_metropolis: { art: "metropolis", deck: "politics", layer: 3, emblem: false, offset: [12, -27] },
};

/** Pieces on a hex keep clear of its number. */
const HEX_SLOTS = [
  { x: -48, y: 8 },
  { x: 48, y: 8 },
  { x: 0, y: -42 },
  { x: 0, y: 62 },
];

/**
 * @param {Api.Game} game
 * @param {Api.Piece[]} all
 * @param {import("./layout.js").Layout} layout
 * @param {Set<string>} fresh the places that the last move changed
 */
export function pieces(game, all, layout, fresh) {
  const sharing = Map.groupBy(all, (piece) => piece.place);
  const layer = (/** @type {Api.Piece} */ piece) => LOOKS[piece.piece]?.layer ?? 2;
  return all
    .toSorted((a, b) => layer(a) - layer(b))
    .map((piece) => {
      const place = layout.placeOf(piece);
      const [dx, dy] = offset(piece, place, sharing.get(piece.place) ?? [], layout);
      const name =
        rules.name("piece", piece.piece) + (piece.owner === undefined ? "" : ` (${nameOf(game, piece.owner)})`);
      const marks = piece.marks.map((mark) => rules.name("mark", mark));
      const title = told(rules.entry("piece", piece.piece), [name, ...marks].join(" · "));
      return h(
        "g.piece",
        {
          // A piece on a hex keeps its element when it moves, and so glides there.
          key: `${piece.piece} ${place.kind === "hex" ? piece.owner : piece.place}`,
          class: fresh.has(piece.place) && "fresh",
          style: { translate: `${place.x + dx}px ${place.y + dy}px` },
          "data-piece": piece.piece,
          "data-marks": piece.marks.join(" "),
          ...paint(game, piece.owner),
        },
        h("title", {}, title),
        figure(piece.piece, place.angle, piece.owner, piece.marks),
      );
    });
}

/**
 * @param {Api.Piece} piece
 * @param {import("./layout.js").Place} place
 * @param {Api.Piece[]} here
 * @param {import("./layout.js").Layout} layout
 * @returns {[number, number]}
 */
function offset(piece, place, here, layout) {
  const index = here.indexOf(piece);
  if (place.kind === "hex") {
    const bare =
      here.length === 1 &&
      !layout.hexesAt(place).some(({ number, terrain }) => number || ["lake", "shoal"].includes(terrain));
    const slot = HEX_SLOTS[index % HEX_SLOTS.length];
    return bare || !slot ? [0, 6] : [slot.x, slot.y];
  }
  const known = piece.piece in LOOKS || hasArt(`piece-${piece.piece}`);
  return LOOKS[piece.piece]?.offset ?? (known ? [0, 0] : [index * 22, index * -22]);
}

/**
 * @param {string} kind
 * @param {number} angle of its edge
 * @param {number} [owner]
 * @param {string[]} [marks]
 */
export function figure(kind, angle, owner, marks = []) {
  const look = LOOKS[kind] ?? {};
  const id = `piece-${look.art ?? kind}`;
  if (!hasArt(id)) return h("g.figure", {}, hasArt(`icon-${kind}`) ? art(`icon-${kind}`, 0, 0, 1.4) : initials(kind));
  const road = kind === "road";
  const turn = road ? angle + (marks.includes("damaged") ? 90 : 0) : 0;
  const emblem = owner !== undefined && look.emblem !== false;
  const rank = rules.is("piece", kind, "knight") ? (rules.entry("piece", kind)?.strength ?? 0) : 0;
  return h(
    "g.figure",
    { "data-deck": look.deck, class: !road && "tall" },
    marks.includes("active") && h("circle.halo", { r: 31 }),
    h("g", { transform: `rotate(${turn})` }, art(id)),
    emblem && emblemShape(owner, Number(look.emblem ?? 8), road ? 0.72 : 0.95),
    Array.from({ length: rank }, (_, i) => h("rect.rank", { x: (i - rank / 2) * 8 + 1.5, y: 3, width: 5, height: 10 })),
  );
}
