// Reminders of what cards do. They are only read by people: the server says what can be played.

const FISH = "Fish buy rewards, and give no change.";

/** @type {Record<string, Record<string, string>>} */
const DECKS = {
  development: {
    knight: "Move the robber and steal a card.",
    victory_point: "A hidden point.",
    road_building: "Place two free roads.",
    year_of_plenty: "Take two resources from the bank.",
    monopoly: "Take every card of one resource from all opponents.",
  },
  fish: { one_fish: FISH, two_fish: FISH, three_fish: FISH },
  science: {
    alchemist: "Choose both dice, before you roll.",
    crane: "Buy an improvement for one commodity less.",
    engineer: "Build a free wall.",
    inventor: "Swap two numbers, other than 2, 6, 8 and 12.",
    irrigation: "Take 2 grain for each fields hex that you are on.",
    medicine: "Build a city for 2 ore and 1 grain.",
    mining: "Take 2 ore for each mountains hex that you are on.",
    printer: "A point.",
    science_road_building: "Place two free roads.",
    smith: "Promote two knights for free.",
  },
  politics: {
    bishop: "Move the robber and steal from everyone there.",
    constitution: "A point.",
    deserter: "An opponent loses a knight, and you gain one.",
    diplomat: "Remove an open road, or move one of your own.",
    intrigue: "Drive off a knight that stands on one of your roads.",
    saboteur: "Everyone with at least your points discards half.",
    spy: "See an opponent's progress cards and take one.",
    warlord: "Activate all your knights for free.",
    wedding: "Everyone with more points gives you 2 cards.",
  },
  trade: {
    commercial_harbor: "Swap a resource for a commodity with each opponent.",
    master_merchant: "Take 2 cards of your choice from a player with more points.",
    merchant: "Place the merchant, for a point and a 2:1 rate.",
    merchant_fleet: "Trade one kind at 2:1 for this turn.",
    resource_monopoly: "Take 2 of one resource from each opponent.",
    trade_monopoly: "Take 1 of one commodity from each opponent.",
  },
};

/** @param {string} card */
export const deckOf = (card) => Object.keys(DECKS).find((deck) => DECKS[deck]?.[card]) ?? "development";

/** @param {string} card */
export const cardHelp = (card) => DECKS[deckOf(card)]?.[card];

/** @type {Record<string, string>} What each track of improvements is paid in. */
export const COMMODITIES = { science: "paper", trade: "cloth", politics: "coin" };

/** @type {Record<string, string>} Wording for answers that a bare value would not explain, by verb, field and value. */
export const ANSWERS = {
  "spendFish reward robber": "Send the robber away (2 fish)",
  "spendFish reward theft": "Steal a card (3 fish)",
  "spendFish reward resource": "Take a resource (4 fish)",
  "spendFish reward road": "Build a road (5 fish)",
  "spendFish reward card": "Draw a card (7 fish)",
  "chooseWallMode token true": "It yields tokens",
  "chooseWallMode token false": "It raises my hand limit",
  "forceTrade commodities true": "Commodities too, at twice the price",
  "forceTrade commodities false": "Resources only",
  "setPreference harvest cards": "Cards",
  "setPreference harvest tokens": "Tokens where I can",
  "setPreference harvest ask": "Ask me each time",
  "setPreference swap true": "Resources in place of commodities",
  "setPreference swap false": "Keep commodities",
};
