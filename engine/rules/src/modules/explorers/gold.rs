//! Gold (E7, E8, E10, E41, EK7, EK14, EK17).

use super::CITY_GOLD;
use super::waters::friends;
use crate::agenda::Job;
use crate::lists::records::Memo;
use crate::modules::base::bank_trade::check_trading_open;
use crate::modules::base::production::producing;
use crate::modules::coins::{self, GoldRate, check_sale, exchange, gold};
use crate::modules::knights::cities;
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Cause, Good, Hex, Rules, Seat, Terrain, Village};

const RATE: u16 = 3;

pub(super) fn install(rules: &mut Rules) {
    coins::install(rules);
    rules.set_terms(GoldRate(|_, _, _| RATE));
    rules.bank_rate = RATE;
    rules.course.before_setup.push(Job::DealGold.into());
    rules.course.on_number.insert(1, Job::PayGold.into());
}

pub(crate) fn deal(play: &mut Play<'_>, first: Seat) {
    play.clockwise(first).for_each(|seat| play.grant(seat, gold(2), Cause::Setup));
}

pub(crate) fn pay(play: &mut Play<'_>, roller: Seat) {
    let (fields, cities) = (producing(play) & play.board.all(Terrain::Gold), cities::all(play));
    for seat in play.clockwise(roller) {
        let buildings =
            fields.into_iter().flat_map(Hex::corners).filter(|&corner| play.pieces.producers(seat).contains(corner));
        let mined = buildings
            .map(|corner| if cities.contains(corner) { play.rules.options.number(&CITY_GOLD) } else { 2 })
            .sum();
        play.grant(seat, gold(mined), Cause::GoldField);
        play.grant(seat, gold((!play.turn.paid.contains(seat)).into()), Cause::Compensation);
    }
}

/// Sells one card for a gold, once a turn for each Fast Gold village.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SellForGold {
    /// Its kind.
    pub kind: Good,
}

impl Rule for SellForGold {
    fn ready(at: At<'_>) -> Checked {
        check_trading_open(at)?;
        let sales = friends(at, at.seat, Village::FastGold).len() as u16;
        ensure!(
            at.memos[at.seat][Memo::GoldSold] < sales,
            AtMaximum,
            "your Fast Gold villages allow {} sales a turn",
            sales
        );
        Ok(())
    }

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        at.rules.bank_kinds.into_iter().map(|kind| Self { kind })
    }

    fn check(&self, at: At<'_>) -> Checked {
        check_sale(at, self.kind, 1)
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        play.count(cue.seat, Memo::GoldSold);
        exchange(play, cue.seat, self.kind.into(), gold(1));
    }
}
