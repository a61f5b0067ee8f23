//! What to save for, and what that makes cards worth.

use arrayvec::ArrayVec;
use hexhall_rules::Goods;

use super::{Mind, USELESS};

/// What an average card is worth, in points, apart from what it is saved for.
pub(super) const CARD: f32 = 0.1;

/// Something that could be bought, were the cards there.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub(super) price: Goods,
    pub(super) worth: f32,
}

/// All that a seat would like to buy.
#[derive(Default)]
pub(crate) struct Goals(ArrayVec<Goal, 24>);

impl Goals {
    pub(super) fn add(&mut self, price: Goods, worth: f32) {
        if worth > 0.0 && !self.0.is_full() {
            self.0.push(Goal { price, worth });
        }
    }
}

/// The goals, and the one that comes first.
pub(super) struct Plan {
    goals: Goals,
    pub(super) first: Option<Goal>,
    /// The points that the first goal earns for each roll that it takes.
    pub(super) pace: f32,
}

impl Mind<'_> {
    pub(super) fn plan(&self) -> &Plan {
        self.plan.get_or_init(|| {
            let mut goals = Goals::default();
            self.lore().for_each(|lore| lore.wish(self, &mut goals));
            // What the bank has run out of cannot be saved for.
            goals.0.retain(|goal| self.view.bank().covers(goal.price - self.hand));
            let first = goals.0.iter().map(|&goal| (goal, self.pace(goal))).max_by(|a, b| a.1.total_cmp(&b.1));
            Plan { goals, first: first.map(|(goal, _)| goal), pace: first.map_or(0.0, |(_, pace)| pace) }
        })
    }

    fn pace(&self, Goal { price, worth }: Goal) -> f32 {
        let missing = (price - self.hand).total();
        let is_in_reach = self.economy.lots(self.hand - price) >= missing;
        let wait = if is_in_reach { f32::from(missing) } else { self.economy.wait(self.hand, price) };
        worth / (1.0 + f32::from(price.total()) / self.economy.per_roll() + self.style.impatience * wait)
    }

    /// The score of getting something of this worth: in a phase at `price`, and otherwise free.
    /// The price is the time by which it sets the first goal back.
    pub(super) fn buy(&self, price: Goods, worth: f32) -> f32 {
        if !self.in_phase() {
            return worth;
        }
        if worth <= 0.0 {
            return USELESS;
        }
        let plan = self.plan();
        let Some(first) = plan.first.filter(|first| first.price != price || first.worth > worth) else { return worth };
        let delay = self.economy.wait(self.hand - price, first.price) - self.economy.wait(self.hand, first.price);
        worth - delay * plan.pace * self.style.thrift * if self.is_over_limit() { 0.35 } else { 1.0 }
    }

    /// What a hand is worth, in points: its cards, and how near they bring any goal.
    fn hand_worth(&self, hand: Goods) -> f32 {
        let nearness = |goal: &Goal| goal.worth / (1.0 + self.economy.wait(hand, goal.price) / 6.0);
        let cards = hand.iter().map(|(good, count)| f32::from(count) * self.appetite(good));
        CARD * cards.sum::<f32>() + self.style.focus * self.plan().goals.0.iter().map(nearness).fold(0.0, f32::max)
    }

    /// What it is worth to give and take these goods.
    pub(super) fn swap(&self, give: Goods, take: Goods) -> f32 {
        self.hand_worth(self.hand - give.as_cards() + take.as_cards())
            - self.hand_worth.get_or_init(|| self.hand_worth(self.hand))
    }

    /// What it is worth to get these goods.
    pub(super) fn gain(&self, goods: Goods) -> f32 {
        self.swap(Goods::NONE, goods)
    }

    /// What it is worth, below 0, to lose these goods.
    pub(super) fn loss(&self, goods: Goods) -> f32 {
        self.swap(goods, Goods::NONE)
    }

    /// The `count` goods of `from` that are missed least.
    pub(super) fn spare(&self, from: Goods, count: u16) -> Goods {
        pick(from, count, |goods| self.loss(goods))
    }

    /// The `count` goods of `from` that are needed most.
    pub(super) fn needed(&self, from: Goods, count: u16) -> Goods {
        pick(from, count, |goods| self.gain(goods))
    }
}

/// Picks one by one whatever scores best together with those picked before.
fn pick(from: Goods, count: u16, score: impl Fn(Goods) -> f32) -> Goods {
    (0..count).fold(Goods::NONE, |picked, _| {
        let more = (from - picked).kinds().into_iter().map(|good| picked.and(1, good));
        more.map(|goods| (goods, score(goods))).max_by(|a, b| a.1.total_cmp(&b.1)).map_or(picked, |(goods, _)| goods)
    })
}
