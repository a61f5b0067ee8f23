//! Who ranks above whom.

use std::cmp::Reverse;
use std::collections::HashMap;

use hexhall_proto::v1::{EntryStatus, Stage, TableScore, TournamentStanding};
use sha2::{Digest, Sha256};
use uuid::Uuid;

use crate::field::Field;

/// Every entrant's line, best first. Its player is left for the caller to name.
pub(crate) fn rank(field: &Field, seed: &[u8], is_arena: bool) -> Vec<(Uuid, TournamentStanding)> {
    let blank = |status: EntryStatus| TournamentStanding {
        status: status.into(),
        stage: Stage::Preliminary.into(),
        ..Default::default()
    };
    let mut lines: HashMap<_, _> = field.entrants.iter().map(|(&id, entrant)| (id, blank(entrant.status))).collect();
    let mut in_the_final = HashMap::new();
    for table in &field.tables {
        for (index, player) in table.players.iter().enumerate() {
            let Some(line) = lines.get_mut(player) else { continue };
            line.stage = table.stage.into();
            match (table.stage, table.scores.get(index)) {
                (Stage::Preliminary, Some(score)) => add(line, score, is_arena),
                (Stage::Final, Some(score)) => drop(in_the_final.insert(*player, (score.left, score.place))),
                _ => {}
            }
        }
    }
    let mut lines = Vec::from_iter(lines);
    lines.sort_by_cached_key(|(id, line)| {
        let sums = [line.score, line.wins, line.points, line.share, line.second_places, line.third_places];
        let lot: [u8; 32] = Sha256::new().chain_update(seed).chain_update(id.as_bytes()).finalize().into();
        (
            line.status() == EntryStatus::Disqualified,
            Reverse(line.stage),
            in_the_final.get(id).copied(),
            Reverse(sums),
            lot,
        )
    });
    (1..).zip(&mut lines).for_each(|(rank, (_, line))| line.rank = rank);
    lines
}

fn add(line: &mut TournamentStanding, score: &TableScore, is_arena: bool) {
    line.games += 1;
    line.wins += i32::from(score.place == 1);
    line.second_places += i32::from(score.place == 2);
    line.third_places += i32::from(score.place == 3);
    line.points += score.points;
    line.share += score.share;
    line.score += match score.place {
        _ if score.left || !is_arena => 0,
        1 => 4,
        2 => 2,
        _ => 1,
    };
}
