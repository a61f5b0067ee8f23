// The controls for what a game is played under, which tables and tournaments share.

import { ApiError, present } from "../api/http.js";
import { h } from "../lib/dom.js";
import { checkbox, field, select } from "../lib/forms.js";
import { t } from "../lib/language.js";
import { capital, duration } from "../lib/words.js";

/** @typedef {(name: string) => string} Read */

/** @type {[name: string, decisionSeconds: number, reserveSeconds: number][]} */
const CLOCKS = [
  [t("new-clock-blitz"), 10, 120],
  [t("new-clock-fast"), 20, 120],
  [t("new-clock-relaxed"), 60, 600],
  [t("new-clock-slow"), 300, 1800],
  [t("new-clock-day"), 86_400, 0],
  [t("new-clock-days"), 259_200, 0],
];
const DELAYS = [30, 120, 600, 1800];

/** @param {number} usualSeconds for each decision */
export const clockField = (usualSeconds) =>
  field(
    t("new-clock"),
    select(
      { name: "clock", value: CLOCKS.findIndex(([, seconds]) => seconds === usualSeconds) },
      CLOCKS.map(([name], index) => [index, name]),
    ),
  );

export const spectatorFields = () => [
  field(
    t("new-delay"),
    select({ name: "delay" }, [
      [0, t("new-delay-none")],
      ...DELAYS.map((seconds) => /** @type {const} */ ([seconds, duration(seconds)])),
    ]),
  ),
  checkbox(t("new-open-hands"), { name: "openHands" }, t("new-open-hands-hint")),
];

/** @param {Read} read a form with the fields above */
export function chosenTerms(read) {
  const [, decisionSeconds, reserveSeconds] = present(CLOCKS[Number(read("clock"))]);
  const [spectatorDelaySeconds, openHands] = [Number(read("delay")), read("openHands") !== ""];
  if (openHands && !spectatorDelaySeconds) throw new Error(t("new-open-hands-need-delay"));
  return {
    clock: { decisionSeconds, reserveSeconds },
    private: read("private") !== "",
    spectatorDelaySeconds,
    openHands,
  };
}

/** @param {{spectatorDelaySeconds?: number, openHands?: boolean, takebacks?: boolean} | undefined} terms */
export function termsWords({ spectatorDelaySeconds, openHands, takebacks } = {}) {
  const delay =
    spectatorDelaySeconds &&
    t(openHands ? "lobby-open-hands" : "lobby-delay", { time: duration(spectatorDelaySeconds) });
  return [takebacks && t("new-takebacks"), delay].filter((words) => typeof words === "string");
}

/**
 * @param {Api.Ruleset} ruleset
 * @param {Record<string, unknown>} chosen gets what the player changes
 * @param {Ui.Child[]} more
 */
export const optionsPanel = (ruleset, chosen, ...more) =>
  h(
    "details",
    { key: ruleset.id },
    h("summary", {}, t("new-options")),
    h(
      ".fields.options",
      {},
      ruleset.options
        .toSorted((a, b) => Number(a.type === "boolean") - Number(b.type === "boolean"))
        .map((option) => optionField(option, chosen)),
      more,
    ),
  );

/**
 * Opens the options if the server has refused one, and names it as the form does.
 * @param {HTMLFormElement} form
 * @param {Api.Ruleset} ruleset
 * @returns {(error: unknown) => never}
 */
export const blameOptions = (form, ruleset) => (error) => {
  if (!(error instanceof ApiError && error.reason.includes("OPTION"))) throw error;
  form.querySelector("details")?.setAttribute("open", "");
  throw new Error(withOptionNames(error, ruleset));
};

/**
 * A ruleset with the seats and the target that a map sets.
 * @param {Api.Ruleset} ruleset
 * @param {Api.Schemas["Map"]} map
 * @returns {Api.Ruleset}
 */
export function onMap(ruleset, { minPlayers, maxPlayers, settings }) {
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
