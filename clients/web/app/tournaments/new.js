// Creating a tournament.

import { call, ensurePlayer, loadRulesets, offered } from "../api/client.js";
import { present, randomId } from "../api/http.js";
import { h } from "../lib/dom.js";
import { checkbox, field, form, select } from "../lib/forms.js";
import { t } from "../lib/language.js";
import { go } from "../lib/router.js";
import { nameField, rulesetField } from "../pages/fields.js";
import { blameOptions, chosenTerms, clockField, onMap, optionsPanel, spectatorFields } from "../pages/terms.js";

const USUAL_SECONDS = 60;

/**
 * @param {Ui.Route} route
 * @returns {Promise<Ui.Page>}
 */
export async function newTournamentPage({ query }) {
  await loadRulesets();
  const mapId = query.get("map") ?? undefined;
  const map = mapId ? present((await call("get", "/v1/maps/{id}", { path: { id: mapId } })).map) : undefined;
  const rulesets = map
    ? offered.rulesets.filter(({ takesMaps }) => takesMaps).map((one) => onMap(one, map))
    : offered.rulesets;
  const usual = present(rulesets.find(({ id }) => id === map?.ruleset) ?? rulesets[0]);
  /** @type {{format: string, ruleset: Api.Ruleset, options: Record<string, unknown>}} */
  const chosen = { format: "championship", ruleset: usual, options: {} };

  /**
   * @param {(name: string) => string} read
   * @param {HTMLFormElement} element
   */
  async function create(read, element) {
    await ensurePlayer(read("name"));
    const body = {
      ...chosenTerms(read),
      name: read("title"),
      format: chosen.format,
      ruleset: chosen.ruleset.id,
      options: chosen.options,
      mapId,
      rounds: Number(read("rounds")),
      durationSeconds: Number(read("minutes")) * 60,
      breakSeconds: Number(read("break")),
      confirmSeconds: Number(read("confirm")),
      startTime: read("start") ? new Date(read("start")).toISOString() : undefined,
      requestId: randomId(),
    };
    const { tournament } = await call("post", "/v1/tournaments", { body }).catch(blameOptions(element, chosen.ruleset));
    await go(`/tournaments/${present(tournament).id}`);
  }

  /** @type {Ui.Props["onchange"]} */
  const chooseRuleset = ({ target }) =>
    Object.assign(chosen, { ruleset: rulesets.find(({ id }) => id === target.value), options: {} });
  const formats = ["championship", "arena"].map(
    (format) => /** @type {const} */ ([format, t(`tournaments-${format}`)]),
  );
  const view = () =>
    h(
      "main.page.medium",
      {},
      form(
        "form.panel",
        create,
        h("h1", {}, t("tournaments-new")),
        map && h("p", {}, h("a", { href: `/maps/${map.id}` }, t("maps-on", { name: map.name || t("maps-unnamed") }))),
        h(
          ".fields",
          {},
          field(
            t("tournaments-name"),
            h("input", { name: "title", required: true, maxlength: 40, autocomplete: "off" }),
          ),
          nameField(),
          field(
            t("tournaments-format"),
            select({ onchange: ({ target }) => Object.assign(chosen, { format: target.value }) }, formats),
          ),
          chosen.format === "arena" ? number("minutes", [1, 120, 1440]) : number("rounds", [1, 3, 10]),
          rulesetField({ value: chosen.ruleset.id, onchange: chooseRuleset }, rulesets),
          clockField(USUAL_SECONDS),
          number("break", [0, chosen.format === "arena" ? 10 : 60, 604_800]),
          number("confirm", [1, 60, 604_800]),
          field(
            t("tournaments-start-time"),
            h("input", { name: "start", type: "datetime-local" }),
            t("tournaments-start-hint"),
          ),
        ),
        h("p.muted", {}, t(`tournaments-${chosen.format}.about`)),
        checkbox(t("tournaments-private"), { name: "private" }, t("new-private-hint")),
        optionsPanel(chosen.ruleset, chosen.options, spectatorFields()),
        h("button.primary.big", {}, t("tournaments-create")),
      ),
    );
  return { view, title: () => t("tournaments-new") };
}

/**
 * @param {string} name
 * @param {[min: number, usual: number, max: number]} range
 */
const number = (name, [min, value, max]) =>
  field(t(`tournaments-${name}`), h("input", { key: name, name, type: "number", required: true, min, max, value }));
