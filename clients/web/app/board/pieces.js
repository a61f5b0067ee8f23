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
 * @property {boolean} [lies] along its edge
 * @property {boolean} [roams] so that it glides from place to place, and keeps clear of whatever stands there
 * @property {string} [deck] the track whose colour it has
 */

/** @type {Record<string, Look>} */
const LOOKS = {
  road: { layer: 0, emblem: 0, lies: true },
  plaza_road: { layer: 0, emblem: 0, lies: true },
  bridge: { layer: 0, emblem: -6, lies: true },
  camel: { layer: 1, offset: [0, -6] },
  rider: { emblem: 5 },
  strong_rider: { art: "rider", emblem: -5 },
  mighty_rider: { art: "rider", emblem: -5 },
  wagon: { layer: 4, emblem: -8, roams: true },
  wonder: { layer: 3, emblem: false, offset: [22, -26] },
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
      // A piece that keeps its element when it moves glides there.
      const glides = LOOKS[piece.piece]?.roams || (place.kind === "hex" && piece.piece !== "barbarian");
      return h(
        "g.piece",
        {
          key: `${piece.piece} ${glides ? piece.owner : piece.place}`,
          class: fresh.has(piece.place) && "fresh",
          style: { translate: `${place.x + dx}px ${place.y + dy}px` },
          "data-piece": piece.piece,
          "data-marks": piece.marks.join(" "),
          ...paint(game, piece.owner),
        },
        h("title", {}, title),
        figure(piece.piece, place.angle, piece.owner, piece.marks),
        piece.piece === "camel" && heading(place, piece.marks.includes("northward")),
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
  if (LOOKS[piece.piece]?.roams) {
    const turn = ((piece.owner ?? 0) + 0.5) * (Math.PI / 2);
    return [Math.round(Math.cos(turn) * 36), Math.round(Math.sin(turn) * 36)];
  }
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
 * An arrow along an edge, towards its northern or its southern end.
 * @param {import("./layout.js").Place} edge
 * @param {boolean} northward
 */
export function heading({ x, y, ends }, northward) {
  const head = ends.find((end) => end.y < y === northward);
  const turn = head ? (Math.atan2(head.y - y, head.x - x) * 180) / Math.PI : 0;
  return h("path.heading-arrow", { d: "M23-8l13 8-13 8z", transform: `rotate(${Math.round(turn)})` });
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
  const road = look.lies;
  const turn = road ? angle + (marks.includes("damaged") ? 90 : 0) : 0;
  const emblem = owner !== undefined && look.emblem !== false;
  const rank =
    rules.is("piece", kind, "knight") || look.art === "rider" ? (rules.entry("piece", kind)?.strength ?? 0) : 0;
  return h(
    "g.figure",
    { "data-deck": look.deck, class: !road && "tall" },
    marks.includes("active") && h("circle.halo", { r: 31 }),
    h("g", { transform: `rotate(${turn})` }, art(id)),
    marks.includes("warship") && h("path.pennant", { d: "M-1-42l20 6-20 7z" }),
    emblem && emblemShape(owner, Number(look.emblem ?? 8), road ? 0.72 : 0.95),
    Array.from({ length: rank }, (_, i) => h("rect.rank", { x: (i - rank / 2) * 8 + 1.5, y: 3, width: 5, height: 10 })),
  );
}
