// The move in the making: what the player has picked so far, and what is asked next.

import { rules } from "../api/catalog.js";
import { t } from "../lib/language.js";
import { list } from "../lib/words.js";
import { firstPlace, matching, movesOf, nextQuestion, part, VERB } from "./moves.js";

/** @typedef {import("./moves.js").Part} Part */
/** @typedef {import("./moves.js").Move} Move */
/**
 * How a control begins a move, and what it has shown of the cost.
 * @typedef {{verb: string, parts?: Part[], price?: Api.Cards, card?: string}} Opening
 */

/** These have a control of their own, wherever they are legal. */
const TRADING = new Set(["tradeWithBank", "offerTrade", "acceptOffer", "declineOffer", "withdrawOffer"]);

export class Turn {
  /** @type {Part[]} */
  #answers = [];
  /** @type {Api.Game | undefined} */
  #source;
  /** @type {Move[]} */
  #moves = [];
  /** @type {Opening | undefined} */
  #opening;
  /** @type {{move: Move, preview: Api.Schemas["Preview"]} | undefined} A move that waits for a yes to its cost. */
  proposal;
  /** On a touch screen, the place that has had its first tap. */
  tapped = "";
  /** @type {Api.Cards} What is picked in the card dialog. */
  picked = {};
  /** @type {import("./trade.js").Draft | undefined} It outlasts every other move but the end of the turn. */
  trade;

  /** @param {import("../api/feed.js").Feed} feed */
  constructor(feed) {
    this.feed = feed;
  }

  get game() {
    return this.feed.game;
  }

  get moves() {
    if (this.#source !== this.game) {
      const same =
        this.#source?.you?.decisionId === this.game.you?.decisionId &&
        this.#source?.activeSeat === this.game.activeSeat;
      this.#source = this.game;
      this.#moves = movesOf(this.game.you?.legalActions ?? []);
      if (!same || matching(this.#moves, this.#answers).length === 0) this.cancel();
    }
    return this.#moves;
  }

  /** The legal kinds of action, apart from trading. */
  get verbs() {
    return [...new Set(this.moves.map(({ verb }) => verb))].filter((verb) => !TRADING.has(verb));
  }

  /** Whether the player has begun a move, and can back out of it. */
  get begun() {
    return this.#answers.length > 0 || this.tapped !== "";
  }

  /** When only one kind of action will do, it counts as chosen. */
  get answers() {
    const [only, ...others] = this.verbs.filter((verb) => verb !== "pass");
    return only && others.length === 0 && this.#isForced(only) ? [part(VERB, only), ...this.#answers] : this.#answers;
  }

  /** @param {string} verb */
  #isForced(verb) {
    const awaited = this.game.you?.decisionId !== undefined;
    return awaited && this.moves.some((move) => move.verb === verb && move.parts.length > 1);
  }

  get candidates() {
    const { answers } = this;
    const unnamed = !answers.some(({ field }) => field === VERB);
    return matching(this.moves, answers).filter((move) => !unnamed || this.#isAmbient(move));
  }

  /**
   * A card is played from the hand, and cargo is never thrown away by a stray click. Any other move
   * can begin with a click on the board.
   * @param {Move} move
   */
  #isAmbient(move) {
    return !/^(play|jettison)/.test(move.verb) && !TRADING.has(move.verb);
  }

  /** The kind of action being made, once there is no doubt. */
  get verb() {
    const verbs = new Set(this.candidates.map(({ verb }) => verb));
    return this.answers.length > 0 && verbs.size === 1 ? [...verbs][0] : undefined;
  }

  /** The constraint on the cards to pick, if the action has too many forms to list. */
  get choice() {
    const { verb } = this;
    const choice = this.game.you?.choices.find(({ action, count }) => action === verb && count !== undefined);
    return choice && { ...choice, count: choice.count ?? 0 };
  }

  /** @returns {import("./moves.js").Question | undefined} */
  get question() {
    const { answers, candidates } = this;
    if (answers.length === 0 || this.choice) return undefined;
    return nextQuestion(candidates, answers) ?? this.#confirmation(candidates[0]);
  }

  /**
   * A question with one answer, where the player has yet to see what the move is: it is forced, or
   * they have clicked a piece with no word of what that does.
   * @param {Move | undefined} move
   */
  #confirmation(move) {
    const unnamed = this.#answers.length === 1 && !this.#answers[0]?.field && this.can("endTurn");
    const [verb, detail] = move?.parts ?? [];
    const plain = move && (move.verb.startsWith("build") || isPreviewed(move));
    const answer = this.#answers.length === 0 ? detail : unnamed && !plain && verb;
    return answer ? { field: answer.field, answers: [answer] } : undefined;
  }

  /** @param {string} verb */
  can(verb) {
    return this.moves.some((move) => move.verb === verb) || this.choiceFor(verb) !== undefined;
  }

  /** @param {string} verb */
  choiceFor(verb) {
    return this.game.you?.choices.find(({ action }) => action === verb);
  }

  /** @returns {import("../board/spots.js").Spot[]} */
  get spots() {
    const { candidates, question } = this;
    const firsts = new Set(candidates.map((move) => firstPlace(move)?.place));
    const unnamed = [...firsts].map((place) => ({ ...part("", place), place }));
    const open = this.answers.length > 0 ? (question?.answers ?? []) : unnamed;
    return open.flatMap((answer) => {
      const { place } = answer;
      if (!place) return [];
      const verbs = [...new Set(matching(candidates, [answer]).map(({ verb }) => verb))];
      const pick = (/** @type {boolean} */ byTouch) => {
        // A fingertip is wider than a road, so a tap is shown before it counts.
        if (!byTouch || this.tapped === place) return this.answer(answer);
        this.tapped = place;
        return undefined;
      };
      const names = verbs.map((verb) => rules.name("action", verb));
      return { place, verbs, pick, marked: this.tapped === place, label: list(names, "disjunction") };
    });
  }

  /**
   * Why a control can begin no move now, in the server's words.
   * @param {Opening} opening
   */
  whyNot(opening) {
    const { verb, parts: [form] = [] } = opening;
    if (matching(this.moves, answersOf(opening)).length > 0 || this.choiceFor(verb)) return undefined;
    const { unavailable = [], unavailableForms = [] } = this.game.you ?? {};
    const forms = unavailableForms.filter(({ field, value }) => field === form?.field && value === form.value);
    return [...forms, ...unavailable].find(({ action }) => action === verb)?.message ?? t("table-not-now");
  }

  /**
   * Whether this is the move in the making.
   * @param {Opening} opening
   */
  isAt(opening) {
    return answersOf(opening).every(({ key }) => this.#answers.some((answer) => answer.key === key));
  }

  /**
   * Begins a move afresh, or backs out of it if it is the one in the making.
   * @param {Opening} opening
   */
  begin(opening) {
    const again = this.isAt(opening);
    this.cancel();
    if (again) return undefined;
    this.#opening = opening;
    return this.answer(...answersOf(opening));
  }

  /** @param {Part[]} answers */
  answer(...answers) {
    if (!this.feed.ready) return undefined;
    this.#answers = [...this.#answers, ...answers];
    this.tapped = "";
    const [move] = this.candidates;
    if (!move || this.choice || this.question) return undefined;
    return isPreviewed(move) ? this.#propose(move) : this.send(move.action);
  }

  /** @param {Move} move */
  async #propose(move) {
    const answers = this.#answers;
    const preview = await this.feed.preview(move.action).catch((error) => {
      this.cancel();
      throw error;
    });
    // The player has backed out meanwhile, or the game has gone on.
    if (answers !== this.#answers) return;
    if (surprises(preview, this.#opening)) this.proposal = { move, preview };
    else await this.send(move.action);
  }

  /** @param {Api.Action} action */
  async send(action) {
    if (this.feed.sending) return;
    try {
      await this.feed.send(action);
    } finally {
      [this.#answers, this.proposal] = [[], undefined];
    }
    this.cancel();
    if (action.offerTrade || action.tradeWithBank || action.endTurn) this.trade = undefined;
  }

  cancel() {
    this.#answers = [];
    this.tapped = "";
    this.picked = {};
    [this.#opening, this.proposal] = [undefined, undefined];
  }
}

/** @param {Opening} opening */
const answersOf = ({ verb, parts = [] }) => [part(VERB, verb), ...parts];

/** @param {Move} move */
const isPreviewed = ({ verb }) => rules.is("action", verb, "preview");

/**
 * Whether a move costs more than the control that began it has shown.
 * @param {Api.Schemas["Preview"]} preview
 * @param {Partial<Opening>} [opening]
 */
const surprises = ({ pays, loses, points }, { price = {}, card } = {}) =>
  Object.entries(pays).some(([good, count]) => count > (price[good] ?? 0)) ||
  loses.some(({ type, id }) => type !== "card" || id !== card) ||
  points < 0;
