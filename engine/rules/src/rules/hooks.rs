use crate::catalog::{Primer, Topic};
use crate::modules::base::picks::Pick;
use crate::referee::{At, Play};
use crate::refusal::Checked;
use crate::{Action, Ask, Corners, Edges, Event, Goods, Hexes, Kinds, Layout, Piece, Place, Position, Seat, State};

/// Functions that modules add at one point of the rules.  They are called in order.
type Hook<F> = Vec<F>;
/// What a module has to say about one seat.
pub(crate) type Query<T> = fn(&State, Seat) -> T;
/// What a module does once a seat has placed a piece.
type Reaction = fn(&mut Play<'_>, Seat, Piece, Place);

/// How a module's own events change the state. It trusts them, and consults no rule.
pub(crate) type Fold = fn(&mut State, &Event);

/// The points at which modules add to the rules.
#[derive(Default)]
pub(crate) struct Hooks {
    /// The points that neither buildings nor awards give, each with its source.
    pub(crate) point_bonuses: Hook<(Topic, Query<i32>)>,
    pub(crate) target_bonuses: Hook<Query<i32>>,
    pub(crate) hand_limit_bonuses: Hook<Query<u16>>,
    /// The kinds that a seat may give the bank at 2:1.
    pub(crate) discounts: Hook<Query<Kinds>>,
    /// Where a seat may not place a new building.
    pub(crate) closed_corners: Hook<Query<Corners>>,
    /// Where a seat may not place a road.
    pub(crate) closed_edges: Hook<Query<Edges>>,
    /// Where a seat may not move the robber.
    pub(crate) closed_hexes: Hook<fn(At<'_>) -> Hexes>,
    /// The hexes that produce nothing, with no villain on them.
    pub(crate) wastes: Hook<fn(&State) -> Hexes>,
    /// The roads that lie on no edge, as [`State::byways`] reads them.
    pub(crate) byways: Hook<fn(&State, Seat, Corners) -> Corners>,
    /// The edges on which a road counts twice towards its line's length.
    pub(crate) doubled_edges: Hook<fn(&State) -> Edges>,
    /// Brings what follows from the state up to date, after each action and each step.
    pub(crate) upkeep: Hook<fn(&mut Play<'_>)>,
    /// What must hold before a seat ends its turn.
    pub(crate) duties: Hook<Query<Checked>>,
    /// The buildings of a seat's that do not expose it to theft.
    pub(crate) shelters: Hook<Query<Corners>>,
    /// Whether the number just rolled must be rolled again.
    pub(crate) rerolls: Hook<fn(&State) -> bool>,
    /// Further conditions on actions. A decision opens whatever they say, so they must leave it an answer.
    pub(crate) vetoes: Hook<fn(At<'_>, &Action) -> Checked>,
    /// What happens in place of a decision that has no legal answer.
    pub(crate) when_unanswerable: Hook<fn(&mut Play<'_>, Ask)>,
    pub(crate) after_placing: Hook<Reaction>,
    /// What a decision lets a seat take or give, if it is one of the module's.
    pub(crate) picks: Hook<fn(At<'_>) -> Option<Pick>>,
    /// Each is shown every event of every module.
    pub(crate) folds: Hook<Fold>,
    /// Makes anew the draw that gave a stored event, if it is one of the module's.
    pub(crate) redraws: Hook<fn(&mut Play<'_>, &Event)>,
    /// The cards that all know a seat to hold.
    pub(crate) known_cards: Hook<Query<Goods>>,
    /// The kinds of which all know a seat to hold at least one card.
    pub(crate) known_kinds: Hook<Query<Option<Kinds>>>,
    /// Checks the module's extras on a sandbox's map, and takes them out.
    pub(crate) surveys: Hook<fn(&mut Layout) -> Checked>,
    /// Stages the module's fields of a sandbox position, and takes them out.
    pub(crate) stagings: Hook<fn(&mut Play<'_>, &mut Position) -> Checked>,
    /// What a sandbox position must satisfy.
    pub(crate) audits: Hook<fn(&State) -> Checked>,
    /// How each module explains itself.
    pub(crate) primers: Hook<&'static Primer>,
}
