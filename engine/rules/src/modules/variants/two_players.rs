//! Catan for Two (T8 to T13, TK4). It changes nothing at a larger table.

use super::event_cards::EVENT_CARDS;
use super::{neutrals, trade_tokens};
use crate::action::Verb;
use crate::agenda::{AskKind, Job};
use crate::lists::records::Memo;
use crate::modules::fishermen;
use crate::referee::Play;
use crate::rules::Module;
use crate::{Ask, Rules, RulesError, Seat};

pub(crate) static MODULE: Module = Module { options: &[trade_tokens::ACTIONS_PER_TURN], install };

fn install(rules: &mut Rules) -> Result<(), RulesError> {
    if rules.players() != 2 {
        return Ok(());
    }
    if rules.course.setup.is_empty() {
        return Err(RulesError::Conflict("beginnerPieces needs at least three players"));
    }
    rules.replace_step(Ask::Act, Job::RollAgainOrAct);
    rules.allow(AskKind::SecondRoll, [Verb::Roll]);
    if !rules.options.is_on(&EVENT_CARDS) {
        rules.hooks.rerolls.push(|state| state.memos[state.turn.active][Memo::FirstRoll] == state.turn.rolled().into());
    }
    neutrals::install(rules);
    rules.hooks.primers.push(&super::catalog::TWO_PLAYERS);
    if rules.has(Verb::SpendFish) {
        fishermen::install_for_two(rules);
    } else {
        trade_tokens::install(rules);
    }
    Ok(())
}

pub(crate) fn roll_again_or_act(play: &mut Play<'_>, seat: Seat) {
    if play.memos[seat][Memo::FirstRoll] == 0 {
        play.set_memo(seat, Memo::FirstRoll, play.turn.rolled().into());
        play.then(seat, Ask::SecondRoll);
    } else {
        play.then(seat, Ask::Act);
    }
}
