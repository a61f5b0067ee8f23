//! What chance decides about a map.

use crate::chance::Shuffler;
use crate::{Hex, Hexes, Layout, Piece, Terrain, Tile};

/// How many number tokens are dealt in all before a bad deal is mended in place of being repeated.
/// The first release's maps, whose deals must stay as they are, need a few dozen at most.
const MOST_TOKENS_DEALT: usize = 50_000;
/// How many swaps are tried for each hex of a pool, which may have no good deal at all.
const MOST_SWAPS_A_HEX: usize = 40;

/// The parts of a map that are shuffled for each game. The rest lies as drawn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Shuffle {
    /// Each is a set of hexes among which terrains are shuffled, and then numbers.
    pub(crate) pools: Vec<Hexes>,
    /// Hexes that keep their terrain, and whose numbers are shuffled with the first pool's.
    pub(crate) renumbered: Hexes,
    /// Whether the pools' numbers belong to their places, and not to their terrains.
    pub(crate) keeps_numbers: bool,
    /// Hexes that never get one of these numbers.
    pub(crate) ban: (Hexes, &'static [u8]),
    pub(crate) keeps_red_off_gold: bool,
    pub(crate) harbors: bool,
}

pub(crate) const RED: &[u8] = &[6, 8];

impl Layout {
    /// The map of one game.
    pub(crate) fn shuffled(&self, shuffler: &mut Shuffler<'_>) -> Self {
        let (mut layout, plan) = (self.clone(), &self.shuffle);
        for &pool in &plan.pools {
            if plan.keeps_numbers {
                layout.shuffle_by(pool, shuffler, |tile| tile.terrain, |tile, terrain| tile.terrain = terrain);
            } else {
                layout.shuffle_terrains(pool, shuffler);
            }
        }
        if let ([first, rest @ ..], false) = (&plan.pools[..], plan.keeps_numbers) {
            let gold = layout.hexes(|tile| plan.keeps_red_off_gold && tile.terrain == Terrain::Gold);
            let pools = [&[*first | plan.renumbered], rest].concat();
            layout.shuffle_numbers(&pools, &[(gold, RED), plan.ban], shuffler);
            layout.follow_with_robber(self);
        }
        if plan.harbors {
            layout.shuffle_harbors(shuffler);
        }
        layout
    }

    /// A robber that is drawn in a pool starts on its desert, or else on its 12.
    fn follow_with_robber(&mut self, drawn: &Self) {
        let Some(&(_, start)) = self.markers.iter().find(|&&(piece, _)| piece == Piece::Robber) else { return };
        if drawn.shuffle.pools.iter().any(|pool| pool.contains(start)) {
            let deserts = self.hexes(|tile| tile.terrain == Terrain::Desert);
            self.start_marker(Piece::Robber, deserts.first().or(self.hexes(|tile| tile.number == 12).first()));
        }
    }

    /// Shuffles the terrains of a pool of hexes. Each takes its number along.
    pub(crate) fn shuffle_terrains(&mut self, pool: Hexes, shuffler: &mut Shuffler<'_>) {
        self.shuffle_by(
            pool,
            shuffler,
            |tile| (tile.terrain, tile.number),
            |tile, drawn| (tile.terrain, tile.number) = drawn,
        );
    }

    /// Shuffles the numbers within each pool until no two red ones touch (B18), and none is banned
    /// where it lies.
    pub(crate) fn shuffle_numbers(&mut self, pools: &[Hexes], bans: &[(Hexes, &[u8])], shuffler: &mut Shuffler<'_>) {
        let numbered = self.hexes(|tile| tile.number != 0);
        let dealt = pools.iter().fold(Hexes::EMPTY, |all, &pool| all | pool) & numbered;
        for _ in 0..MOST_TOKENS_DEALT / dealt.len().max(1) {
            for &pool in pools {
                self.shuffle_by(pool & numbered, shuffler, |tile| tile.number, |tile, number| tile.number = number);
            }
            if !self.misnumbered(bans).meets(dealt) {
                return;
            }
        }
        for &pool in pools {
            self.mend_numbers(pool & numbered, bans, shuffler);
        }
    }

    fn misnumbered(&self, bans: &[(Hexes, &[u8])]) -> Hexes {
        let with = |numbers: &[u8]| self.hexes(|tile| numbers.contains(&tile.number));
        bans.iter().fold(with(RED).inner_edges().hexes(), |all, &(hexes, numbers)| all | (hexes & with(numbers)))
    }

    /// Swaps ill-placed numbers with random ones. A swap that only moves a fault is kept, since it can make room.
    fn mend_numbers(&mut self, pool: Hexes, bans: &[(Hexes, &[u8])], shuffler: &mut Shuffler<'_>) {
        let mut any_of = |hexes: Hexes| hexes.first().and_then(|_| hexes.into_iter().nth(shuffler.below(hexes.len())));
        let mut faults = self.misnumbered(bans);
        for _ in 0..MOST_SWAPS_A_HEX * pool.len() {
            let Some(hex) = any_of(faults & pool) else { return };
            let Some(partner) = any_of(pool) else { return };
            self.swap_numbers(hex, partner);
            match self.misnumbered(bans) {
                left if left.len() <= faults.len() => faults = left,
                _ => self.swap_numbers(hex, partner),
            }
        }
    }

    fn swap_numbers(&mut self, one: Hex, other: Hex) {
        let mut pair = self.tiles.iter_mut().filter(|tile| tile.hex == one || tile.hex == other);
        if let (Some(one), Some(other)) = (pair.next(), pair.next()) {
            std::mem::swap(&mut one.number, &mut other.number);
        }
    }

    pub(crate) fn shuffle_harbors(&mut self, shuffler: &mut Shuffler<'_>) {
        let mut kinds: Vec<_> = self.harbors.iter().map(|harbor| harbor.resource).collect();
        shuffler.shuffle(&mut kinds);
        self.harbors.iter_mut().zip(kinds).for_each(|(harbor, resource)| harbor.resource = resource);
    }

    pub(crate) fn shuffle_by<T>(
        &mut self,
        pool: Hexes,
        shuffler: &mut Shuffler<'_>,
        get: fn(&Tile) -> T,
        set: fn(&mut Tile, T),
    ) {
        let mut values: Vec<_> = self.tiles.iter().filter(|tile| pool.contains(tile.hex)).map(get).collect();
        shuffler.shuffle(&mut values);
        let tiles = self.tiles.iter_mut().filter(|tile| pool.contains(tile.hex));
        tiles.zip(values).for_each(|(tile, value)| set(tile, value));
    }
}
