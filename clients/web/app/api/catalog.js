// What the server says about a game's rules. All names, texts and numbers of a ruleset come from here.

import { call } from "./client.js";

/** @typedef {Api.Schemas["CatalogEntry"]} Entry */
/** @typedef {{ruleset: string, seats: {length: number}, options?: object}} Rules */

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

const EMPTY = new Catalog({});
/** @type {Map<string, Catalog>} */
const byRules = new Map();
/** @type {WeakMap<Rules, Catalog>} One drawing asks many times. */
const byGame = new WeakMap();

/** @param {Rules} game */
const keyOf = ({ ruleset, seats, options = {} }) => JSON.stringify([ruleset, seats.length, options]);

/** @param {Rules} game */
export async function loadCatalog(game) {
  if (!byRules.has(keyOf(game))) {
    const query = { players: game.seats.length, options: JSON.stringify(game.options ?? {}) };
    const reply = await call("get", "/v1/rulesets/{id}/catalog", { path: { id: game.ruleset }, query });
    byRules.set(keyOf(game), new Catalog(reply));
  }
  return catalogOf(game);
}

/**
 * It is empty until `loadCatalog` has had a game with the same rules, seats and options.
 * @param {Rules} game
 */
export function catalogOf(game) {
  const catalog = byGame.get(game) ?? byRules.get(keyOf(game));
  if (catalog) byGame.set(game, catalog);
  return catalog ?? EMPTY;
}
