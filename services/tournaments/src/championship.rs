//! Who plays in each round of a championship.

use hexhall_proto::v1::{EntryStatus, Stage};
use uuid::Uuid;

use crate::field::{Field, Seating};

const FEWEST_FOR_SEMIFINALS: usize = 29;
const SEMIFINALS: [[usize; 4]; 4] = [[1, 8, 9, 16], [2, 7, 10, 15], [3, 6, 11, 14], [4, 5, 12, 13]];

/// What comes after a round.
#[derive(Debug, PartialEq)]
pub(crate) enum Next {
    /// All of these players are to be seated.
    Preliminary(Vec<Uuid>),
    /// These tables, each with its players by rank.
    Knockout(Stage, Vec<Vec<Uuid>>),
    End,
}

/// `ranking` has every entrant, best first.
pub(crate) fn next(field: &Field, ranking: &[Uuid], preliminaries_left: bool) -> Next {
    let active: Vec<Uuid> = ranking.iter().copied().filter(|&id| field.status_of(id) == EntryStatus::Active).collect();
    let finalists: Vec<Uuid> = match field.tables.last().map(|table| table.stage) {
        Some(Stage::Final) => return Next::End,
        Some(Stage::Semifinal) => {
            let semifinals = field.tables.iter().filter(|table| table.stage == Stage::Semifinal);
            let winners: Vec<Uuid> = semifinals.filter_map(|table| best_of(table, &active)).collect();
            active.into_iter().filter(|id| winners.contains(id)).collect()
        }
        _ if preliminaries_left && active.len() > 1 => return Next::Preliminary(active),
        _ if ranking.len() >= FEWEST_FOR_SEMIFINALS && active.len() >= 16 => {
            let tables = SEMIFINALS.map(|ranks| ranks.map(|rank| active[rank - 1]).to_vec());
            return Next::Knockout(Stage::Semifinal, tables.to_vec());
        }
        _ => active.into_iter().take(4).collect(),
    };
    if finalists.len() > 1 { Next::Knockout(Stage::Final, vec![finalists]) } else { Next::End }
}

/// The best placed who played to the end and is still in. Rank breaks a tie, and decides a game that does not count.
fn best_of(table: &Seating, active: &[Uuid]) -> Option<Uuid> {
    let scored =
        table.players.iter().enumerate().map(|(index, &id)| (id, table.scores.get(index).copied().unwrap_or_default()));
    scored
        .filter(|(id, score)| active.contains(id) && !score.left)
        .min_by_key(|(_, score)| score.place)
        .map(|(id, _)| id)
}

#[cfg(test)]
mod tests {
    use hexhall_proto::v1::TableScore;
    use time::OffsetDateTime;

    use super::*;
    use crate::field::Entrant;

    fn ids(ranks: impl IntoIterator<Item = u128>) -> Vec<Uuid> {
        ranks.into_iter().map(Uuid::from_u128).collect()
    }

    fn field(players: u128, withdrawn: &[u128]) -> Field {
        let entrant = |id: Uuid| {
            let status = if withdrawn.contains(&id.as_u128()) { EntryStatus::Withdrawn } else { EntryStatus::Active };
            (id, Entrant { status, free_time: OffsetDateTime::UNIX_EPOCH })
        };
        Field { entrants: ids(1..=players).into_iter().map(entrant).collect(), tables: Vec::new() }
    }

    #[test]
    fn up_to_28_the_best_four_who_are_still_in_play_a_final() {
        assert_eq!(next(&field(28, &[2]), &ids(1..=28), false), Next::Knockout(Stage::Final, vec![ids([1, 3, 4, 5])]));
        assert_eq!(next(&field(3, &[1, 2]), &ids(1..=3), true), Next::End);
    }

    #[test]
    fn from_29_the_winners_of_four_semifinals_meet() {
        let (mut field, ranking) = (field(29, &[]), ids(1..=29));
        let tables = [[1, 8, 9, 16], [2, 7, 10, 15], [3, 6, 11, 14], [4, 5, 12, 13]].map(ids);
        assert_eq!(next(&field, &ranking, false), Next::Knockout(Stage::Semifinal, tables.to_vec()));

        // The last wins; two share the win; the best has left; the game was voided.
        let places = [&[2, 3, 4, 1][..], &[3, 1, 1, 4], &[0, 2, 1, 3], &[]];
        for (players, places) in tables.into_iter().zip(places) {
            let scores =
                places.iter().map(|&place| TableScore { place, left: place == 0, ..Default::default() }).collect();
            field.tables.push(Seating { stage: Stage::Semifinal, players, scores, ..Seating::default() });
        }
        assert_eq!(next(&field, &ranking, false), Next::Knockout(Stage::Final, vec![ids([4, 7, 11, 16])]));
    }
}
