//! A ruleset, compiled once into the tables and hooks that play reads.

mod building;
mod course;
mod edit;
mod hooks;
mod options;
mod read;
mod ruleset;
mod terms;

use std::fmt;

pub(crate) use building::{Building, Upgrade};
pub(crate) use course::{Course, Round, Steps};
pub(crate) use hooks::{Fold, Hooks, Query};
pub(crate) use options::Options;
pub use options::{Domain, OptionSpec, Value};
pub(crate) use ruleset::Module;
pub use ruleset::{RulesError, Ruleset};
pub(crate) use terms::Terms;

use self::terms::AnyTerms;
use crate::action::Verbs;
use crate::agenda::ByAsk;
use crate::chance::Shuffler;
use crate::lists::cards::ByCard;
use crate::lists::pieces::{ByPiece, ByTerrain};
use crate::lists::records::ByAward;
use crate::modules::base;
use crate::modules::base::awards::Contest;
use crate::modules::base::bank_trade::Substitutes;
use crate::modules::base::island::Island;
use crate::referee::Play;
use crate::state::{Parts, Supply};
use crate::{Award, Deck, Design, FeatureKind, Goods, Kinds, Layout, Piece, Seat, Seats, Set, Tally, Terrain};

/// The rules of one game: a ruleset, a number of players, and options.
///
/// Each of the ruleset's modules edits these fields in turn. Code that reads them never asks which
/// modules are on.
///
/// ```
/// use hexhall_rules::{Piece, Rules, Value};
///
/// let options = [("victoryPoints".to_owned(), Value::Number(12))];
/// let rules = Rules::new("cities-knights".parse()?, 4, &options)?;
/// assert_eq!(rules.cost(Piece::Wall).to_string(), "2 brick");
///
/// let error = Rules::new("cities-knights".parse()?, 9, &[]).unwrap_err();
/// assert_eq!(error.to_string(), "the ruleset cities-knights is for 2 to 6 players");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Rules {
    ruleset: &'static Ruleset,
    players: usize,
    pub(crate) options: Options,
    /// The seats that play, and any neutral colours.
    pub(crate) colors: Seats,
    /// What the bank of a new game holds.
    pub(crate) bank: Goods,
    /// The copies of each card in a new game.
    pub(crate) decks: ByCard<u8>,
    /// The bank and the decks that a log begins with.
    pub(crate) pinned: Supply,
    /// The modules' own state, before any event.
    pub(crate) parts: Parts,
    terms: Vec<AnyTerms>,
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
    /// How each award that goes to the best is won.
    pub(crate) contests: ByAward<Option<Contest>>,
    /// The actions that answer each decision.
    pub(crate) answers: ByAsk<Verbs>,
    /// The map of a real game.
    pub(crate) layout: fn(&Rules, &mut Shuffler<'_>) -> Layout,
    /// The map of a sandbox that brings none.
    pub(crate) first_layout: Layout,
    pub(crate) island: Island,
    /// The terrains that a sandbox's map may use.
    pub(crate) terrains: Set<Terrain>,
    /// The features that a map may have.
    pub(crate) features: Set<FeatureKind>,
    /// The map that the game's creator has brought.
    pub(crate) design: Option<Design>,
    /// The pieces that are in nobody's supply.
    pub(crate) shared_pieces: Set<Piece>,
    /// The pieces other than buildings that come from the stock of their [material](Piece::material).
    pub(crate) derived_pieces: Set<Piece>,
    /// The tallies that a sandbox may set, each with its highest value.
    pub(crate) tallies: Vec<(Tally, u16)>,
    /// The kind of building that a seat's next city must replace.
    pub(crate) upgradable: Query<Piece>,
    /// Takes payment for a purchase.
    pub(crate) charge: fn(&mut Play<'_>, Seat, Goods),
    /// What pays in place of cards.
    pub(crate) substitutes: Option<Substitutes>,
    pub(crate) target: i32,
    pub(crate) hand_limit: u16,
    pub(crate) bank_rate: u16,
    /// What the bank takes and gives in a trade.
    pub(crate) bank_kinds: Kinds,
    /// What players may trade.
    pub(crate) trade_kinds: Kinds,
    pub(crate) distance_rule: bool,
    /// Whether a new building needs a road.
    pub(crate) needs_connection: bool,
    pub(crate) open_hands: bool,
    /// The decks whose cards are held face up.
    pub(crate) open_decks: Set<Deck>,
    pub(crate) separate_trade_build: bool,
    pub(crate) optional_steal: bool,
    pub(crate) active_offers_only: bool,
    pub(crate) balanced_dice: bool,
    pub(crate) course: Course,
    pub(crate) hooks: Hooks,
}

impl Rules {
    /// Compiles a ruleset. Options that are not given take their defaults.
    pub fn new(ruleset: &'static Ruleset, players: usize, options: &[(String, Value)]) -> Result<Self, RulesError> {
        Self::compile(ruleset, players, options, None)
    }

    /// As [`new`](Self::new), on a map of one's own. A map that cannot be played is refused.
    pub fn on_map(
        ruleset: &'static Ruleset,
        players: usize,
        options: &[(String, Value)],
        design: &Design,
    ) -> Result<Self, RulesError> {
        design.check_table(ruleset, players)?;
        // The trial needs rules of its own, since a state shares them.
        let compile = || Self::compile(ruleset, players, options, Some(design));
        design.try_out(compile()?)?;
        compile()
    }

    fn compile(
        ruleset: &'static Ruleset,
        players: usize,
        options: &[(String, Value)],
        design: Option<&Design>,
    ) -> Result<Self, RulesError> {
        if !ruleset.players.contains(&players) {
            let (min, max) = ruleset.players().into_inner();
            return Err(RulesError::Players { ruleset: ruleset.id, min, max });
        }
        let specs = ruleset.options_for(design.and_then(|design| design.target).unwrap_or(ruleset.target));
        let mut rules = Self::blank(ruleset, players, Options::resolve(&specs, options)?);
        rules.design = design.cloned();
        for module in ruleset.modules {
            (module.install)(&mut rules)?;
        }
        for building in &rules.buildings {
            rules.yields[building.piece] = building.yields;
        }
        rules.pinned = Supply::pinned(&rules);
        Ok(rules)
    }

    fn blank(ruleset: &'static Ruleset, players: usize, options: Options) -> Self {
        Self {
            ruleset,
            players,
            target: options.number(&ruleset::target_option(ruleset.target)).into(),
            options,
            colors: Seats::from_words([(1 << players) - 1]),
            bank: Goods::NONE,
            decks: ByCard::default(),
            pinned: Supply::default(),
            parts: Parts::default(),
            terms: Vec::new(),
            stock: ByPiece::default(),
            costs: ByPiece::default(),
            services: Vec::new(),
            buildings: Vec::new(),
            yields: Box::default(),
            upgrades: Vec::new(),
            villains: Vec::new(),
            awards: Set::EMPTY,
            answers: ByAsk::default(),
            contests: ByAward::default(),
            layout: base::island::layout,
            first_layout: Layout::default(),
            island: Island::default(),
            terrains: Set::EMPTY,
            features: Set::EMPTY,
            design: None,
            shared_pieces: Set::EMPTY,
            derived_pieces: Set::EMPTY,
            tallies: Vec::new(),
            upgradable: |_, _| Piece::Settlement,
            charge: base::building::charge,
            substitutes: None,
            hand_limit: 0,
            bank_rate: 0,
            bank_kinds: Kinds::EMPTY,
            trade_kinds: Kinds::EMPTY,
            distance_rule: true,
            needs_connection: true,
            open_hands: false,
            open_decks: Set::EMPTY,
            separate_trade_build: false,
            optional_steal: false,
            active_offers_only: false,
            balanced_dice: false,
            course: Course::default(),
            hooks: Hooks::default(),
        }
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        (self.ruleset.id, self.players, &self.options) == (other.ruleset.id, other.players, &other.options)
            && self.design == other.design
    }
}

impl Eq for Rules {}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rules").field(&self.ruleset).field(&self.players).field(&self.options).finish()
    }
}
