use hexhall_proto::v1::action::Kind;
use hexhall_proto::{Error, v1 as pb};
use hexhall_rules::{Action, action};

use crate::field::convert;

macro_rules! actions {
    ($($Action:ident { $($field:ident),* })+) => {
        /// An action as the API writes it.
        pub fn action_to(action: &Action) -> pb::Action {
            let kind = match action {
                $(Action::$Action(action::$Action { $($field),* }) => {
                    Some(Kind::$Action(convert!(to $Action { $($field),* })))
                })+
                _ => None,
            };
            pb::Action { kind }
        }

        /// Reads an action. `resign` is the table's business, and not one of the engine's.
        #[expect(unused_variables, reason = "some actions have no fields")]
        pub fn action_from(action: &pb::Action) -> Result<Action, Error> {
            match &action.kind {
                $(Some(Kind::$Action(wire)) => Ok(convert!(from wire action::$Action { $($field),* }).into()),)+
                Some(Kind::Resign(_)) | None => {
                    Err(Error::invalid("MISSING_ACTION", r#"name one action of the game, such as {"roll": {}}"#))
                }
            }
        }
    };
}

actions! {
    Roll {}
    EndTurn {}
    Pass {}
    BuildRoad { edge }
    BuildSettlement { corner }
    BuildCity { corner }
    Discard { cards }
    MoveRobber { hex, victim }
    BuyDevelopmentCard {}
    PlayKnight {}
    PlayRoadBuilding {}
    PlayYearOfPlenty { cards }
    PlayMonopoly { resource }
    TradeWithBank { give, take }
    OfferTrade { give, take, to, counter_to }
    AcceptOffer { offer }
    DeclineOffer { offer }
    WithdrawOffer { offer }
}
