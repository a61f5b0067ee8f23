//! Why a map cannot be played.

use std::ops::RangeInclusive;

use super::Design;
use crate::modules::base::building::open_corners;
use crate::piece::Footing;
use crate::refusal::{Checked, ensure};
use crate::sandbox::{map, room};
use crate::{Card, FeatureKind, Good, Hexes, Piece, Rules, RulesError, Ruleset, Seat, State, Tally, Terrain, Tile};

/// The search for the longest road grows steeply with more.
const ROUTES: RangeInclusive<u8> = 2..=25;
const OTHER_PIECES: RangeInclusive<u8> = 2..=12;
const MOST_COPIES: u8 = 30;
const BANK: RangeInclusive<u16> = 5..=99;
/// One for each hex of the largest map.
const MOST_HIDDEN: u16 = 240;

impl Design {
    pub(crate) fn check_table(&self, ruleset: &Ruleset, players: usize) -> Result<(), RulesError> {
        Ok(table(self, ruleset, players)?)
    }
}

fn table(design: &Design, ruleset: &Ruleset, players: usize) -> Checked {
    ensure!(ruleset.takes_maps(), InvalidSandbox, "the ruleset {} is not played on maps of one's own", ruleset.id());
    let has_seats = design.players.as_ref().is_none_or(|range| range.contains(&players));
    ensure!(has_seats, InvalidSandbox, "this map is not for {} players", players.min(u16::MAX.into()) as u16);
    ensure!(
        design.target.is_none_or(|target| (3..=30).contains(&target)),
        InvalidSandbox,
        "the target must be 3 to 30"
    );
    Ok(())
}

/// All that can be said without laying it.
pub(super) fn design(rules: &Rules, design: &Design) -> Checked {
    map::check(rules, &design.layout)?;
    let land = design.layout.hexes(|tile| tile.terrain.is_land());
    for feature in &design.layout.features {
        let is_on_land = feature.place.hex().is_some_and(|hex| land.contains(hex));
        ensure!(is_on_land, InvalidSandbox, "{} must be land to be in a pool, a start area or a bonus", feature.place);
    }
    // Shuffling deals a number to each hex that has one, so a pool's producers all need theirs.
    let pooled = design.pools().into_iter().fold(Hexes::EMPTY, |all, pool| all | pool);
    for &Tile { hex, terrain, number } in design.layout.tiles.iter().filter(|tile| pooled.contains(tile.hex)) {
        ensure!(
            number != 0 || !terrain.is_numbered(),
            InvalidSandbox,
            "the hex {} is in a pool, and needs a number",
            hex
        );
    }
    if let Some(hex) = design.robber {
        ensure!(land.contains(hex), InvalidSandbox, "the robber starts on land, and {} is not", hex);
    }
    let has_ships = rules.shared_pieces.contains(Piece::Pirate);
    if let Some(hex) = design.pirate {
        let (map, sea) = (design.layout.hexes(|_| true), design.layout.hexes(|tile| tile.terrain == Terrain::Sea));
        ensure!(has_ships, InvalidSandbox, "this ruleset has no {}", Piece::Pirate.name());
        ensure!(
            (sea | (map.grown() - map)).contains(hex),
            InvalidSandbox,
            "the pirate starts at sea, and {} is not",
            hex
        );
    }
    if let Some(bonus) = design.island_bonus {
        ensure!(has_ships, InvalidSandbox, "only Seafarers has a bonus for islands");
        ensure!(
            FeatureKind::Bonus.can_show(bonus.min(255) as u8),
            InvalidSandbox,
            "the bonus for an island must be 0 to 9"
        );
    }
    stacks(rules, design)?;
    counts(rules, design)
}

fn stacks(rules: &Rules, design: &Design) -> Checked {
    let (terrains, numbers) = (&design.hidden_terrains, &design.hidden_numbers);
    let face_down = design.layout.hexes(|tile| tile.terrain == Terrain::Unexplored).len();
    ensure!(
        terrains.len().max(numbers.len()) <= MOST_HIDDEN.into(),
        InvalidSandbox,
        "a stack holds at most {}",
        MOST_HIDDEN
    );
    for &terrain in terrains {
        let fits = rules.terrains.contains(terrain) && terrain != Terrain::Unexplored;
        ensure!(fits, InvalidSandbox, "a face-down hex cannot be {} here", terrain.name());
    }
    let are_tokens = numbers.iter().all(|number| matches!(number, 2..=6 | 8..=12));
    ensure!(are_tokens, InvalidSandbox, "a face-down number must be 2 to 12, and not 7");
    let is_enough = terrains.is_empty() || terrains.len() >= face_down;
    ensure!(
        is_enough,
        InvalidSandbox,
        "the stack needs a terrain for each of the {} face-down hexes",
        face_down as u16
    );
    let producers = terrains.iter().filter(|terrain| terrain.is_numbered()).count();
    let needed = if terrains.is_empty() { face_down } else { producers.min(face_down) };
    ensure!(numbers.is_empty() || numbers.len() >= needed, InvalidSandbox, "the stack needs {} numbers", needed as u16);
    Ok(())
}

fn counts(rules: &Rules, design: &Design) -> Checked {
    for &(piece, count) in &design.pieces {
        ensure!(rules.stock[piece] > 0, InvalidSandbox, "this ruleset gives nobody a {}", piece.name());
        if piece.footing() == Footing::Route {
            ensure!(ROUTES.contains(&count), InvalidSandbox, "the count of {} must be 2 to 25", piece.name());
        } else {
            ensure!(OTHER_PIECES.contains(&count), InvalidSandbox, "the count of {} must be 2 to 12", piece.name());
        }
    }
    for &(card, count) in &design.cards {
        ensure!(rules.decks[card] > 0, InvalidSandbox, "this ruleset has no card {}", card.name());
        ensure!((1..=MOST_COPIES).contains(&count), InvalidSandbox, "the count of {} must be 1 to 30", card.name());
    }
    for &(good, count) in &design.bank {
        let is_known = rules.bank[good] > 0 && Good::CARDS.contains(good);
        ensure!(is_known, InvalidSandbox, "this ruleset's bank has no {} cards", good.name());
        ensure!(BANK.contains(&count), InvalidSandbox, "the count of {} must be 5 to 99", good.name());
    }
    Ok(())
}

/// `state` has the map laid. Pools hold only land, so every shuffle of it has the same room.
pub(super) fn playability(state: &State) -> Checked {
    room::check(state)?;
    let producers = state.board.land() - state.board.numbered(0);
    let is_fed = open_corners(state, Seat::FIRST).hexes().meets(producers);
    ensure!(is_fed, InvalidSandbox, "no hex of the start area has a number");
    let most = most_points(&state.rules);
    ensure!(
        most >= state.rules.target,
        InvalidSandbox,
        "the target is out of reach: a player can score {} at most",
        most
    );
    Ok(())
}

/// What one seat could score with everything going its way.
fn most_points(rules: &Rules) -> i32 {
    if [Tally::Defender, Tally::SpecialPoints].into_iter().any(|tally| rules.has_tally(tally)) {
        return i32::MAX;
    }
    let built = rules.buildings.iter().map(|building| building.points * i32::from(rules.stock[building.piece]));
    let awards = rules.awards.into_iter().map(|award| award.points());
    built.chain(awards).sum::<i32>() + i32::from(rules.decks[Card::VictoryPoint])
}
