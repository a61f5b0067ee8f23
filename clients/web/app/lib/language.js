// The player's language, and the client's own texts in it. Whatever a language lacks is said in English.

import { FluentBundle, FluentResource } from "../vendor/fluent/index.js";
import { stored } from "./storage.js";

/** @typedef {Record<string, string | number | Date>} Variables */
/** @typedef {{language: string, languages: string[], layers: {language: string, text: string}[]}} Words */

const RETRY_MS = 2000;
/** Stands around a node's name while its sentence is a string. */
const SLOT = "\ufffc";

const chosen = stored("language", "");
const linked = new URLSearchParams(location.search).get("language");
if (linked) chosen.set(linked);

const words = await load([chosen.get(), ...navigator.languages].filter(Boolean).join(","));
const layers = stack(words.layers);

/** Such as "de". */
export const language = words.language;
document.documentElement.lang = language;

/** The languages that the server has, each under its own name. */
export const languages = words.languages.map((tag) => {
  const name = new Intl.DisplayNames([tag], { type: "language" }).of(tag) ?? tag;
  return { tag, name: name.charAt(0).toLocaleUpperCase(tag) + name.slice(1) };
});

/**
 * Loads the page again, since the server's words change too.
 * @param {string} tag
 */
export function setLanguage(tag) {
  chosen.set(tag);
  const address = new URL(location.href);
  address.searchParams.delete("language");
  history.replaceState(history.state, "", address);
  location.reload();
}

/**
 * A message, or a "message.attribute".
 * @param {string} key
 * @param {Variables} [variables]
 */
export function t(key, variables) {
  const [id = "", attribute] = key.split(".");
  for (const { bundle, own } of layers) {
    const message = own.has(id) ? bundle.getMessage(id) : undefined;
    const pattern = attribute ? message?.attributes[attribute] : message?.value;
    try {
      if (pattern) return bundle.formatPattern(pattern, variables);
    } catch {
      // It needs a variable or a message that there is not, so the next layer says it.
    }
  }
  console.error(`The text ${key} is missing, or lacks a variable.`);
  return key;
}

/**
 * A message as children, where some variables are nodes, such as links.
 * @param {string} key
 * @param {Record<string, Ui.Child>} variables
 * @returns {Ui.Child[]}
 */
export function tParts(key, variables) {
  const texts = Object.entries(variables).map(([name, value]) => {
    if (typeof value === "string") return [name, value.replaceAll(SLOT, "")];
    return [name, typeof value === "number" ? value : SLOT + name + SLOT];
  });
  const parts = t(key, Object.fromEntries(texts)).split(SLOT);
  return parts.map((part, index) => (index % 2 === 0 ? part : variables[part]));
}

/**
 * Nothing can be shown without them, so it asks until they come.
 * @param {string} wishes
 * @returns {Promise<Words>}
 */
async function load(wishes) {
  for (;;) {
    const response = await fetch(`/assets/words.json?${new URLSearchParams({ language: wishes })}`).catch(() => null);
    const loaded = response?.ok && (await response.json().catch(() => null));
    if (loaded) return loaded;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/**
 * The last layer comes first. Each can refer to the messages below it, and follows its own plural rules.
 * @param {Words["layers"]} texts
 */
function stack(texts) {
  const parsed = texts.map(({ language, text }) => ({ language, resource: new FluentResource(text) }));
  const bundles = parsed.map(({ language, resource }, index) => {
    // Names stand in elements of their own, which isolate them.
    const bundle = new FluentBundle(language, { useIsolating: false });
    for (const below of parsed.slice(0, index + 1)) bundle.addResource(below.resource, { allowOverrides: true });
    return { bundle, own: new Set(resource.body.map(({ id }) => id)) };
  });
  return bundles.reverse();
}
