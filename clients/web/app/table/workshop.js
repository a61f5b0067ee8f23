// Artisan's factories and rows. A draft is an ordinary move whose fields are picked here.

import { called, rules, told } from "../api/catalog.js";
import { icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { unless } from "../lib/tips.js";
import { list } from "../lib/words.js";
import { cardWords, counted, entries, total } from "./cards.js";
import { part } from "./moves.js";

/** @typedef {import("./turn.js").Turn} Turn */

const DRAFT = "draftTiles";

/**
 * A row that the catalogue lists by its number takes any tiles, and produces none.
 * @param {number} number
 */
const specialRow = (number) => rules.entry("row", String(number));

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
  const centre = rules.name("site", "center");

  /**
   * @param {number | undefined} factory unset for the centre
   * @param {string} color
   * @param {Api.Cards} tiles
   */
  const picker = (factory, color, tiles) => {
    const source = [part("factory", factory), part("color", color)];
    // A field that no listed draft sets, as when the factories are empty, is not asked for.
    const asked = source.filter(({ field }) => turn?.moves.some(({ args }) => field in args));
    const opening = { verb: DRAFT, parts: asked };
    const where = factory === undefined ? centre : `${rules.name("site", "factory")} ${factory + 1}`;
    return unless(turn ? turn.whyNot(opening) : where, {
      "data-kind": color,
      "data-verb": DRAFT,
      "aria-label": `${where}: ${counted(tiles[color] ?? 0, called(color))}`,
      "aria-pressed": turn !== undefined && !turn.whyNot(opening) && turn.isAt(opening),
      onclick: () => turn?.begin(opening),
    });
  };

  const factories = workshop.factories?.map(({ tiles = {} }, factory) =>
    h(
      ".factory",
      { title: told(rules.entry("site", "factory")) },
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
    { "aria-label": rules.name("decision", "draft") },
    factories,
    h(".centre-tiles", { title: told(rules.entry("site", "center")) }, h("small", {}, centre), heaps),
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
  const yields = activated.length > 0 && t("table-row-produces", { goods: list(activated.map(called)) });
  const state = [cardWords(tiles) || t("table-empty"), yields || (completed && t("table-row-completed"))];
  return `${rules.name("row", "row")} ${number}: ${state.filter(Boolean).join(", ")}`;
}

/** @param {ReturnType<typeof rowsOf>[number]} row */
const rowTitle = (row, heading = rowWords(row)) => told(specialRow(row.number) ?? rules.entry("row", "row"), heading);

/**
 * A row stands upright, with a cell for each tile that it holds. Under it is what it produces.
 * @param {ReturnType<typeof rowsOf>[number]} row
 */
function silo({ number, tiles, activated, completed }) {
  const kinds = oneByOne(tiles);
  const cells = Array.from({ length: number }, (_, index) => h("i", { "data-kind": kinds[index] }));
  const yields = specialRow(number) ? icon("robber") : activated.map(icon);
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
    h("span.silo", { role: "img", title: rowTitle(row), "aria-label": rowWords(row) }, silo(row)),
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
    return { "aria-disabled": !answer || undefined, onclick: () => answer && turn?.answer(answer) };
  };
  const rows = rowsOf(game, game.you.seat).map((row) => {
    const counts = turn?.candidates.flatMap(({ args }) => (args.row === row.number ? Number(args.count) : [])) ?? [];
    const spill = draft && counts.length > 0 ? taken - Math.max(...counts) : 0;
    const name = rowWords(row) + (spill > 0 ? `. ${t("table-row-spill", { count: spill })}` : "");
    const [kind] = Object.keys(row.tiles);
    const note =
      spill > 0
        ? h("small.down", {}, t("table-row-spill.short", { count: spill }))
        : kind && h("small", {}, !specialRow(row.number) && icon(kind), total(row.tiles));
    return h(
      "button.silo.pick",
      { title: rowTitle(row, name), "aria-label": name, ...picker(row.number) },
      note,
      silo(row),
    );
  });
  const hand = h(
    "button.silo.pick.to-hand",
    { title: rules.about("action", DRAFT), ...picker(undefined) },
    icon("cards"),
    t("table-to-hand"),
  );
  return h(".silos", { role: "group", "aria-label": t("table-your-rows") }, rows, turn && hand);
}
