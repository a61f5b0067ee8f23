//! Who has entered a tournament, and every table that it has had.

use std::collections::BTreeMap;

use hexhall_proto::v1::{EntryStatus, Stage, TableScore};
use sqlx::PgConnection;
use time::OffsetDateTime;
use uuid::Uuid;

use crate::{Result, Tournament};

pub(crate) struct Field {
    pub(crate) entrants: BTreeMap<Uuid, Entrant>,
    /// By round and number.
    pub(crate) tables: Vec<Seating>,
}

#[derive(Clone, Copy)]
pub(crate) struct Entrant {
    pub(crate) status: EntryStatus,
    pub(crate) free_time: OffsetDateTime,
}

#[derive(Clone, Default)]
pub(crate) struct Seating {
    pub(crate) round: i32,
    pub(crate) number: i32,
    pub(crate) stage: Stage,
    pub(crate) game: Uuid,
    pub(crate) players: Vec<Uuid>,
    /// There once its game exists.
    pub(crate) invite_code: Option<String>,
    pub(crate) has_ended: bool,
    pub(crate) is_settled: bool,
    /// One for each player, if its game has ended and counts.
    pub(crate) scores: Vec<TableScore>,
}

impl Field {
    pub(crate) async fn read(db: &mut PgConnection, id: Uuid) -> Result<Self> {
        let tables = sqlx::query!(
            r#"SELECT round, number, stage, game_id, t.players, invite_code, settled, counts AS "counts?",
                   r.players AS "stayed?", places AS "places?", points AS "points?", shares AS "shares?"
               FROM tournament_tables t LEFT JOIN tournament_results r USING (game_id)
               WHERE tournament_id = $1 ORDER BY round, number"#,
            id,
        )
        .map(|row| {
            let score = |player| {
                let index = row.stayed.as_ref()?.iter().position(|other| other == player)?;
                let [place, points, share] =
                    [&row.places, &row.points, &row.shares].map(|all| all.as_ref()?.get(index).copied());
                Some(TableScore { place: place?, points: points?, share: share?, left: false })
            };
            let scores = row.players.iter().filter(|_| row.counts == Some(true));
            Seating {
                scores: scores
                    .map(|player| score(player).unwrap_or(TableScore { left: true, ..Default::default() }))
                    .collect(),
                round: row.round,
                number: row.number,
                stage: row.stage.try_into().unwrap_or_default(),
                game: row.game_id,
                players: row.players,
                invite_code: row.invite_code,
                has_ended: row.counts.is_some(),
                is_settled: row.settled,
            }
        })
        .fetch_all(&mut *db)
        .await?;
        let entrants = sqlx::query!("SELECT player_id, status, free_time FROM entrants WHERE tournament_id = $1", id)
            .map(|row| {
                (row.player_id, Entrant { status: row.status.try_into().unwrap_or_default(), free_time: row.free_time })
            })
            .fetch_all(db)
            .await?;
        Ok(Self { entrants: entrants.into_iter().collect(), tables })
    }

    pub(crate) fn status_of(&self, player: Uuid) -> EntryStatus {
        self.entrants.get(&player).map_or(EntryStatus::Withdrawn, |entrant| entrant.status)
    }

    pub(crate) fn active(&self) -> impl Iterator<Item = Uuid> {
        self.entrants.iter().filter(|(_, entrant)| entrant.status == EntryStatus::Active).map(|(&id, _)| id)
    }

    pub(crate) fn in_play(&self) -> impl Iterator<Item = &Seating> {
        self.tables.iter().filter(|table| !table.is_settled)
    }

    /// An arena can fill while it runs.
    pub(crate) fn can_start(&self, tournament: &Tournament) -> bool {
        tournament.is_arena() || self.active().count() >= 3
    }
}
