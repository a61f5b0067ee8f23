//! A seat's position in numbers, for the value network. A change here needs a new training.

use hexhall_rules::{Ask, Card, Good, Goods, Piece, Tally, TurnKind, View};

use super::mind::best;
use super::{Mind, lore};

/// Where each block of inputs begins. The lists have room to grow, so that new rules leave the weights in place.
const PIECES: usize = 160;
const CARDS: usize = PIECES + 48;
const TALLIES: usize = CARDS + 48;
const LORE: usize = TALLIES + 48;
const EACH_LORE: usize = 32;

/// The inputs that are not 0, each with its place.
#[derive(Default)]
pub(crate) struct Features {
    pub(crate) inputs: Vec<(u16, f32)>,
    next: usize,
}

impl Features {
    pub(crate) const COUNT: usize = LORE + 20 * EACH_LORE;

    /// `whole` is the same game with every hand shown.
    pub(crate) fn of(mind: &Mind<'_>, whole: &View<'_>) -> Self {
        let mut features = Self { inputs: Vec::with_capacity(144), next: 0 };
        features.put(1.0);
        features.race(mind, whole);
        features.turn(mind);
        features.economy(mind);
        features.purchases(mind);
        let (view, seat) = (&mind.view, mind.seat);
        features.list(PIECES, Piece::ALL.iter().map(|&piece| view.pieces().count(seat, piece) as f32));
        features.list(CARDS, Card::ALL.iter().map(|&card| view.held(seat, card).unwrap_or(0).into()));
        features.list(TALLIES, Tally::ALL.iter().map(|&tally| view.tally(Some(seat), tally).into()));
        for (place, lore) in lore::numbered(view.rules()) {
            features.next = LORE + place * EACH_LORE;
            features.put(1.0);
            features.put(0.5 * lore.assets(view, seat));
            lore.describe(mind, &mut features);
        }
        features
    }

    pub(super) fn put(&mut self, value: f32) {
        if value != 0.0 && self.next < Self::COUNT {
            self.inputs.push((self.next as u16, value.clamp(-6.0, 6.0)));
        }
        self.next += 1;
    }

    pub(super) fn flag(&mut self, holds: bool) {
        self.put(holds.into());
    }

    /// One input for each value below `values`. The last stands for all above it too.
    pub(super) fn one_of(&mut self, value: i32, values: i32) {
        (0..values).for_each(|each| self.flag(each == value.clamp(0, values - 1)));
    }

    fn list(&mut self, start: usize, counts: impl Iterator<Item = f32>) {
        self.next = start;
        counts.for_each(|count| self.put(2.0 * count / (count + 3.0)));
    }

    fn race(&mut self, mind: &Mind<'_>, whole: &View<'_>) {
        let to_go = |seat| (whole.target(seat) - whole.points(seat)) as f32;
        let (own, nearest) = (to_go(mind.seat), 30.0 - best(mind.opponents(), |rival| 30.0 - to_go(rival)));
        self.one_of(own as i32, 12);
        self.one_of(nearest as i32 - 1, 6);
        self.put(own / 5.0 - 1.0);
        self.put(nearest / 5.0 - 1.0);
        self.put((nearest - own) / 3.0);
        self.put((whole.points(mind.seat) - whole.public_points(mind.seat)) as f32);
    }

    fn turn(&mut self, mind: &Mind<'_>) {
        let (turn, players) = (mind.view.turn(), mind.view.rules().players());
        self.one_of(((mind.seat.index() + players - turn.active.index()) % players) as i32, 6);
        self.flag(mind.ask == Ask::Roll);
        self.flag(mind.ask == Ask::Act);
        self.flag(turn.kind == TurnKind::Setup);
        self.put((players as f32 - 4.0) / 2.0);
    }

    fn economy(&mut self, mind: &Mind<'_>) {
        let economy = &mind.economy;
        for good in Good::CARDS {
            let (dots, held) = (economy.dots(good), f32::from(mind.hand[good]));
            self.put(dots / 8.0);
            self.put(dots / (dots + 3.0));
            self.put(if (1..4).contains(&economy.rate(good)) {
                dots / 3.0 / f32::from(economy.rate(good))
            } else {
                0.0
            });
            self.put(held / 3.0);
            self.flag(held > 0.0);
            self.flag(held > 1.0);
            self.flag(held > 2.0);
            self.flag(dots < 1.0 && Good::RESOURCES.contains(good));
        }
        let (view, seat) = (&mind.view, mind.seat);
        let numbers = view.pieces().producers(seat).hexes() & view.board().land();
        self.put(numbers.len() as f32 / 6.0 - 1.0);
        self.put(economy.strength() / 20.0 - 1.5);
        self.put(economy.strength() * mind.dot / 3.0);
        self.put(f32::from((mind.hand - mind.hand.only(Good::CARDS)).total()) / 5.0);
        self.put(f32::from(view.card_count(seat).min(12)) / 6.0);
        self.put(f32::from((view.card_count(seat) + 2).saturating_sub(view.hand_limit(seat)).min(8)) / 4.0);
        self.flag(mind.is_over_limit());
        self.flag(view.card_count(seat) + 1 >= view.hand_limit(seat));
        self.put(f32::from(economy.lots(mind.hand).min(3)) / 2.0);
    }

    fn purchases(&mut self, mind: &Mind<'_>) {
        let has_place =
            [!mind.ready_sites().is_empty(), mind.view.pieces().count(mind.seat, Piece::Settlement) > 0, true];
        for (piece, has_place) in [Piece::Settlement, Piece::City, Piece::Road].into_iter().zip(has_place) {
            let (price, is_open) = (mind.cost(piece), has_place && mind.has_spare(piece));
            self.flag(!mind.has_spare(piece));
            self.flag(is_open);
            let nearness = mind.nearness(price);
            self.put(nearness);
            self.put(if is_open { nearness } else { 0.0 });
            self.flag(is_open && mind.economy.lots(mind.hand - price) >= (price - mind.hand).total());
            self.put(10.0 / (6.0 + mind.economy.wait(Goods::NONE, price)));
        }
    }
}

impl Mind<'_> {
    /// 1 if the seat can pay a price, and less the longer it must wait.
    pub(super) fn nearness(&self, price: Goods) -> f32 {
        1.0 / (1.0 + self.economy.wait(self.hand, price) / 6.0)
    }
}
