//! Maps of one's own, for real games (docs/maps.md).

mod check;

use std::ops::RangeInclusive;

use crate::chance::FirstOfEach;
use crate::layout::{Shuffle, Stacks};
use crate::modules::base::island;
use crate::referee::Play;
use crate::rules::Module;
use crate::{Card, Corners, FeatureKind, Good, Hex, Hexes, Layout, Piece, Rules, RulesError, Seat, State, Terrain};

/// A map with all that its author has settled. What is left unset is as in the ruleset.
///
/// ```
/// use hexhall_rules::{Design, Layout, Rules, Terrain, Tile};
///
/// let field = |q: i32| Ok(Tile { hex: format!("{q},0").parse()?, terrain: Terrain::Fields, number: 5 });
/// let strip = (-1..=1).map(field).collect::<Result<_, hexhall_rules::ParseError>>()?;
/// let design = Design::new(Layout::new(strip, Vec::new()));
///
/// let refusal = Rules::on_map("base".parse()?, 4, &[], &design).unwrap_err();
/// assert!(refusal.to_string().starts_with("the map is too small"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Design {
    /// The hexes and harbours, and features for the start area, the pools and the islands' bonuses.
    pub layout: Layout,
    /// How many can play.
    pub players: Option<RangeInclusive<usize>>,
    /// The points that win, unless a game's options say otherwise.
    pub target: Option<u16>,
    /// Whether the kinds of harbour are shuffled over their edges.
    pub shuffles_harbors: bool,
    /// What a first settlement in a foreign area scores, where no feature says.
    pub island_bonus: Option<u16>,
    /// Where the robber starts, if not on the first desert.
    pub robber: Option<Hex>,
    /// Where the pirate starts, if not off the board.
    pub pirate: Option<Hex>,
    /// The stack that face-down hexes are drawn from.
    pub hidden_terrains: Vec<Terrain>,
    /// The stack that their numbers are drawn from.
    pub hidden_numbers: Vec<u8>,
    /// How many of a piece each seat has.
    pub pieces: Vec<(Piece, u8)>,
    /// How many of a card its deck has.
    pub cards: Vec<(Card, u8)>,
    /// How many of a resource or a commodity the bank has.
    pub bank: Vec<(Good, u16)>,
}

impl Design {
    /// A map that changes nothing else.
    pub fn new(layout: Layout) -> Self {
        Self { layout, ..Self::default() }
    }

    pub(crate) fn has(&self, terrain: Terrain) -> bool {
        self.layout.tiles.iter().any(|tile| tile.terrain == terrain)
    }

    pub(crate) fn has_feature(&self, kind: FeatureKind) -> bool {
        self.layout.features.iter().any(|feature| feature.kind == kind)
    }

    fn pools(&self) -> Vec<Hexes> {
        let members = self.layout.features.iter().filter(|feature| feature.kind == FeatureKind::Pool);
        let pool = |number| members.clone().filter(|it| it.number == number).filter_map(|it| it.place.hex()).collect();
        (1..=9).map(pool).filter(|pool: &Hexes| !pool.is_empty()).collect()
    }

    /// In the form that the printed maps have. `usual` is what the ruleset hides under its own fog.
    fn to_layout(&self, usual: &Stacks) -> Layout {
        let mut layout = self.layout.clone();
        layout.features.retain(|feature| feature.kind != FeatureKind::Pool);
        layout.shuffle = Shuffle { pools: self.pools(), harbors: self.shuffles_harbors, ..Shuffle::default() };
        if self.robber.is_some() {
            layout.start_marker(Piece::Robber, self.robber);
        }
        layout.start_marker(Piece::Pirate, self.pirate);
        let face_down = layout.hexes(|tile| tile.terrain == Terrain::Unexplored).len();
        let terrains = or_copies(&self.hidden_terrains, &usual.terrains, face_down);
        let numbered = terrains.iter().filter(|terrain| terrain.is_numbered()).count().min(face_down);
        layout.hidden = Stacks { numbers: or_copies(&self.hidden_numbers, &usual.numbers, numbered), terrains };
        layout
    }

    /// Lays the map under rules that were compiled for it, to see whether it has room.
    pub(crate) fn try_out(&self, rules: Rules) -> Result<(), RulesError> {
        let (layout, mut chance) = (rules.first_layout.clone(), FirstOfEach);
        let mut state = State::new(rules.into());
        layout.lay(&mut Play::new(&mut state, &mut chance, None));
        Ok(check::playability(&state)?)
    }
}

/// What was given, or else as many whole copies of the usual stack as it takes.
fn or_copies<T: Copy>(given: &[T], usual: &[T], needed: usize) -> Vec<T> {
    if given.is_empty() { usual.repeat(needed.div_ceil(usual.len().max(1))) } else { given.to_vec() }
}

/// A ruleset that ends with this module takes maps.
pub(crate) static MODULE: Module = Module { options: &[], install };

fn install(rules: &mut Rules) -> Result<(), RulesError> {
    let Some(design) = rules.design.clone() else { return Ok(()) };
    if rules.course.setup.is_empty() {
        return Err(RulesError::Conflict("preset pieces need the ruleset's own board"));
    }
    rules.terrains |= design.has(Terrain::Sea).then_some(Terrain::Sea).into_iter().collect();
    rules.features |= [FeatureKind::Start, FeatureKind::Pool].into();
    check::design(rules, &design)?;
    rules.features = rules.features.without(FeatureKind::Pool).filter(|kind| design.has_feature(kind));
    island::replace(rules, design.to_layout(&rules.first_layout.hidden));
    rules.hooks.closed_corners.push(outside_the_start);
    design.pieces.iter().for_each(|&(piece, count)| rules.stock[piece] = count);
    design.cards.iter().for_each(|&(card, count)| rules.decks[card] = count);
    design.bank.iter().for_each(|&(good, count)| rules.bank[good] = count);
    Ok(())
}

fn outside_the_start(state: &State, _: Seat) -> Corners {
    if !state.in_setup() || !state.rules.features.contains(FeatureKind::Start) {
        return Corners::EMPTY;
    }
    state.board.corners() - state.board.hexes_with(FeatureKind::Start).corners()
}
