//! Tournaments, their tables and their standings, as the API shows them.

use std::ops::Range;
use std::sync::Arc;

use hexhall_identity::{Caller, Page, Scope, timestamp};
use hexhall_proto::Error;
use hexhall_proto::v1::{self as pb, TournamentStatus};
use quick_cache::sync::Cache;
use sha2::{Digest, Sha256};
use uuid::Uuid;

use crate::field::{Field, Seating};
use crate::{Result, Tournament, Tournaments, standings};

const MOST_BOARDS: usize = 32;
/// A rebuild can change results with no new revision.
const FRESH_SECONDS: i64 = 2;

struct Board {
    lines: Vec<(Uuid, pb::TournamentStanding)>,
    tables: Vec<Seating>,
}

/// What is being read just now, computed once for all its readers.
pub(crate) struct Boards(Cache<(Uuid, i64, i64), Arc<Board>>);

impl Default for Boards {
    fn default() -> Self {
        Self(Cache::new(MOST_BOARDS))
    }
}

impl Tournaments {
    /// A tournament as it is now, for a caller who may see it.
    pub async fn show(&self, caller: &Caller, id: Uuid) -> Result<pb::Tournament> {
        self.present(caller, &self.read(id).await?).await
    }

    /// A tournament as it was read, for a caller who may see it.
    pub async fn present(&self, caller: &Caller, tournament: &Tournament) -> Result<pb::Tournament> {
        let shown = self.present_all(std::slice::from_ref(tournament)).await?.pop().unwrap_or_default();
        Ok(pb::Tournament { entry: self.entry(caller, tournament.id()).await?, ..shown })
    }

    /// A page of the caller's own tournaments, or of the public ones of their app.
    pub async fn list(
        &self,
        caller: &Caller,
        mine: bool,
        status: i32,
        page: Page,
    ) -> Result<pb::ListTournamentsResponse> {
        TournamentStatus::try_from(status).map_err(|_| {
            Error::invalid("INVALID_FIELD", format!("{status} is no value of status.")).with_metadata("field", "status")
        })?;
        let ids = match caller {
            Caller::App(_) if mine => self.ids_of_app(caller.require_app(Scope::Games)?, true, status, page).await?,
            _ if mine => self.ids_of_player(caller.require_player()?.id, status, page).await?,
            _ => self.ids_of_app(caller.app_id().unwrap_or_default(), false, status, page).await?,
        };
        let (ids, next_page_token): (Vec<Uuid>, _) = page.cut(ids, |&id: &Uuid| id);
        let tournaments = self.present_all(&Tournament::read_all(self.pool(), &ids).await?).await?;
        Ok(pb::ListTournamentsResponse { tournaments, next_page_token })
    }

    /// The latest that a player has organised or entered.
    pub async fn of_player(&self, player: Uuid) -> Result<Vec<pb::Tournament>> {
        let page = Page::new(i32::MAX, "")?;
        let (ids, _): (Vec<Uuid>, _) = page.cut(self.ids_of_player(player, 0, page).await?, |&id: &Uuid| id);
        self.present_all(&Tournament::read_all(self.pool(), &ids).await?).await
    }

    /// Some of the standings.
    pub async fn standings(&self, tournament: &Tournament, window: Range<usize>) -> Result<pb::ListStandingsResponse> {
        let board = self.board(tournament).await?;
        let (lines, next_page_token) = cut(board.lines.iter(), window);
        let names = self.identity.players(&Vec::from_iter(lines.iter().map(|(id, _)| *id))).await?;
        let named =
            lines.iter().map(|(id, line)| pb::TournamentStanding { player: names.get(id).cloned(), ..line.clone() });
        Ok(pb::ListStandingsResponse { standings: named.collect(), next_page_token })
    }

    /// All the standings, for a spreadsheet.
    pub async fn csv(&self, tournament: &Tournament) -> Result<String> {
        let mut csv = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
        let heading = "rank,playerId,name,status,stage,score,games,wins,points,share,secondPlaces,thirdPlaces";
        csv.write_record(heading.split(',')).map_err(Error::internal)?;
        for line in self.standings(tournament, 0..usize::MAX).await?.standings {
            let player = line.player.clone().unwrap_or_default();
            let word = |name: &str| name.rsplit('_').next().unwrap_or_default().to_lowercase();
            let [status, stage] = [line.status().as_str_name(), line.stage().as_str_name()].map(word);
            let who = [line.rank.to_string(), player.id, as_text(player.display_name), status, stage];
            let sums =
                [line.score, line.games, line.wins, line.points, line.share, line.second_places, line.third_places];
            csv.write_record(who.into_iter().chain(sums.map(|sum| sum.to_string()))).map_err(Error::internal)?;
        }
        String::from_utf8(csv.into_inner().map_err(|error| Error::internal(error.into_error()))?)
            .map_err(Error::internal)
    }

    /// Some of the tables of one round, or with 0 of all.
    pub async fn tables(
        &self,
        tournament: &Tournament,
        round: i32,
        window: Range<usize>,
    ) -> Result<pb::ListTablesResponse> {
        let board = self.board(tournament).await?;
        let (tables, next_page_token) =
            cut(board.tables.iter().filter(|table| round == 0 || table.round == round), window);
        let names =
            self.identity.players(&Vec::from_iter(tables.iter().flat_map(|table| table.players.clone()))).await?;
        let tables = tables.into_iter().map(|table| pb::TournamentTable {
            round: table.round,
            number: table.number,
            stage: table.stage.into(),
            game_id: table.game.to_string(),
            player_ids: table.players.iter().map(Uuid::to_string).collect(),
            players: table.players.iter().filter_map(|id| names.get(id).cloned()).collect(),
            invite_code: table.invite_code.clone().unwrap_or_default(),
            ended: table.has_ended,
            scores: table.scores.clone(),
        });
        Ok(pb::ListTablesResponse { tables: tables.collect(), next_page_token })
    }

    /// The last so many tables.
    pub async fn latest_tables(&self, tournament: &Tournament, most: usize) -> Result<pb::ListTablesResponse> {
        let first = self.board(tournament).await?.tables.len().saturating_sub(most);
        self.tables(tournament, 0, first..usize::MAX).await
    }

    async fn board(&self, tournament: &Tournament) -> Result<Arc<Board>> {
        let key = (tournament.id(), tournament.row.revision, self.database.now().unix_timestamp() / FRESH_SECONDS);
        let compute = async {
            let mut field = Field::read(&mut *self.pool().acquire().await?, tournament.id()).await?;
            field.tables.retain(|table| table.invite_code.is_some());
            let lines = standings::rank(&field, &tournament.row.seed, tournament.is_arena());
            Ok(Arc::new(Board { lines, tables: field.tables }))
        };
        self.boards.0.get_or_insert_async(&key, compute).await
    }

    async fn present_all(&self, tournaments: &[Tournament]) -> Result<Vec<pb::Tournament>> {
        let counts = sqlx::query_scalar!(
            r#"SELECT (SELECT count(*) FROM entrants WHERE tournament_id = id)::int AS "count!"
               FROM unnest($1::uuid[]) WITH ORDINALITY AS asked (id, place) ORDER BY place"#,
            &Vec::from_iter(tournaments.iter().map(Tournament::id)),
        )
        .fetch_all(self.pool())
        .await?;
        let names =
            self.identity.players(&Vec::from_iter(tournaments.iter().filter_map(|one| one.row.organiser_id))).await?;
        let shown = tournaments.iter().zip(counts).map(|(tournament @ Tournament { row, plan, status }, players)| {
            pb::Tournament {
                id: row.id.to_string(),
                name: row.name.clone(),
                status: (*status).into(),
                invite_code: row.invite_code.clone().unwrap_or_default(),
                organizer: row.organiser_id.and_then(|id| names.get(&id).cloned()),
                players,
                round: row.round,
                seed_commitment: hex::encode(Sha256::digest(&row.seed)),
                seed: if tournament.has_ended() { hex::encode(&row.seed) } else { String::new() },
                create_time: Some(timestamp(row.create_time)),
                start_time: row.start_time.map(timestamp),
                next_round_time: row.next_round_time.map(timestamp),
                end_time: row.end_time.map(timestamp),
                ..plan.clone()
            }
        });
        Ok(shown.collect())
    }

    async fn ids_of_app(&self, app: Uuid, with_hidden: bool, status: i32, page: Page) -> Result<Vec<Uuid>> {
        let query = sqlx::query_scalar!(
            "SELECT id FROM tournaments WHERE app_id = $1 AND ($2 OR invite_code IS NULL AND status <> $3)
                 AND $4 IN (0, status) AND id < $5 ORDER BY id DESC LIMIT $6",
            app,
            with_hidden,
            i32::from(TournamentStatus::Cancelled),
            status,
            page.before(),
            page.limit(),
        );
        Ok(query.fetch_all(self.pool()).await?)
    }

    async fn ids_of_player(&self, player: Uuid, status: i32, page: Page) -> Result<Vec<Uuid>> {
        let query = sqlx::query_scalar!(
            "SELECT id FROM tournaments WHERE id IN (
                 SELECT id FROM tournaments WHERE organiser_id = $1 UNION SELECT tournament_id FROM entrants WHERE player_id = $1)
                 AND $2 IN (0, status) AND id < $3 ORDER BY id DESC LIMIT $4",
            player,
            status,
            page.before(),
            page.limit(),
        );
        Ok(query.fetch_all(self.pool()).await?)
    }
}

/// The items in a window, and the token of the next page.
fn cut<T>(items: impl Iterator<Item = T>, window: Range<usize>) -> (Vec<T>, String) {
    let mut rest = items.skip(window.start);
    let page = rest.by_ref().take(window.len()).collect();
    (page, rest.next().map(|_| window.end.to_string()).unwrap_or_default())
}

/// A spreadsheet would run a cell that begins like a formula.
fn as_text(cell: String) -> String {
    if cell.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) { format!("'{cell}") } else { cell }
}
