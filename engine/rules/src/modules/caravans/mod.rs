//! The Caravans (T28 to T32, TK7).

mod camels;
pub(crate) mod vote;

use super::base::island;
use crate::action::Verb;
use crate::agenda::{AskKind, Job};
use crate::catalog::{Catalog, Primer};
use crate::layout::{Drawing, Shuffle};
use crate::lists::records::Memo;
use crate::rules::Module;
use crate::{Cause, FeatureKind, Layout, Mark, Piece, Rules, RulesError, Tally, Terrain};

pub(crate) static MODULE: Module = Module { options: &[island::SHUFFLE_HARBORS], install };

const ISLAND: &Drawing = &[
    (-2, 0, "    M10 P2  F9"),
    (-1, -1, "  G12 H6  P4  H10"),
    (0, -2, "G9  F11 O   F3  M8"),
    (1, -2, "  F8  M3  G4  P5"),
    (2, -2, "    H5  G6  P11"),
];

fn install(rules: &mut Rules) -> Result<(), RulesError> {
    let mut map = Layout::drawn(ISLAND, island::STANDARD.harbors)?;
    let harbors = rules.options.is_on(&island::SHUFFLE_HARBORS);
    map.shuffle = Shuffle { pools: vec![map.hexes(|tile| tile.number != 0)], harbors, ..Shuffle::default() };
    island::replace(rules, map);
    rules.terrains = rules.terrains.without(Terrain::Desert) | [Terrain::Oasis].into();
    rules.features.insert(FeatureKind::Proposal);
    rules.shared_pieces.insert(Piece::Camel);
    rules.hooks.closed_hexes.push(|at| at.board.all(Terrain::Oasis));

    rules.hooks.after_placing.push(|play, seat, piece, _| {
        if matches!(piece, Piece::Settlement | Piece::City) && !play.in_setup() {
            play.set_memo(seat, Memo::Settled, 1);
        }
    });
    rules.course.before_turn_ends.push(Job::CallVote.into());
    rules.allow(AskKind::Bid, [Verb::BidForCamel, Verb::Pass]);
    rules.allow(AskKind::ProposeCamel, [Verb::PlaceCamel]);
    rules.allow(AskKind::PlaceCamel, [Verb::PlaceCamel]);

    rules.hooks.point_bonuses.push((Piece::Camel.into(), camels::points));
    rules.hooks.doubled_edges.push(camels::edges);
    rules.hooks.audits.push(camels::audit);
    rules.hooks.primers.push(&PRIMER);
    Ok(())
}

static PRIMER: Primer = Primer { attempts: vote::attempts, ..Primer::new("caravans", describe) };

fn describe(rules: &Rules, catalog: &mut Catalog) {
    catalog.figures.push(("knights", rules.has(Verb::BuyImprovement).into()));
    catalog.guide(&["caravans", "vote"]);
    catalog.entry(Cause::Bid);
    catalog.entry(Tally::Votes);
    catalog.entry(Mark::Northward);
    catalog.entry(Piece::Camel).limit = Some(camels::HERD as u16);
    catalog.answers(Verb::PlaceCamel, "northward", &["false", "true"]);
}
