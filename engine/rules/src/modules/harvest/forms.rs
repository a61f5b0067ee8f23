//! The forms that a harvest or a payment can take, when some of its cards may be something else.

use crate::{Good, Goods};

/// No real game comes near this many forms; a sandbox's own map could have millions.
const MOST_LISTED: usize = 256;

/// Up to `most` of `from` may be `to` instead.
#[derive(Clone, Copy)]
struct Swap {
    from: Good,
    to: Good,
    most: u16,
}

impl Swap {
    fn applied(self, goods: Goods, count: u16) -> Goods {
        goods.and(count, self.to) - Goods::of(count, self.from)
    }
}

pub(super) struct Forms {
    plain: Goods,
    swaps: Vec<Swap>,
}

impl Forms {
    /// The cards `plain`, of which the resources in `flexible` may be tokens.
    pub(super) fn new(plain: Goods, flexible: Goods) -> Self {
        let swaps = flexible.iter().filter_map(|(from, most)| Some(Swap { from, to: from.token()?, most }));
        Self { plain, swaps: swaps.collect() }
    }

    pub(super) fn allow_swap(&mut self, commodity: Good, resource: Good, most: u16) {
        self.swaps.push(Swap { from: commodity, to: resource, most });
    }

    /// Each form, the plain one first.
    pub(super) fn list(self) -> impl Iterator<Item = Goods> {
        let ways = |swap: &Swap| usize::from(swap.most) + 1;
        let count = self.swaps.iter().map(ways).fold(1, usize::saturating_mul);
        (0..count.min(MOST_LISTED)).map(move |index| {
            let next = |(goods, left): (Goods, usize), swap: &Swap| {
                (swap.applied(goods, (left % ways(swap)) as u16), left / ways(swap))
            };
            self.swaps.iter().fold((self.plain, index), next).0
        })
    }

    pub(super) fn include(&self, wanted: Goods) -> bool {
        let nearest = self.swaps.iter().fold(self.plain, |goods, swap| {
            let count = if Good::TOKENS.contains(swap.to) { wanted[swap.to] } else { (self.plain - wanted)[swap.from] };
            swap.applied(goods, count.min(swap.most))
        });
        nearest == wanted
    }
}
