// The map editor. The draft is kept in the browser, and only the server judges it.

import { loadCatalog } from "../api/catalog.js";
import { call, ensurePlayer, loadRulesets, offered } from "../api/client.js";
import { ApiError, present, randomId } from "../api/http.js";
import { at } from "../board/layout.js";
import { art } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { saveJson } from "../lib/files.js";
import { field } from "../lib/forms.js";
import { t } from "../lib/language.js";
import { go } from "../lib/router.js";
import { stored } from "../lib/storage.js";
import { rulesetById, rulesetField } from "../pages/fields.js";
import { palette } from "./brushes.js";
import { blank, coast, designOf, island, painted } from "./design.js";
import { hexesWithin, MOST_ROOM, reach } from "./grid.js";
import { againstBots, readMap } from "./pages.js";
import { loadNames, mapPicture, useNames } from "./picture.js";
import { settingFields } from "./settings.js";

/** @typedef {import("./design.js").Design} Design */

const MOST_FILE_BYTES = 1 << 20;
const MOST_UNDONE = 200;
const draft = stored("map", /** @type {Design | undefined} */ (undefined));

/** @param {Design} design */
const roomFor = ({ board }) => Math.min(MOST_ROOM, Math.max(3, ...board.hexes.map(({ hex }) => reach(hex))));

/** @param {Design} design */
const catalogOf = ({ ruleset }) =>
  loadCatalog({ ruleset: rulesetById(ruleset) ? ruleset : "base", seats: { length: 4 } });

/**
 * @param {Ui.Route} route
 * @returns {Promise<Ui.Page>}
 */
export async function editorPage({ query }) {
  await Promise.all([loadRulesets(), loadNames()]);
  let design = draft.get() ?? island();
  let [catalog, room, requestId] = [await catalogOf(design), roomFor(design), randomId()];
  /** @type {Design[]} */
  let past = [];
  /** @type {import("./design.js").Brush} */
  let brush = { kind: "terrain", value: "forest" };
  /** @type {{text: string, isGood: boolean, place?: string} | undefined} */
  let verdict;

  /** @param {Design} next */
  async function show(next) {
    [design, verdict, requestId] = [next, undefined, randomId()];
    draft.set(design);
    room = Math.max(room, roomFor(design));
    catalog = await catalogOf(design);
  }

  /** @param {Partial<Design>} changes */
  function change(changes) {
    const next = { ...design, ...changes };
    if (JSON.stringify(next) === JSON.stringify(design)) return undefined;
    past = [...past, design].slice(-MOST_UNDONE);
    return show(next);
  }

  /**
   * Sends the draft. If it is refused, the reason stands beside the map.
   * @param {Partial<Api.Schemas["CreateMapRequest"]>} more
   */
  async function send(more) {
    await ensurePlayer();
    try {
      const map = present((await call("post", "/v1/maps", { body: { ...design, ...more } })).map);
      verdict = { text: t("maps-playable", { fewest: map.minPlayers, most: map.maxPlayers }), isGood: true };
      return map;
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 400)) throw error;
      verdict = { text: error.message, isGood: false, place: error.metadata.place };
      return undefined;
    }
  }

  async function save() {
    const map = await send({ requestId });
    if (map) await go(`/maps/${map.id}`);
  }

  /** A game keeps its map, so a trial takes none of the player's places. */
  async function tryOut() {
    const map = await send({ requestId: randomId() });
    if (!map) return;
    const game = await againstBots(map).finally(() => call("delete", "/v1/maps/{id}", { path: { id: map.id } }));
    await go(game);
  }

  /** @param {HTMLInputElement} input */
  async function upload(input) {
    const [file] = input.files ?? [];
    // Otherwise the same file could not be chosen again.
    input.value = "";
    if (!file) return;
    if (file.size > MOST_FILE_BYTES) throw new Error(t("maps-too-large"));
    const body = await new Response(file).json().catch(() => Promise.reject(new Error(t("maps-not-a-map"))));
    await ensurePlayer();
    // The server's reading mends spelling. A map that it refuses may still be worth working on.
    const checked = await call("post", "/v1/maps", { body: { ...body, validateOnly: true } }).catch(() => undefined);
    await change(designOf(checked?.map ?? body));
    await send({ validateOnly: true });
  }

  /** @param {import("../board/layout.js").Layout} layout */
  function cells(layout) {
    const onEdges = brush.kind === "harbor";
    const paintsOnward = ["terrain", "erase", "number"].includes(brush.kind);
    const places = onEdges ? coast(design.board.hexes) : layout.hexes.map(({ hex }) => hex).sort();
    const faulty = layout.place(verdict?.place ?? "");
    const targets = places.map((place) => {
      const where = present(layout.place(place));
      const paint = () => change(painted(design, brush, place));
      /** @param {PointerEvent} event */
      const onDrag = (event) => paintsOnward && event.pointerType === "mouse" && event.buttons === 1 && paint();
      return h(
        "g.cell",
        {
          key: place,
          transform: at(where),
          role: "button",
          tabindex: 0,
          "aria-label": `${place}: ${layout.describe(where)}`,
          "data-place": place,
          onclick: paint,
          onpointerdown: onDrag,
          onpointerenter: onDrag,
          onkeydown: ({ key }) => key === "Enter" && paint(),
        },
        onEdges ? h("circle", { r: 40 }) : art("hexagon"),
      );
    });
    return [targets, faulty && h("circle.fault", { r: 70, transform: at(faulty) })];
  }

  const from = query.get("from");
  if (from) {
    await change(designOf(await readMap(from)));
    history.replaceState(null, "", "/maps/new");
  }

  /** @type {(text: string, onclick: () => unknown, disabled?: boolean) => Ui.VNode} */
  const button = (text, onclick, disabled) =>
    h("button", { onclick, disabled, "data-repeats": disabled !== undefined }, text);
  const canvas = () =>
    h(
      "section.panel",
      {},
      palette(brush, catalog.entry("piece", "ship") !== undefined, (taken) => {
        brush = taken;
      }),
      mapPicture(design, hexesWithin(room), cells),
      h(
        ".row",
        {},
        button(t("maps-undo"), () => show(past.pop() ?? design), past.length === 0),
        button(t("maps-more-room"), () => room++, room === MOST_ROOM),
        button(t("maps-less-room"), () => room--, room <= roomFor(design)),
        button(t("maps-clear"), () => change({ board: blank().board, settings: {} })),
      ),
    );
  const form = () =>
    h(
      "section.panel",
      {},
      h("h1", {}, t("maps-draw")),
      field(
        t("maps-name"),
        h("input", { maxlength: 40, value: design.name, oninput: ({ target }) => change({ name: target.value }) }),
      ),
      rulesetField(
        { value: design.ruleset, onchange: ({ target }) => change({ ruleset: target.value }) },
        offered.rulesets.filter(({ takesMaps }) => takesMaps),
      ),
      h(
        ".row",
        {},
        button(t("maps-check"), () => send({ validateOnly: true })),
        button(t("maps-try"), tryOut),
        h("button.primary", { onclick: save }, t("maps-save")),
      ),
      h("p.verdict", { role: "status", class: verdict?.isGood ? "up" : "down" }, verdict?.text),
      settingFields(design.settings, catalog, (changes) => change({ settings: { ...design.settings, ...changes } })),
      h(
        ".row",
        {},
        button(t("maps-download"), () => saveJson(design.name || "map", design, 2)),
        h(
          "label.button.upload",
          {},
          t("maps-upload"),
          h("input", { type: "file", accept: ".json", onchange: ({ target }) => upload(target) }),
        ),
      ),
    );
  const view = () => {
    useNames();
    return h("main.page.atlas", {}, canvas(), form());
  };
  return { view, title: () => t("maps-draw") };
}
