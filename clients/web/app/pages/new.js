// Creating a table. The rulesets and their options all come from the server.

import { call, catalog, ensurePlayer, loadCatalog } from "../api/client.js";
import { present, randomId } from "../api/http.js";
import { h } from "../lib/dom.js";
import { checkbox, field, form, select } from "../lib/forms.js";
import { go } from "../lib/router.js";
import { label } from "../lib/words.js";
import { botField, nameField, rulesetById, rulesetField, usualSeats } from "./fields.js";

/** @type {[name: string, decisionSeconds: number, reserveSeconds: number][]} */
const CLOCKS = [
  ["20 s a move + 2 min", 20, 120],
  ["1 min a move + 10 min", 60, 600],
  ["5 min a move + 30 min", 300, 1800],
  ["A day a move", 86_400, 0],
  ["Three days a move", 259_200, 0],
];

/** @returns {Promise<Ui.Page>} */
export async function newPage() {
  await loadCatalog();
  let ruleset = present(catalog.rulesets[0]);
  let players = usualSeats(ruleset);
  /** @type {Record<string, unknown>} Only what the player changed, since a default can depend on the seats. */
  let options = {};

  /** @param {(name: string) => string} read */
  async function create(read) {
    await ensurePlayer(read("name"));
    const [, decisionSeconds, reserveSeconds] = present(CLOCKS[Number(read("clock"))]);
    const bots = Array(Number(read("bots"))).fill(read("bot"));
    const clock = { decisionSeconds, reserveSeconds };
    const body = {
      ruleset: ruleset.id,
      players,
      options,
      bots,
      clock,
      private: read("private") !== "",
      requestId: randomId(),
    };
    await go(`/games/${present((await call("post", "/v1/games", { body })).game).id}`);
  }

  /** @param {string} id */
  function chooseRuleset(id) {
    ruleset = present(rulesetById(id));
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
        h("h1", {}, "Create a table"),
        h(
          ".fields",
          {},
          nameField(),
          rulesetField({ onchange: ({ target }) => chooseRuleset(target.value) }),
          field(
            "Clock",
            select(
              { name: "clock", value: 2 },
              CLOCKS.map(([name], index) => [index, name]),
            ),
          ),
          field(
            "Seats",
            select(
              { key: ruleset.id, value: players, onchange: ({ target }) => choosePlayers(target.value) },
              range(ruleset.minPlayers, ruleset.maxPlayers),
            ),
          ),
          field("Seats for bots", select({ name: "bots" }, range(0, players - 1))),
          botField({}),
        ),
        checkbox("Private", { name: "private" }, "Only those who have the invite link can join or watch."),
        h(
          "details",
          { key: ruleset.id },
          h("summary", {}, "Options"),
          h(
            ".fields.options",
            {},
            ruleset.options
              .toSorted((a, b) => Number(a.type === "boolean") - Number(b.type === "boolean"))
              .map((option) => optionField(option, options)),
          ),
        ),
        h("button.primary.big", {}, "Create the table"),
      ),
    );
  return { view, title: () => "Create a table" };
}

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
function optionField({ key, type, description, values, min, max, default: initial }, chosen) {
  /** @type {Ui.Props["onchange"]} */
  const onchange = ({ target }) => {
    if (type === "boolean") chosen[key] = target.checked;
    else if (target.value === "") delete chosen[key];
    else chosen[key] = type === "integer" ? target.valueAsNumber : target.value;
  };
  if (type === "boolean") return checkbox(label(key), { checked: initial === true, onchange }, description);
  const control =
    values.length > 0
      ? select(
          { value: initial, onchange },
          values.map((value) => [value, label(value)]),
        )
      : h("input", { type: type === "integer" ? "number" : "text", min, max, value: initial, onchange });
  return field(label(key), control, description);
}
