// The editor's fields for all that a map settles besides its board.

import { rules } from "../api/catalog.js";
import { h } from "../lib/dom.js";
import { checkbox, field } from "../lib/forms.js";
import { t } from "../lib/language.js";
import { PRODUCERS } from "./design.js";

/** @typedef {import("./design.js").Design["settings"]} Settings */

/**
 * An empty field leaves the figure to the rules.
 * @param {string} caption
 * @param {number | undefined} value
 * @param {number | undefined} usual
 * @param {(value: number | undefined) => void} set
 */
const figure = (caption, value, usual, set) =>
  field(
    caption,
    h("input", {
      type: "number",
      min: 0,
      value,
      placeholder: usual,
      oninput: ({ target }) => set(target.value === "" ? undefined : target.valueAsNumber),
    }),
  );

/**
 * @param {Settings} settings
 * @param {import("../api/catalog.js").Catalog} catalog of the map's ruleset
 * @param {(change: Settings) => void} change
 */
export function settingFields(settings, catalog, change) {
  const hasShips = catalog.entry("piece", "ship") !== undefined;
  /** @type {(caption: string, key: "minPlayers" | "maxPlayers" | "victoryPoints" | "islandBonus") => Ui.VNode} */
  const single = (caption, key) => figure(caption, settings[key], undefined, (value) => change({ [key]: value }));

  /**
   * @param {"pieces" | "cards" | "bank"} key
   * @param {import("../api/catalog.js").Entry[]} entries
   */
  const counts = (key, entries) =>
    entries
      .filter(({ limit }) => limit)
      .map(({ id, name, limit }) =>
        figure(name, settings[key]?.[id], limit, (count) => {
          const others = Object.entries(settings[key] ?? {}).filter(([other]) => other !== id);
          change({ [key]: Object.fromEntries(count === undefined ? others : [...others, [id, count]]) });
        }),
      );
  const stack = [settings.hiddenTerrains ?? []].flat();
  const hidden = [...PRODUCERS, "desert", "sea"].map((terrain) =>
    figure(
      rules.name("terrain", terrain),
      stack.filter((each) => each === terrain).length || undefined,
      undefined,
      (count = 0) => {
        const added = Array.from({ length: Math.min(count, 240) }, () => terrain);
        change({ hiddenTerrains: [...stack.filter((each) => each !== terrain), ...added] });
      },
    ),
  );
  const hiddenNumbers = h("input", {
    value: [settings.hiddenNumbers ?? []].flat().join(" "),
    onchange: ({ target }) => change({ hiddenNumbers: target.value.match(/\d+/g)?.map(Number) }),
  });
  /** @type {(title: string, fields: Ui.Child) => Ui.VNode} */
  const folded = (title, fields) =>
    h("details", { key: title }, h("summary", {}, title), h(".fields.options", {}, fields));
  return [
    h(
      ".fields",
      {},
      single(t("maps-target"), "victoryPoints"),
      hasShips && single(t("maps-island-bonus"), "islandBonus"),
      single(t("maps-fewest"), "minPlayers"),
      single(t("maps-most"), "maxPlayers"),
    ),
    checkbox(t("maps-shuffle-harbors"), {
      checked: settings.shuffleHarbors === true,
      onchange: ({ target }) => change({ shuffleHarbors: target.checked }),
    }),
    folded(
      t("maps-pieces"),
      counts(
        "pieces",
        catalog.all("piece").filter(({ traits }) => !traits.includes("marker")),
      ),
    ),
    folded(t("maps-cards"), [counts("cards", catalog.all("card")), counts("bank", catalog.all("good", "card"))]),
    hasShips && folded(t("maps-stacks"), [hidden, field(t("maps-numbers"), hiddenNumbers)]),
  ];
}
