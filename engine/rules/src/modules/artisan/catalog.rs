//! How Artisan explains itself.

use super::ROBBER_ROW;
use super::options::{MAX_BUILDS, OVERFLOW_PENALTY, ROUNDS, ROW7};
use crate::action::Verb;
use crate::agenda::AskKind;
use crate::catalog::{Catalog, Primer, Topic};
use crate::{Action, Award, Event, Rules, Seat, Spot, Tally, TurnKind};

pub(super) static PRIMER: Primer = Primer { losses, ..Primer::new("artisan", describe) };

fn describe(rules: &Rules, catalog: &mut Catalog) {
    catalog.guide(&["draft", "rows", "awards", "last_round"]);
    catalog.entry(TurnKind::Round);
    catalog.add([Topic::new("site", "factory"), Topic::new("site", "center"), Topic::new("row", "row")]);
    catalog.add(rules.rows().any(|row| row == ROBBER_ROW).then_some(Topic::new("row", "7")));
    catalog.figures.push(("factories", rules.factories().into()));
    catalog.entry(Tally::Overflow).points = Some(-i32::from(rules.options.number(&OVERFLOW_PENALTY)));
    catalog.entry(Tally::Round).limit = Some(rules.options.number(&ROUNDS));
    catalog.entry(Tally::MarkerRound).traits.push("setting");
    catalog.worth_a_preview(&[Verb::DraftTiles]);
    catalog.asks(Verb::DraftTiles, &["row", "count"]);
    if let Ok(most) = rules.options.name(&MAX_BUILDS).parse() {
        catalog.per_turn(most, &[Verb::BuildSettlement, Verb::BuildCity]);
    }
    if matches!(rules.options.name(&ROW7), "immunity_only" | "off") {
        catalog.remove(AskKind::MoveOrLeaveRobber);
        catalog.entry(Award::RobberMaster).traits.push("setting");
    }
}

/// The tiles that go back into the bag: those thrown out of a row, and those that overflow.
fn losses(_: Seat, action: &Action, events: &[Event]) -> Vec<Topic> {
    let is_spent_on_row = |index: usize| matches!(events.get(index + 1), Some(Event::RowCompleted { .. }));
    let thrown = events.iter().enumerate().filter_map(|(index, event)| match (action, event) {
        (Action::DraftTiles(_), Event::TilesMoved { to: Spot::Bag, tiles, .. }) if !is_spent_on_row(index) => {
            Some(*tiles)
        }
        _ => None,
    });
    thrown
        .flat_map(|tiles| tiles.iter())
        .flat_map(|(color, count)| std::iter::repeat_n(color.into(), count.into()))
        .collect()
}
