//! The Forgotten Tribe (S51 to S54, S85).

mod maps;

use super::base::island;
use super::seafarers::{self, areas, harbors};
use crate::catalog::Primer;
use crate::chance::Shuffler;
use crate::grid::hexes;
use crate::layout::places;
use crate::referee::{At, Play};
use crate::refusal::{Checked, ensure};
use crate::rules::Module;
use crate::{
    Action, Ask, Deck, Edge, Feature, FeatureKind, Hex, Layout, Piece, Place, Rules, RulesError, Seat, Tally, Zone,
};

pub(crate) static MODULE: Module = Module { options: &[], install };

const GIFTS: [FeatureKind; 3] = [FeatureKind::PointGift, FeatureKind::CardGift, FeatureKind::HarborGift];
/// On the small map these never get one of the best numbers.
const EAST_COAST: [Hex; 3] = hexes([(3, -1), (3, 0), (2, 1)]);

fn install(rules: &mut Rules) -> Result<(), RulesError> {
    let is_large = rules.players() > 4;
    let chart = if is_large { &maps::LARGE } else { &maps::SMALL };
    let (mut map, harbor_sites) = (chart.map.layout()?, places::<Edge>(chart.harbor_gifts)?);
    map.add_features(FeatureKind::PointGift, chart.point_gifts)?;
    map.add_features(FeatureKind::CardGift, chart.card_gifts)?;
    for (&edge, good) in harbor_sites.iter().zip(harbors::set_of(harbor_sites.len())) {
        map.add_feature(Feature { good, ..Feature::new(FeatureKind::HarborGift, edge) });
    }
    if seafarers::is_variable(rules) {
        map.shuffle.pools = vec![map.hexes(|tile| tile.number != 0)];
        map.shuffle.ban = (EAST_COAST.into(), if is_large { &[] } else { &[5, 6, 8, 9] });
    }
    island::replace(rules, map);
    rules.layout = layout;
    rules.features |= GIFTS.into();

    areas::close_barren_islands(rules);
    areas::add_special_points(rules);
    harbors::install(rules, harbor_sites.len());
    rules.hooks.after_placing.push(after_placing);
    rules.hooks.vetoes.push(check_cards_are_left);
    rules.hooks.primers.push(&PRIMER);
    Ok(())
}

fn layout(rules: &Rules, shuffler: &mut Shuffler<'_>) -> Layout {
    let mut map = rules.first_layout.shuffled(shuffler);
    let mut gifts: Vec<_> = map.features.iter_mut().filter(|gift| gift.kind == FeatureKind::HarborGift).collect();
    let mut kinds: Vec<_> = gifts.iter().map(|gift| gift.good).collect();
    shuffler.shuffle(&mut kinds);
    gifts.iter_mut().zip(kinds).for_each(|(gift, good)| gift.good = good);
    map
}

fn after_placing(play: &mut Play<'_>, seat: Seat, piece: Piece, place: Place) {
    if piece == Piece::Settlement {
        play.then(seat, Ask::PlaceHarbor);
    }
    for kind in GIFTS {
        let Some(gift) = play.board.feature(kind, place).filter(|_| piece == Piece::Ship) else { continue };
        play.clear_feature(gift);
        let harbor = harbors::card_for(gift.good);
        match kind {
            FeatureKind::PointGift => play.raise(Some(seat), Tally::SpecialPoints, 1),
            FeatureKind::CardGift => drop(play.draw(seat, Deck::Development)),
            // A sandbox can have more gifts than there are harbours.
            _ if play.decks.undrawn[harbor] == 0 => {}
            _ => {
                play.move_card(harbor, Zone::Deck, Zone::FaceUp(seat));
                play.then(seat, Ask::PlaceHarbor);
            }
        }
    }
}

/// A gift's card is drawn as it is taken, so that nobody can know it. Until then it waits in the deck.
fn check_cards_are_left(at: At<'_>, action: &Action) -> Checked {
    let is_kept =
        || usize::from(at.decks.size(Deck::Development)) <= at.board.features_of(FeatureKind::CardGift).count();
    ensure!(!(matches!(action, Action::BuyDevelopmentCard(_)) && is_kept()), DeckEmpty, "no development card is left");
    Ok(())
}

static PRIMER: Primer = Primer::new("forgotten_tribe", |_, catalog| catalog.guide(&["islands"]));
