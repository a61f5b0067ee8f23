//! The three styles of play that Artisan's designer describes (A37 to A40). They follow fixed
//! formulas and look no further, so that a playtest measures a style and not a search.

mod building;
mod draft;
mod income;

use hexhall_rules::action::Discard;
use hexhall_rules::{Action, Ask, Good, Goods, Piece, Seat, Tally, View};

use self::income::Income;
use crate::Luck;

/// How one of Artisan's strategies picks the sites of its settlements.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Sites {
    /// By the hexes at a site and its link to other buildings.
    Best,
    /// Uniformly from the legal sites, to measure how much position matters.
    Random,
}

/// The weights that tell the strategies apart.
#[derive(Clone, Copy)]
pub(crate) struct Strategy {
    /// How much rows count against tiles in hand, by round: *w*.
    row_weight: fn(u16) -> f32,
    /// What a site is worth for linking to an own building: *L*.
    link_worth: f32,
    /// What it builds when it can afford either.
    builds_first: Piece,
}

impl Strategy {
    pub(crate) const AGGRESSIVE: Self = Self { row_weight: |_| 0.0, link_worth: 2.0, builds_first: Piece::Settlement };
    pub(crate) const ENGINE: Self =
        Self { row_weight: |round| if round <= 4 { 2.0 } else { 1.0 }, link_worth: 0.0, builds_first: Piece::City };
    pub(crate) const HYBRID: Self =
        Self { row_weight: |round| if round <= 2 { 1.0 } else { 0.5 }, link_worth: 0.5, builds_first: Piece::City };

    /// `actions` is scratch space.
    pub(crate) fn choose(
        self,
        sites: Sites,
        view: &View<'_>,
        actions: &mut Vec<Action>,
        luck: &mut Luck,
    ) -> Option<Action> {
        let seat = view.seat()?;
        let artisan = Artisan { view: *view, seat, strategy: self, income: Income::new(*view) };
        match view.decision(seat)?.ask {
            Ask::Draft => artisan.draft(luck),
            Ask::Discard { count } => Some(artisan.discard(count, luck)),
            ask => {
                view.list_actions(actions);
                if ask == Ask::MoveOrLeaveRobber {
                    artisan.move_robber(actions, luck)
                } else {
                    artisan.build(sites, actions, luck)
                }
            }
        }
    }
}

/// A strategy at one decision.
struct Artisan<'a> {
    view: View<'a>,
    seat: Seat,
    strategy: Strategy,
    income: Income<'a>,
}

impl Artisan<'_> {
    fn hand(&self) -> Goods {
        self.view.hand(self.seat).unwrap_or_default()
    }

    fn round(&self) -> u16 {
        self.view.tally(None, Tally::Round)
    }

    /// A37. Nothing is built during a draft, so the list stays as it was at its start.
    fn wish_list(&self) -> Goods {
        let Self { view, seat, .. } = *self;
        let has_site = !view.open_corners(seat).is_empty();
        let settlements = if has_site { view.supply(seat, Piece::Settlement).min(2) } else { 0 };
        let cities = view.supply(seat, Piece::City).min(view.pieces().count(seat, Piece::Settlement)).min(1);
        view.rules().cost(Piece::Settlement) * settlements.into() + view.rules().cost(Piece::City) * cities.into()
    }

    /// Tile by tile, the colour furthest above the wish list.
    fn discard(&self, count: u16, luck: &mut Luck) -> Action {
        let (wished, mut kept) = (self.wish_list(), self.hand());
        for _ in 0..count {
            let surplus = |(color, held): (Good, u16)| (color, f32::from(held) - f32::from(wished[color]));
            kept -= best(kept.iter().map(surplus), luck).map_or(Goods::NONE, Goods::from);
        }
        Discard { cards: self.hand() - kept }.into()
    }

    /// To where it blocks most opposing yield. Passing leaves it where it is.
    fn move_robber(&self, actions: &[Action], luck: &mut Luck) -> Option<Action> {
        let opponents = self.view.rules().seats().without(self.seat);
        let blocked = |&action: &Action| {
            let hex = if let Action::MoveRobber(to) = action { to.hex } else { self.income.robber()? };
            Some((action, opponents.into_iter().map(|seat| f32::from(self.income.blockable(seat, hex))).sum()))
        };
        best(actions.iter().filter_map(blocked), luck)
    }
}

/// The choice with the highest score. Chance breaks ties, including those that rounding would hide.
fn best<T>(scored: impl Iterator<Item = (T, f32)>, luck: &mut Luck) -> Option<T> {
    let rank = |&(_, score): &(T, f32)| ((score * 1e4).round() as i32, luck.below(u32::MAX));
    scored.max_by_key(rank).map(|(choice, _)| choice)
}
