// Creating a table. The rulesets and their options all come from the server.

import { call, ensurePlayer, loadRulesets, offered } from "../api/client.js";
import { ApiError, present, randomId } from "../api/http.js";
import { h } from "../lib/dom.js";
import { checkbox, field, form, select } from "../lib/forms.js";
import { t } from "../lib/language.js";
import { go } from "../lib/router.js";
import { capital } from "../lib/words.js";
import { botField, nameField, rulesetField, usualSeats } from "./fields.js";

/** @type {[name: string, decisionSeconds: number, reserveSeconds: number][]} */
const CLOCKS = [
  [t("new-clock-blitz"), 10, 120],
  [t("new-clock-fast"), 20, 120],
  [t("new-clock-relaxed"), 60, 600],
  [t("new-clock-slow"), 300, 1800],
  [t("new-clock-day"), 86_400, 0],
  [t("new-clock-days"), 259_200, 0],
];
const USUAL_CLOCK = CLOCKS.findIndex(([, seconds]) => seconds === 300);

/**
 * @param {Ui.Route} route
 * @returns {Promise<Ui.Page>}
 */
export async function newPage({ query }) {
  await loadRulesets();
  const mapId = query.get("map") ?? undefined;
  const map = mapId ? present((await call("get", "/v1/maps/{id}", { path: { id: mapId } })).map) : undefined;
  const rulesets = map
    ? offered.rulesets.filter(({ takesMaps }) => takesMaps).map((one) => onMap(one, map))
    : offered.rulesets;
  let ruleset = present(rulesets.find(({ id }) => id === map?.ruleset) ?? rulesets[0]);
  let players = usualSeats(ruleset);
  /** @type {Record<string, unknown>} Only what the player changed, since a default can depend on the seats. */
  let options = {};

  /**
   * @param {(name: string) => string} read
   * @param {HTMLFormElement} element
   */
  async function create(read, element) {
    await ensurePlayer(read("name"));
    const [, decisionSeconds, reserveSeconds] = present(CLOCKS[Number(read("clock"))]);
    const bots = Array(Number(read("bots"))).fill(read("bot"));
    const clock = { decisionSeconds, reserveSeconds };
    const body = {
      ruleset: ruleset.id,
      mapId,
      players,
      options,
      bots,
      clock,
      private: read("private") !== "",
      requestId: randomId(),
    };
    try {
      await go(`/games/${present((await call("post", "/v1/games", { body })).game).id}`);
    } catch (error) {
      if (!(error instanceof ApiError && error.reason.includes("OPTION"))) throw error;
      element.querySelector("details")?.setAttribute("open", "");
      throw new Error(withOptionNames(error, ruleset));
    }
  }

  /** @param {string} id */
  function chooseRuleset(id) {
    ruleset = present(rulesets.find((one) => one.id === id));
    players = Math.min(Math.max(players, ruleset.minPlayers), ruleset.maxPlayers);
    options = {};
  }

  /** @param {string} count */
  function choosePlayers(count) {
    players = Number(count);
  }

  const view = () =>
    h(
      "main.page.medium",
      {},
      form(
        "form.panel",
        create,
        h("h1", {}, t("new-title")),
        map && h("p", {}, h("a", { href: `/maps/${map.id}` }, t("maps-on", { name: map.name || t("maps-unnamed") }))),
        h(
          ".fields",
          {},
          nameField(),
          rulesetField({ value: ruleset.id, onchange: ({ target }) => chooseRuleset(target.value) }, rulesets),
          field(
            t("new-clock"),
            select(
              { name: "clock", value: USUAL_CLOCK },
              CLOCKS.map(([name], index) => [index, name]),
            ),
          ),
          field(
            t("new-seats"),
            select(
              { key: ruleset.id, value: players, onchange: ({ target }) => choosePlayers(target.value) },
              range(ruleset.minPlayers, ruleset.maxPlayers),
            ),
          ),
          field(t("new-bot-seats"), select({ name: "bots" }, range(0, players - 1))),
          botField({}),
        ),
        checkbox(t("lobby-private"), { name: "private" }, t("new-private-hint")),
        h(
          "details",
          { key: ruleset.id },
          h("summary", {}, t("new-options")),
          h(
            ".fields.options",
            {},
            ruleset.options
              .toSorted((a, b) => Number(a.type === "boolean") - Number(b.type === "boolean"))
              .map((option) => optionField(option, options)),
          ),
        ),
        h("button.primary.big", {}, t("new-create")),
      ),
    );
  return { view, title: () => t("new-title") };
}

/**
 * A ruleset with the seats and the target that a map sets.
 * @param {Api.Ruleset} ruleset
 * @param {Api.Schemas["Map"]} map
 * @returns {Api.Ruleset}
 */
function onMap(ruleset, { minPlayers, maxPlayers, settings }) {
  const options = ruleset.options.map((option) =>
    option.key === "victoryPoints" ? { ...option, default: settings?.victoryPoints ?? option.default } : option,
  );
  return { ...ruleset, minPlayers, maxPlayers, options };
}

/**
 * The server calls an option by its key, and the form by its name.
 * @param {ApiError} error
 * @param {Api.Ruleset} ruleset
 */
function withOptionNames({ reason, message }, { options }) {
  const bad = reason === "INVALID_OPTION" && options.find(({ key }) => message.includes(` ${key} `));
  if (bad) return t("new-bad-option", { name: bad.name, description: bad.description });
  return message.replace(/\p{L}+/gu, (word) => {
    const option = options.find(({ key }) => [key, capital(key)].includes(word));
    return option ? t("new-quoted", { name: option.name }) : word;
  });
}

/**
 * A browser says what is wrong with a field only if it can be seen.
 * @param {Event & {target: HTMLElement}} event
 */
const unfold = ({ target }) => target.closest("details")?.setAttribute("open", "");

/**
 * @param {number} from
 * @param {number} to
 * @returns {[number, string][]}
 */
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => [from + i, String(from + i)]);

/**
 * @param {Api.Schemas["RulesetOption"]} option
 * @param {Record<string, unknown>} chosen
 */
function optionField({ key, name, valueNames, type, description, values, min, max, default: initial }, chosen) {
  /** @type {Ui.Props["oninput"]} */
  const oninput = ({ target }) => {
    if (type === "boolean") chosen[key] = target.checked;
    else if (target.value === "") delete chosen[key];
    else chosen[key] = type === "integer" ? target.valueAsNumber : target.value;
  };
  if (type === "boolean") return checkbox(name, { checked: initial === true, oninput }, description);
  const control =
    values.length > 0
      ? select(
          { value: initial, oninput },
          values.map((value) => [value, valueNames[value] ?? value]),
        )
      : h("input", {
          type: type === "integer" ? "number" : "text",
          min,
          max,
          value: initial,
          oninput,
          oninvalid: unfold,
        });
  return field(name, control, description);
}
