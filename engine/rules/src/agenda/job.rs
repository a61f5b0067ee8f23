use super::words::as_words;
use crate::Seat;
use crate::modules::{artisan, base, explorers, fishermen, harvest, knights, seafarers, variants};
use crate::referee::Play;

/// Declares each automatic step with its stored name and the function that performs it.
macro_rules! jobs {
    ($($Job:ident $({ $($field:ident: $Type:ty),* })? = $name:literal => $run:path;)+) => {
        /// A step that needs nobody's decision.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Job {
            $($Job $({ $($field: $Type),* })?,)+
        }

        as_words!(Job { $($Job $({ $($field),* })? = $name,)+ });

        impl Job {
            #[inline]
            pub(crate) fn run(self, play: &mut Play<'_>, seat: Seat) {
                match self {
                    $(Self::$Job $({ $($field),* })? => $run(play, seat $($(, $field)*)?),)+
                }
            }
        }
    };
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
}
