// Artisan's factories and rows. A draft is an ordinary move whose fields are picked here.

import { icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { list, plural, words } from "../lib/words.js";
import { cardWords, entries, total } from "./cards.js";
import { matching, part, VERB } from "./moves.js";

/** @typedef {import("./turn.js").Turn} Turn */

const DRAFT = "draftTiles";
const ROBBER_ROW = 7;

/**
 * Whether the question is asked here, and so needs no dialog.
 * @param {Turn} turn
 */
export const isAskedInWorkshop = (turn) => turn.verb === DRAFT && turn.question?.field !== "count";

/** @param {Api.Cards} tiles */
const oneByOne = (tiles) => entries(tiles).flatMap(([kind, count]) => Array.from({ length: count }, () => kind));

/**
 * @param {Api.Game} game
 * @param {Turn} [turn]
 */
export function factoriesView({ workshop }, turn) {
  if (!workshop) return undefined;

  /**
   * @param {number | undefined} factory unset for the centre
   * @param {string} color
   * @param {Api.Cards} tiles
   */
  const picker = (factory, color, tiles) => {
    const source = [part("factory", factory), part("color", color)];
    // A field that no listed draft sets, as when the factories are empty, is not asked for.
    const asked = source.filter(({ field }) => turn?.moves.some(({ args }) => field in args));
    const legal = turn !== undefined && matching(turn.moves, [part(VERB, DRAFT), ...asked]).length > 0;
    const where = factory === undefined ? "the centre" : `factory ${factory + 1}`;
    return {
      "data-kind": color,
      "data-verb": DRAFT,
      "aria-label": `${tiles[color]} ${words(color)} from ${where}`,
      "aria-pressed":
        legal && turn.begun && asked.every(({ key }) => turn.answers.some((answer) => answer.key === key)),
      disabled: !legal,
      onclick: () => turn?.begin(DRAFT, ...asked),
    };
  };

  const factories = workshop.factories?.map(({ tiles = {} }, factory) =>
    h(
      ".factory",
      {},
      oneByOne(tiles).map((color, index, all) =>
        h("button.tile", { ...picker(factory, color, tiles), tabindex: all.indexOf(color) < index && -1 }, icon(color)),
      ),
    ),
  );
  const center = workshop.center ?? {};
  const heaps = entries(center).map(([color, count]) =>
    h("button.tile.heap", { key: color, ...picker(undefined, color, center) }, icon(color), count),
  );
  return h(
    "section.factories",
    { "aria-label": "Factories" },
    factories,
    h(".centre-tiles", {}, h("small", {}, "Centre"), heaps),
  );
}

/**
 * @param {Api.Game} game
 * @param {number} seat
 */
const rowsOf = ({ workshop }, seat) =>
  (workshop?.rows ?? [])
    .filter((row) => row.seat === seat)
    .map(({ number = 0, tiles = {}, activated = [], completed = false }) => ({ number, tiles, activated, completed }));

/** @param {ReturnType<typeof rowsOf>[number]} row */
function rowWords({ number, tiles, activated, completed }) {
  const state = activated.length > 0 ? `, produces ${list(activated.map(words))}` : completed ? ", completed" : "";
  return `Row ${number}: ${cardWords(tiles) || "empty"}${state}`;
}

/**
 * A row stands upright, with a cell for each tile that it holds. Under it is what it produces.
 * @param {ReturnType<typeof rowsOf>[number]} row
 */
function silo({ number, tiles, activated, completed }) {
  const kinds = oneByOne(tiles);
  const cells = Array.from({ length: number }, (_, index) => h("i", { "data-kind": kinds[index] }));
  const yields = number === ROBBER_ROW ? icon("robber") : activated.map(icon);
  return [
    h("span.cells", {}, cells),
    h("b", {}, number),
    h("span.yields", { class: completed && "completed" }, yields),
  ];
}

/**
 * A seat's rows, in small.
 * @param {Api.Game} game
 * @param {number} seat
 */
export function seatRows(game, seat) {
  const rows = rowsOf(game, seat).map((row) =>
    h("span.silo", { role: "img", title: rowWords(row), "aria-label": rowWords(row) }, silo(row)),
  );
  return rows.length > 0 && h(".silos.small", {}, rows);
}

/**
 * The viewer's own rows, which take the drafted tiles.
 * @param {Api.Game} game
 * @param {Turn} [turn]
 */
export function ownRows(game, turn) {
  if (!game.workshop || !game.you) return undefined;
  const answers = turn?.begun && turn.question?.field === "row" ? turn.question.answers : [];
  const [draft] = (answers.length > 0 && turn?.candidates.flatMap(({ action }) => action.draftTiles ?? [])) || [];
  const source = draft?.factory === undefined ? game.workshop.center : game.workshop.factories?.[draft.factory]?.tiles;
  const taken = source?.[draft?.color ?? ""] ?? 0;

  /** @param {number | undefined} number unset for the hand */
  const picker = (number) => {
    const answer = answers.find(({ value }) => value === number);
    return { disabled: !answer, onclick: () => answer && turn?.answer(answer) };
  };
  const rows = rowsOf(game, game.you.seat).map((row) => {
    const counts = turn?.candidates.flatMap(({ args }) => (args.row === row.number ? Number(args.count) : [])) ?? [];
    const spill = draft && counts.length > 0 ? taken - Math.max(...counts) : 0;
    const name = rowWords(row) + (spill > 0 ? `. ${plural(spill, "tile")} would not fit` : "");
    const [kind] = Object.keys(row.tiles);
    const note =
      spill > 0
        ? h("small.down", {}, `${spill} over`)
        : kind && h("small", {}, row.number !== ROBBER_ROW && icon(kind), total(row.tiles));
    return h("button.silo.pick", { title: name, "aria-label": name, ...picker(row.number) }, note, silo(row));
  });
  const hand = h("button.silo.pick.to-hand", picker(undefined), icon("cards"), "To hand");
  return h(".silos", { role: "group", "aria-label": "Your rows" }, rows, turn && hand);
}
