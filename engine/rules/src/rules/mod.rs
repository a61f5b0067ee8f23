//! A ruleset, compiled once into the tables and hooks that play reads.

mod building;
mod course;
mod edit;
mod hooks;
mod options;
mod read;
mod ruleset;

use std::fmt;

pub(crate) use building::{Building, Upgrade};
pub(crate) use course::{Course, Round, Steps};
pub(crate) use hooks::{Query, Reaction};
pub(crate) use options::Options;
pub use options::{Domain, OptionSpec, Value};
pub(crate) use ruleset::Module;
pub use ruleset::{RulesError, Ruleset};

use self::hooks::Hooks;
use crate::action::Verbs;
use crate::agenda::ByAsk;
use crate::card::ByCard;
use crate::chance::Shuffler;
use crate::modules::base::{self, island::Island};
use crate::modules::explorers::{self, scenario::Expedition};
use crate::piece::ByPiece;
use crate::referee::Play;
use crate::terrain::ByTerrain;
use crate::{Award, Corner, Deck, Goods, Kinds, Layout, Piece, Seat, Seats, Set, Tally, Terrain};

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
    /// The yields of `buildings`, tabled once the last module is installed.
    yields: Box<ByPiece<ByTerrain<Goods>>>,
    /// The upgrades that modules add to the one from settlement to city.
    pub(crate) upgrades: Vec<Upgrade>,
    /// The pieces that stop a hex from producing.
    pub(crate) villains: Vec<Piece>,
    pub(crate) awards: Set<Award>,
    /// The actions that answer each decision.
    pub(crate) answers: ByAsk<Verbs>,

    pub(crate) island: &'static Island,
    pub(crate) expedition: &'static Expedition,
    pub(crate) layout: fn(&Rules, &mut Shuffler<'_>) -> Layout,
    /// The map of a sandbox that brings none.
    pub(crate) first_layout: fn(&Rules, &mut Shuffler<'_>) -> Layout,
    /// The terrains that a sandbox's map may use.
    pub(crate) terrains: Set<Terrain>,
    /// The pieces of which there is one, in nobody's supply.
    pub(crate) shared_pieces: Set<Piece>,
    /// The tallies that a sandbox may set, each with its highest value.
    pub(crate) tallies: Vec<(Tally, u16)>,

    /// The kind of building that a seat's next city must replace.
    pub(crate) upgradable: Query<Piece>,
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
    pub(crate) open_decks: Set<Deck>,
    pub(crate) separate_trade_build: bool,
    pub(crate) optional_steal: bool,
    pub(crate) active_offers_only: bool,

    pub(crate) course: Course,
    pub(crate) hooks: Hooks,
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
        for building in &rules.buildings {
            rules.yields[building.piece] = building.yields;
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
            yields: Box::default(),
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
            upgradable: |_, _| Piece::Settlement,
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
            course: Course::default(),
            hooks: Hooks::default(),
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
