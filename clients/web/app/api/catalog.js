// What the server says about a game's rules. All names, texts and numbers of a ruleset come from here.

import { call } from "./client.js";

/** @typedef {Api.Schemas["CatalogEntry"]} Entry */
/** @typedef {{ruleset: string, seats: {length: number}, options?: object, terms?: {mapId?: string}}} Rules */

/** Where an id of unknown type is looked for first. */
const LIKELIEST_TYPES = ["good", "piece", "card", "tally", "terrain", "award"];

export class Catalog {
  /** @type {Entry[]} */
  #entries;
  /** @type {Map<string, Entry[]>} */
  #byId;

  /** @param {Partial<Api.Schemas["GetCatalogResponse"]>} reply */
  constructor({ name = "", guide = [], wares = [], entries = [], terms = [] }) {
    this.title = name;
    this.guide = guide;
    this.wares = wares;
    this.#entries = [...entries, ...terms];
    this.#byId = Map.groupBy(this.#entries, ({ id }) => id);
  }

  /**
   * @param {string} type
   * @param {string} id
   */
  entry(type, id) {
    return this.#byId.get(id)?.find((entry) => entry.type === type);
  }

  /**
   * @param {string} type
   * @param {string} id
   */
  name(type, id) {
    return this.entry(type, id)?.name || id;
  }

  /**
   * @param {string} type
   * @param {string} id
   */
  about(type, id) {
    return this.entry(type, id)?.description ?? "";
  }

  /**
   * @param {string} type
   * @param {string} id
   * @param {string} trait
   */
  is(type, id, trait) {
    return this.entry(type, id)?.traits.includes(trait) ?? false;
  }

  /**
   * @param {string} type
   * @param {string} [trait]
   */
  all(type, trait) {
    return this.#entries.filter((entry) => entry.type === type && (!trait || entry.traits.includes(trait)));
  }

  /** @param {string} id */
  find(id) {
    return LIKELIEST_TYPES.map((type) => this.entry(type, id)).find(Boolean) ?? this.#byId.get(id)?.[0];
  }

  /**
   * Where a word comes in the catalogue's order.
   * @param {string} id
   */
  rank(id) {
    const entry = this.find(id);
    return entry ? this.#entries.indexOf(entry) : this.#entries.length;
  }

  /**
   * The entry that a part of a score names.
   * @param {string} id
   */
  source(id) {
    return this.#byId.get(id)?.find(({ scores }) => scores);
  }

  /**
   * @param {string} action
   * @param {string} field
   * @param {unknown} value
   */
  form(action, field, value) {
    return this.entry("action", action)?.forms.find((form) => form.field === field && form.value === String(value));
  }
}

/**
 * A tooltip: a heading, and under it what the entry is.
 * @param {Entry | undefined} entry
 */
export const told = (entry, heading = entry?.name) => [heading, entry?.description].filter(Boolean).join("\n");

const EMPTY = new Catalog({});
/** @type {Map<string, Catalog>} */
const byRules = new Map();

/** The catalogue of the game on show. */
export let rules = EMPTY;

/** @param {Rules} game */
const keyOf = ({ ruleset, seats, options = {}, terms }) =>
  JSON.stringify([ruleset, seats.length, options, terms?.mapId ?? ""]);

/** @param {Rules} game */
export const hasCatalog = (game) => byRules.has(keyOf(game));

/** @param {Rules} game */
export async function loadCatalog(game) {
  const query = { players: game.seats.length, options: JSON.stringify(game.options ?? {}), mapId: game.terms?.mapId };
  const catalog =
    byRules.get(keyOf(game)) ??
    new Catalog(await call("get", "/v1/rulesets/{id}/catalog", { path: { id: game.ruleset }, query }));
  byRules.set(keyOf(game), catalog);
  return catalog;
}

/**
 * A page calls this before it draws a game whose catalogue it has loaded.
 * @param {Rules} game
 */
export function useRules(game) {
  rules = byRules.get(keyOf(game)) ?? EMPTY;
}

/**
 * The name of a good, piece, card, tally, terrain or award.
 * @param {string} id
 */
export const called = (id) => rules.find(id)?.name ?? id;
