//! The steps of the agenda: what a seat can be asked, and what the engine does unasked.

use crate::agenda::{asks, jobs};
use crate::collections::Map;
use crate::modules::{
    artisan, barbarian_attack, base, caravans, cloth, explorers, fishermen, harvest, knights, new_world,
    pirate_islands, seafarers, traders, variants,
};
use crate::{Card, Cause, Corner, Edge, Good, Piece, Place, Seat, Track};

asks! {
    SetupSettlement = "setup_settlement", "Place a starting settlement.";
    SetupRoad = "setup_road", "Place a road at the building that you have just placed.";
    Roll = "roll", "Roll the dice.";
    Act = "act", "Trade, build, or end your turn.";
    Bargain = "bargain", "You may make and answer trade offers.";
    Discard { count: u16 } = "discard", "Discard {count} of your cards.";
    MoveRobber = "move_robber", "Move the robber.";
    FreeRoad { optional: bool } = "free_road", "Place a free road.";
    TakeResources { count: u16, cause: Cause } = "take_resources", "Take resources of your choice from the bank: {count}.";
    GiveCards { to: Seat, count: u16, cause: Cause } = "give_cards", "Give seat {to} cards of your choice: {count}.";

    SpecialBuild = "special_build", "Build with the cards in your hand, or pass.";
    PairedAct = "paired_act", "Trade with the bank, build, or end your turn.";

    SetupCity = "setup_city", "Place a starting city.";
    StartingKnight = "starting_knight", "Place your starting knight.";
    Defend = "defend", "Send a knight against the barbarians, or pass.";
    Pillage = "pillage", "The barbarians have won: choose the city that you lose.";
    ChooseDeck = "choose_deck", "Draw a progress card from a deck of your choice.";
    DiscardProgress = "discard_progress", "Discard a progress card.";
    Metropolis { track: Track } = "metropolis", "Choose the city for the {track} metropolis.";
    Retreat { owner: Seat, from: Corner, knight: Piece, active: bool } = "retreat", "Move the displaced knight away.";
    ChaseRobber = "chase_robber", "Move the robber to a hex with a number.";
    Smith = "smith", "Promote a second knight free, or pass.";
    Desert { to: Seat } = "desert", "Choose the knight that deserts you.";
    Recruit { knight: Piece, active: bool } = "recruit", "Place a knight for the deserter, or pass.";
    ReplaceRoad { from: Edge } = "replace_road", "Place your road somewhere else, or pass.";
    Spy { victim: Seat } = "spy", "Take one of the progress cards of seat {victim}, or pass.";
    Plunder { victim: Seat, count: u16 } = "plunder", "Take cards of your choice from seat {victim}: {count}.";
    ReturnCommodity { to: Seat } = "return_commodity", "Give seat {to} a commodity in return for a resource.";

    ReplaceShip { from: Edge } = "replace_ship", "Place your ship somewhere else, or pass.";
    ChasePirate = "chase_pirate", "Move the pirate.";

    DamageRoad = "damage_road", "An earthquake: choose the road that it damages.";
    GiveLeft = "give_left", "Choose a card for the player on your left.";
    Assist = "assist", "Give a card to a player with fewer points.";
    Steal = "steal", "Choose a player to steal from.";
    SecondRoll = "second_roll", "Roll the dice again.";
    Neutral { piece: Piece } = "neutral", "Build a {piece} for a neutral colour.";
    GiveBack { to: Seat, commodities: bool } = "give_back", "Give seat {to} two cards in return.";
    SwapFish = "swap_fish", "You hold 7 fish tokens: swap one, or pass.";
    FishRoad = "fish_road", "Place the road that your fish paid for.";

    DeclareHarvest = "declare_harvest", "Choose the form of your harvest.";
    ReviseHarvest = "revise_harvest", "The bank is short of tokens: you may ask for cards instead.";
    Pay = "pay", "Choose the cards and tokens that pay for this.";
    StoreToken { token: Good } = "store_token", "Choose the building that stores the token.";
    WallMode { corner: Corner } = "wall_mode", "Choose whether the wall raises your hand limit or yields tokens.";
    ChaseVillain { villain: Piece } = "chase_villain", "Move the {villain} to a hex with a number.";
    Bishop = "bishop", "Make the Bishop's move.";

    MoveOrLeaveRobber = "move_or_leave_robber", "Move the robber, or pass.";
    Draft = "draft", "Take all tiles of one colour from a factory or the centre.";
    Build = "build", "Build, or pass.";

    SetupHarbor = "setup_harbor", "Place a harbour settlement on the island's east coast.";
    HomeRoad { corner: Corner } = "home_road", "Place a road at your starting building on {corner}.";
    SetupShip = "setup_ship", "Place a ship with a settler at your harbour settlement.";
    Sail = "sail", "Move your ships, or end your turn.";
    PlacePirate = "place_pirate", "Place your pirate ship.";

    Rob = "rob", "Choose a player to steal from.";

    Bid = "bid", "Bid cards for a say in where the camel goes, or pass.";
    ProposeCamel = "propose_camel", "Say where you want the camel.";
    PlaceCamel = "place_camel", "Place the camel.";

    Knighthood = "knighthood", "Place a knight at the castle.";
    SwiftKnight = "swift_knight", "Place a knight on any path.";
    Capture = "capture", "Take a barbarian prisoner.";
    Recall = "recall", "Treason: take a barbarian away.";
    Redeploy = "redeploy", "Treason: put a barbarian on another coastal hex.";
    Ride = "ride", "Move your knights, or pass.";
    Withdraw { from: Edge, rider: Piece } = "withdraw", "Move the displaced knight to a nearest free path.";

    Drive { points: u16, boosted: bool } = "drive", "Move your wagon, or pass. Movement points: {points}.";
    MoveBarbarian = "move_barbarian", "Move a barbarian.";
    Expel { from: Place, steals: bool } = "expel", "Move the barbarian to another path.";

    PlaceHarbor = "place_harbor", "Place your harbour.";
}

pub(crate) type ByAsk<T> = Map<AskKind, T, { AskKind::ALL.len() }>;

impl Ask {
    /// Its name in the API, such as `discard`.
    pub const fn name(self) -> &'static str {
        self.kind().name()
    }

    /// Whether it is a phase of the turn, which is asked again after each action until one ends it.
    /// A phase always opens, since skipping a player who can do nothing would show their hand.
    #[inline]
    pub const fn is_phase(self) -> bool {
        matches!(
            self,
            Self::Roll | Self::Act | Self::SpecialBuild | Self::PairedAct | Self::SecondRoll | Self::Build | Self::Sail
        )
    }

    /// Whether `pass` answers this one, given that it can answer its kind.
    pub(crate) const fn is_optional(self) -> bool {
        match self {
            Self::FreeRoad { optional } => optional,
            Self::TakeResources { cause, .. } => matches!(cause, Cause::Aqueduct),
            _ => true,
        }
    }

    /// The other seat that it concerns.
    pub const fn other_seat(self) -> Option<Seat> {
        match self {
            Self::GiveCards { to, .. }
            | Self::GiveBack { to, .. }
            | Self::Desert { to }
            | Self::ReturnCommodity { to } => Some(to),
            Self::Spy { victim } | Self::Plunder { victim, .. } => Some(victim),
            _ => None,
        }
    }

    /// Why the goods that it is about will move.
    pub const fn cause(self) -> Option<Cause> {
        Some(match self {
            Self::TakeResources { cause, .. } | Self::GiveCards { cause, .. } => cause,
            Self::Discard { .. } => Cause::Discard,
            Self::Plunder { .. } => Cause::MasterMerchant,
            Self::ReturnCommodity { .. } => Cause::CommercialHarbor,
            Self::GiveLeft | Self::Assist => Cause::Gift,
            Self::Steal | Self::Rob => Cause::Theft,
            Self::Bid => Cause::Bid,
            Self::GiveBack { .. } => Cause::ForcedTrade,
            Self::DeclareHarvest | Self::ReviseHarvest => Cause::Production,
            Self::Pay => Cause::Purchase,
            _ => return None,
        })
    }

    /// How many cards it is about. Where there are fewer to choose from, those will do.
    pub const fn count(self) -> Option<u16> {
        match self {
            Self::Discard { count }
            | Self::TakeResources { count, .. }
            | Self::GiveCards { count, .. }
            | Self::Plunder { count, .. } => Some(count),
            Self::ReturnCommodity { .. } | Self::GiveLeft | Self::Assist | Self::Steal | Self::Rob => Some(1),
            Self::GiveBack { .. } => Some(2),
            _ => None,
        }
    }

    /// The name of the piece, the track or the good that it is about.
    pub const fn subject(self) -> Option<&'static str> {
        match self {
            Self::Retreat { knight: piece, .. }
            | Self::Recruit { knight: piece, .. }
            | Self::Withdraw { rider: piece, .. }
            | Self::Neutral { piece }
            | Self::ChaseVillain { villain: piece } => Some(piece.name()),
            Self::Metropolis { track } => Some(track.name()),
            Self::StoreToken { token } => Some(token.name()),
            _ => None,
        }
    }

    /// Whether it shows the one who is asked the hand of `holder`.
    pub(crate) fn shows_hand(self, holder: Seat) -> bool {
        matches!(self, Self::Plunder { victim, .. } if victim == holder)
    }

    /// Whether it shows the one who is asked how many of a card `holder` has.
    pub(crate) fn shows_card(self, holder: Seat, card: Card) -> bool {
        self == Self::Spy { victim: holder } && Track::of(card).is_some()
    }

    /// The corner that the road to be placed must start at, if it names one.
    #[inline]
    pub(crate) const fn origin(self) -> Option<Corner> {
        match self {
            Self::HomeRoad { corner } => Some(corner),
            _ => None,
        }
    }

    /// The edge that the piece to be placed has just left, and may not return to.
    #[inline]
    pub(crate) const fn vacated(self) -> Option<Edge> {
        match self {
            Self::ReplaceRoad { from } | Self::ReplaceShip { from } => Some(from),
            _ => None,
        }
    }
}

jobs! {
    BeginSetupTurn = "begin_setup_turn" => base::setup::begin_turn;
    PayStartingCards = "pay_starting_cards" => base::setup::pay_starting_cards;
    PlaceBeginnerPieces = "place_beginner_pieces" => base::setup::place_beginner_pieces;
    BeginFirstTurn = "begin_first_turn" => base::turn::begin_first;
    BeginNextTurn = "begin_next_turn" => base::turn::begin_next;
    ThrowDice = "throw_dice" => base::turn::throw_dice;
    ResolveDice = "resolve_dice" => base::turn::resolve_dice;
    Produce = "produce" => base::production::produce;
    CallDiscards = "call_discards" => base::robber::call_discards;
    ReviewAwards = "review_awards" => base::awards::review;

    CallStartingKnights = "call_starting_knights" => knights::placing::call_starting_knights;
    ThrowEventDie = "throw_event_die" => knights::event_die::throw;
    LimitProgressCards = "limit_progress_cards" => knights::progress::limit_off_turn;
    FightBarbarians = "fight_barbarians" => knights::barbarians::fight;
    EndAttack = "end_attack" => knights::barbarians::end_attack;
    WakeRobber = "wake_robber" => knights::barbarians::wake_robber;
    RunAqueducts = "run_aqueducts" => knights::improvements::run_aqueducts;

    PayStartingGold = "pay_starting_gold" => seafarers::gold::pay_starting;
    ProduceGold = "produce_gold" => seafarers::gold::produce;

    RevealEventCard = "reveal_event_card" => variants::event_cards::reveal;
    ResolveEventCard = "resolve_event_card" => variants::events::resolve;
    ProduceUnlessSick = "produce_unless_sick" => variants::events::produce;
    PassGifts = "pass_gifts" => variants::events::pass_gifts;
    SeatNeutrals = "seat_neutrals" => variants::neutrals::seat;
    DealTradeTokens = "deal_trade_tokens" => variants::trade_tokens::deal;
    RollAgainOrAct = "roll_again_or_act" => variants::two_players::roll_again_or_act;

    DealFish = "deal_fish" => fishermen::catch::deal;
    CatchStartingFish = "catch_starting_fish" => fishermen::catch::catch_starting;
    Fish = "fish" => fishermen::catch::fish;
    Catch { due: u16 } = "catch" => fishermen::catch::catch;

    CallHarvest = "call_harvest" => harvest::reaping::call;
    ClaimHarvest = "claim_harvest" => harvest::reaping::claim;
    CallRevisions = "call_revisions" => harvest::reaping::call_revisions;
    PayHarvest = "pay_harvest" => harvest::reaping::pay;
    UnloadForTrade = "unload_for_trade" => harvest::paying::unload_for_trade;

    BeginRound = "begin_round" => artisan::round::begin;
    ProduceTiles = "produce_tiles" => artisan::production::produce;
    FillFactories = "fill_factories" => artisan::round::fill;
    DraftNext = "draft_next" => artisan::round::draft_next;
    BeginBuilding = "begin_building" => artisan::round::begin_building;
    EndRound = "end_round" => artisan::round::end;
    TrimHand = "trim_hand" => artisan::round::trim_hand;

    DealGold = "deal_gold" => explorers::gold::deal;
    PayGold = "pay_gold" => explorers::gold::pay;
    CallHomeRoad = "call_home_road" => explorers::setup::call_home_road;
    PlaceFirstVoyagePieces = "place_first_voyage_pieces" => explorers::setup::place_preset;
    SummonPirate = "summon_pirate" => explorers::pirate::summon;
    ResolveLairs = "resolve_lairs" => explorers::lairs::resolve_next;

    CallVote = "call_vote" => caravans::vote::call;
    CountBids = "count_bids" => caravans::vote::count_bids;
    CountProposals = "count_proposals" => caravans::vote::count_proposals;

    SeatInvaders = "seat_invaders" => barbarian_attack::coast::seat_first;
    LandInvaders = "land_invaders" => barbarian_attack::coast::land_three;
    DrawMusterCard = "draw_muster_card" => barbarian_attack::muster::draw;
    FightBattles = "fight_battles" => barbarian_attack::battle::fight_all;

    OutfitTraders = "outfit_traders" => traders::outfit;
    BeginJourney = "begin_journey" => traders::wagon::begin_journey;
    ResolveOrRevealAgain = "resolve_or_reveal_again" => traders::resolve_or_reveal_again;
    WakeHighwaymen = "wake_highwaymen" => traders::highwaymen::wake;

    FillReserve = "fill_reserve" => cloth::fill_reserve;
    PayCloth = "pay_cloth" => cloth::villages::pay;
    CountVillages = "count_villages" => cloth::villages::end_if_exhausted;

    PlaceFirstShips = "place_first_ships" => pirate_islands::line::place_first;
    ArmShip = "arm_ship" => pirate_islands::line::arm;
    SailFleet = "sail_fleet" => pirate_islands::fleet::sail;
    MeetFleet = "meet_fleet" => pirate_islands::fleet::meet;

    TurnUpHarbor = "turn_up_harbor" => new_world::turn_up_harbor;
}
