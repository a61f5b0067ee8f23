//! Who sits down together in an arena.

use std::collections::HashSet;

use time::OffsetDateTime;
use uuid::Uuid;

/// Somebody who has no table.
#[derive(Clone, Copy)]
pub(crate) struct Free {
    pub(crate) player: Uuid,
    pub(crate) rank: usize,
    pub(crate) since: OffsetDateTime,
}

/// Tables of four, of neighbours in rank. The last to come free wait if the count is uneven, and
/// three who were free at `patient_since` already get a table of their own.
pub(crate) fn seat(
    mut free: Vec<Free>,
    blocks: &HashSet<(Uuid, Uuid)>,
    patient_since: OffsetDateTime,
) -> Vec<Vec<Uuid>> {
    free.sort_by_key(|free| free.since);
    let latecomers = free.split_off(free.len() / 4 * 4);
    free.sort_by_key(|free| free.rank);

    let gets_along = |table: &[Free], new: Uuid| {
        table.iter().all(|old| !blocks.contains(&(old.player, new)) && !blocks.contains(&(new, old.player)))
    };
    let (mut full, mut filling) = (Vec::new(), Vec::<Vec<Free>>::new());
    for next in free.into_iter().chain(latecomers) {
        match filling.iter().position(|table| gets_along(table, next.player)) {
            None => filling.push(vec![next]),
            Some(index) => {
                filling[index].push(next);
                if filling[index].len() == 4 {
                    full.push(filling.remove(index));
                }
            }
        }
    }
    filling.retain(|table| table.len() == 3 && table.iter().all(|free| free.since <= patient_since));
    full.into_iter().chain(filling).map(|table| table.iter().map(|free| free.player).collect()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each player is given as their rank, and has been free for a second less than the one before.
    fn tables(ranks: &[u128], blocks: &[(u128, u128)], patient: i64) -> Vec<Vec<u128>> {
        let at = |seconds| OffsetDateTime::UNIX_EPOCH + time::Duration::seconds(seconds);
        let free = (0..).zip(ranks).map(|(since, &rank)| Free {
            player: Uuid::from_u128(rank),
            rank: rank as usize,
            since: at(since),
        });
        let blocks = blocks.iter().map(|&(one, other)| (Uuid::from_u128(one), Uuid::from_u128(other))).collect();
        seat(free.collect(), &blocks, at(patient))
            .iter()
            .map(|table| table.iter().map(Uuid::as_u128).collect())
            .collect()
    }

    #[test]
    fn neighbours_in_rank_meet_and_the_latest_waits() {
        assert_eq!(tables(&[9, 2, 7, 4, 5, 6, 3, 8, 1], &[], 0), [[2, 3, 4, 5], [6, 7, 8, 9]]);
    }

    #[test]
    fn three_play_only_once_they_have_waited() {
        assert!(tables(&[1, 2, 3], &[], 1).is_empty());
        assert_eq!(tables(&[1, 2, 3], &[], 2), [[1, 2, 3]]);
    }

    #[test]
    fn a_block_keeps_two_apart() {
        assert_eq!(tables(&[1, 2, 3, 4, 5], &[(2, 1)], 0), [[1, 3, 4, 5]]);
    }
}
