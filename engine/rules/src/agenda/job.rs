use super::words::as_words;
use crate::Seat;
use crate::modules::{base, knights, seafarers};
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
    RerollEarlySeven = "reroll_early_seven" => knights::event_die::reroll_early_seven;
    ThrowEventDie = "throw_event_die" => knights::event_die::throw;
    LimitProgressCards = "limit_progress_cards" => knights::progress::limit_off_turn;
    FightBarbarians = "fight_barbarians" => knights::barbarians::fight;
    EndAttack = "end_attack" => knights::barbarians::end_attack;
    WakeRobber = "wake_robber" => knights::barbarians::wake_robber;
    RunAqueducts = "run_aqueducts" => knights::improvements::run_aqueducts;

    PayStartingGold = "pay_starting_gold" => seafarers::gold::pay_starting;
    ProduceGold = "produce_gold" => seafarers::gold::produce;
}
