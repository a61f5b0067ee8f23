//! A ruleset, compiled once into the tables and hooks that play reads.

mod edit;
mod options;
mod read;
mod ruleset;

use std::fmt;

use arrayvec::ArrayVec;
pub(crate) use options::Options;
pub use options::{Domain, OptionSpec, Value};
pub(crate) use ruleset::Module;
pub use ruleset::{RulesError, Ruleset};

use crate::action::Verbs;
use crate::agenda::{ByAsk, Job, Task};
use crate::card::ByCard;
use crate::chance::Shuffler;
use crate::modules::base::{self, island::Island};
use crate::modules::explorers::{self, scenario::Expedition};
use crate::piece::ByPiece;
use crate::referee::{At, Play};
use crate::refusal::Checked;
use crate::terrain::ByTerrain;
use crate::{
    Action, Ask, Award, Corner, Corners, Deck, Edges, Goods, Hexes, Kinds, Layout, Piece, Place, Position, Seat, Seats,
    Set, State, Tally, Terrain, TurnKind,
};

/// Functions that modules add at one point of the rules. All of them are called, in order.
pub(crate) type Hooks<F> = ArrayVec<F, 6>;
/// What a module has to say about one seat.
pub(crate) type Query<T> = fn(&State, Seat) -> T;
/// What a module does once a seat has placed a piece.
pub(crate) type Reaction = fn(&mut Play<'_>, Seat, Piece, Place);
/// Steps that run in order, for one seat.
pub(crate) type Steps = Vec<Task>;

/// What a kind of building scores and collects.
#[derive(Clone, Copy)]
pub(crate) struct Building {
    pub(crate) piece: Piece,
    pub(crate) points: i32,
    /// Whether rules that speak of cities mean it.
    pub(crate) is_city: bool,
    pub(crate) yields: ByTerrain<Goods>,
}

/// One building that can replace another.
#[derive(Clone, Copy)]
pub(crate) struct Upgrade {
    pub(crate) from: Piece,
    pub(crate) to: Piece,
    pub(crate) cost: Goods,
    /// The cost with the progress card Medicine, if that applies.
    pub(crate) with_medicine: Option<Goods>,
    /// Where the new building may stand.
    pub(crate) sites: fn(&State) -> Corners,
}

/// One round of setup: each seat in turn takes these steps.
pub(crate) struct Round {
    pub(crate) reversed: bool,
    pub(crate) steps: Steps,
}

/// The rules of one game: a ruleset, a number of players, and options.
///
/// Each of the ruleset's modules edits these fields in turn. Code that reads them never asks which
/// modules are on.
pub struct Rules {
    ruleset: &'static Ruleset,
    players: usize,
    pub(crate) options: Options,

    /// The seats that play, and any neutral colours.
    pub(crate) colors: Seats,
    pub(crate) bank: Goods,
    pub(crate) decks: ByCard<u8>,
    /// The pieces that each seat owns.
    pub(crate) stock: ByPiece<u8>,
    pub(crate) costs: ByPiece<Goods>,
    /// What can be bought besides pieces, for display.
    pub(crate) services: Vec<(&'static str, Goods)>,
    pub(crate) buildings: Vec<Building>,
    /// The upgrades that modules add to the one from settlement to city.
    pub(crate) upgrades: Vec<Upgrade>,
    /// The pieces that stop a hex from producing.
    pub(crate) villains: Vec<Piece>,
    pub(crate) awards: Set<Award, 1>,
    /// The actions that answer each decision.
    pub(crate) answers: ByAsk<Verbs>,

    pub(crate) island: &'static Island,
    pub(crate) expedition: &'static Expedition,
    pub(crate) layout: fn(&Rules, &mut Shuffler<'_>) -> Layout,
    /// The map of a sandbox that brings none.
    pub(crate) first_layout: fn(&Rules, &mut Shuffler<'_>) -> Layout,
    /// The terrains that a sandbox's map may use.
    pub(crate) terrains: Set<Terrain, 1>,
    /// The pieces of which there is one, in nobody's supply.
    pub(crate) shared_pieces: Set<Piece, 1>,
    /// The tallies that a sandbox may set, each with its highest value.
    pub(crate) tallies: Vec<(Tally, u16)>,
    pub(crate) before_setup: Steps,
    pub(crate) setup: Vec<Round>,
    pub(crate) after_setup: Steps,
    /// What begins play, once setup is done.
    pub(crate) opening: Job,
    /// Sets play going from a sandbox position.
    pub(crate) resume: fn(&mut Play<'_>, &Position) -> Checked,
    /// What follows the action `roll`. The first step gives the production number.
    pub(crate) roll: Steps,
    pub(crate) on_number: Steps,
    pub(crate) on_seven: Steps,
    pub(crate) on_knight: Steps,
    pub(crate) after_bank_trade: Steps,
    pub(crate) before_turn_ends: Steps,
    pub(crate) next_turn: fn(&State) -> (Seat, TurnKind),
    /// The kind of building that a seat's next city must replace.
    pub(crate) upgradable: Query<Piece>,
    pub(crate) victor: fn(&State) -> Option<Seat>,

    /// Takes payment for a purchase.
    pub(crate) charge: fn(&mut Play<'_>, Seat, Goods),
    /// What the barbarians do to a city.
    pub(crate) pillage: fn(&mut Play<'_>, Seat, Corner),

    pub(crate) target: i32,
    pub(crate) hand_limit: u16,
    pub(crate) bank_rate: u16,
    /// What the bank takes and gives in a trade.
    pub(crate) bank_kinds: Kinds,
    /// What players may trade.
    pub(crate) trade_kinds: Kinds,
    /// Whether wooden tokens pay like cards.
    pub(crate) tokens_pay: bool,
    pub(crate) distance_rule: bool,
    /// Whether a new building needs a road.
    pub(crate) needs_connection: bool,
    /// Whether the robber and its like wait for the barbarians' first attack.
    pub(crate) villains_sleep: bool,
    pub(crate) open_hands: bool,
    /// The decks whose cards are held face up.
    pub(crate) open_decks: Set<Deck, 1>,
    pub(crate) separate_trade_build: bool,
    pub(crate) optional_steal: bool,
    pub(crate) active_offers_only: bool,

    pub(crate) point_bonuses: Hooks<Query<i32>>,
    pub(crate) target_bonuses: Hooks<Query<i32>>,
    pub(crate) hand_limit_bonuses: Hooks<Query<u16>>,
    /// The kinds that a seat may give the bank at 2:1.
    pub(crate) discounts: Hooks<Query<Kinds>>,
    /// Where a seat may not place a new building.
    pub(crate) closed_corners: Hooks<Query<Corners>>,
    /// Where a seat may not place a road.
    pub(crate) closed_edges: Hooks<Query<Edges>>,
    /// Where a seat may not move the robber.
    pub(crate) closed_hexes: Hooks<fn(At<'_>) -> Hexes>,
    /// What must hold before a seat ends its turn.
    pub(crate) duties: Hooks<Query<Checked>>,
    /// The buildings of a seat's that do not expose it to theft.
    pub(crate) shelters: Hooks<Query<Corners>>,
    /// Whether the number just rolled must be rolled again.
    pub(crate) rerolls: Hooks<fn(&State) -> bool>,
    /// Further conditions on actions in a phase of the turn.
    pub(crate) vetoes: Hooks<fn(At<'_>, &Action) -> Checked>,
    /// What happens in place of a decision that has no legal answer.
    pub(crate) when_unanswerable: Hooks<fn(&mut Play<'_>, Ask)>,
    pub(crate) after_placing: Hooks<Reaction>,
    /// What a sandbox position must satisfy.
    pub(crate) audits: Hooks<fn(&State) -> Checked>,
}

impl Rules {
    /// Compiles a ruleset. Options that are not given take their defaults.
    pub fn new(ruleset: &'static Ruleset, players: usize, options: &[(String, Value)]) -> Result<Self, RulesError> {
        if !ruleset.players.contains(&players) {
            let (min, max) = ruleset.players().into_inner();
            return Err(RulesError::Players { ruleset: ruleset.id, min, max });
        }
        let mut rules = Self::blank(ruleset, players, Options::resolve(&ruleset.options(), options)?);
        for module in ruleset.modules {
            (module.install)(&mut rules)?;
        }
        Ok(rules)
    }

    fn blank(ruleset: &'static Ruleset, players: usize, options: Options) -> Self {
        Self {
            ruleset,
            players,
            target: options.number(&ruleset.target_option()).into(),
            options,
            colors: Seats::from_words([(1 << players) - 1]),
            bank: Goods::NONE,
            decks: ByCard::default(),
            stock: ByPiece::default(),
            costs: ByPiece::default(),
            services: Vec::new(),
            buildings: Vec::new(),
            upgrades: Vec::new(),
            villains: Vec::new(),
            awards: Set::EMPTY,
            answers: ByAsk::default(),
            island: &base::island::STANDARD,
            expedition: &explorers::scenario::EXPEDITIONS[0],
            layout: base::island::layout,
            first_layout: base::island::beginner_layout,
            terrains: Set::EMPTY,
            shared_pieces: Set::EMPTY,
            tallies: Vec::new(),
            before_setup: Steps::new(),
            setup: Vec::new(),
            after_setup: Steps::new(),
            opening: Job::BeginFirstTurn,
            resume: base::turn::resume,
            roll: Steps::new(),
            on_number: Steps::new(),
            on_seven: Steps::new(),
            on_knight: Steps::new(),
            after_bank_trade: Steps::new(),
            before_turn_ends: Steps::new(),
            next_turn: base::turn::next,
            upgradable: |_, _| Piece::Settlement,
            victor: base::turn::victor,
            charge: base::building::charge,
            pillage: |_, _, _| {},
            hand_limit: 0,
            bank_rate: 0,
            bank_kinds: Kinds::EMPTY,
            trade_kinds: Kinds::EMPTY,
            tokens_pay: false,
            distance_rule: true,
            needs_connection: true,
            villains_sleep: false,
            open_hands: false,
            open_decks: Set::EMPTY,
            separate_trade_build: false,
            optional_steal: false,
            active_offers_only: false,
            point_bonuses: Hooks::new(),
            target_bonuses: Hooks::new(),
            hand_limit_bonuses: Hooks::new(),
            discounts: Hooks::new(),
            closed_corners: Hooks::new(),
            closed_edges: Hooks::new(),
            closed_hexes: Hooks::new(),
            duties: Hooks::new(),
            shelters: Hooks::new(),
            rerolls: Hooks::new(),
            vetoes: Hooks::new(),
            when_unanswerable: Hooks::new(),
            after_placing: Hooks::new(),
            audits: Hooks::new(),
        }
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        (self.ruleset.id, self.players, &self.options) == (other.ruleset.id, other.players, &other.options)
    }
}

impl Eq for Rules {}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rules").field(&self.ruleset).field(&self.players).field(&self.options).finish()
    }
}
