//! Reads on from where a reader stands, a bounded amount at a time, and only if the log still has
//! the record that the reader stands on.

use std::cmp::Ordering;
use std::iter;

use sqlx::PgExecutor;
use uuid::Uuid;

use super::{Entry, Stored, to_sql};
use crate::StoreError;

/// Of all records only a game's first can be larger, above all a fork's, which holds its past.
pub(super) const SMALL_BYTES: i32 = 16 * 1024;

/// A place in a game's log.
#[derive(Clone, Copy, Debug)]
pub struct Cursor {
    /// The game.
    pub game: Uuid,
    /// The last version read, or 0.
    pub version: u32,
    /// The link at that version.
    pub link: [u8; 32],
}

impl Cursor {
    /// The place before a game's first record.
    pub fn start(game: Uuid) -> Self {
        Self { game, version: 0, link: [0; 32] }
    }
}

/// How much one read may bring.
#[derive(Clone, Copy, Debug)]
pub enum Reach {
    /// This many small records, over all games.
    Small(u16),
    /// One record, however large.
    OneLarge,
}

/// What lies beyond a cursor.
pub struct Tail {
    /// The next records, in order.
    pub entries: Vec<Entry>,
    /// Why there are no more.
    pub end: End,
}

/// Where a read stopped.
#[derive(Debug)]
pub enum End {
    /// At the log's head.
    Head,
    /// At its reach. There may be more.
    Reach,
    /// Before a record that takes [`Reach::OneLarge`].
    Large,
    /// Before a record that this release cannot read.
    Unreadable(StoreError),
    /// At once: the log has gone back, and lacks the cursor's record or has another in its place.
    Diverged,
}

/// One tail for each cursor, in their order. They must be of one lane. One game's fault is no other's.
pub async fn read(executor: impl PgExecutor<'_>, cursors: &[Cursor], reach: Reach) -> Result<Vec<Tail>, StoreError> {
    if cursors.is_empty() {
        return Ok(Vec::new());
    }
    let (records, largest) = match reach {
        Reach::Small(records) => (usize::from(records), SMALL_BYTES),
        Reach::OneLarge => (1, i32::MAX),
    };
    // Each cursor's own record comes too, without its body.
    let most = records + cursors.iter().filter(|cursor| cursor.version > 0).count();
    let games: Vec<Uuid> = cursors.iter().map(|cursor| cursor.game).collect();
    let versions: Vec<i32> = cursors.iter().map(|cursor| to_sql(cursor.version)).collect();
    let rows = sqlx::query_as!(
        Row,
        r#"SELECT place AS "place!", version AS "version!", format AS "format!", body, link AS "link!", seed
         FROM read_tails($1, $2, $3, $4)"#,
        &games,
        &versions,
        largest,
        i32::try_from(most).unwrap_or(i32::MAX),
    )
    .fetch_all(executor)
    .await?;

    let cut_at = rows.last().filter(|_| rows.len() == most).map_or(i32::MAX, |row| row.place);
    let mut rows = rows.into_iter().peekable();
    let tail = |(place, cursor): (i32, &Cursor)| {
        let own = iter::from_fn(|| rows.next_if(|row| row.place == place)).collect();
        match place.cmp(&cut_at) {
            Ordering::Less => Tail::of(cursor, own, End::Head),
            Ordering::Equal => Tail::of(cursor, own, End::Reach),
            Ordering::Greater => Tail { entries: Vec::new(), end: End::Reach },
        }
    };
    Ok((1..).zip(cursors).map(tail).collect())
}

/// The latest version of each of some games of one lane, in their order.
pub async fn heads(executor: impl PgExecutor<'_>, games: &[Uuid]) -> Result<Vec<u32>, StoreError> {
    let heads = sqlx::query_scalar!(
        "SELECT (SELECT max(version) FROM records WHERE lane = lane_of(($1::uuid[])[1]) AND game_id = game)
         FROM unnest($1::uuid[]) WITH ORDINALITY AS games (game, place) ORDER BY place",
        games,
    )
    .fetch_all(executor)
    .await?;
    Ok(heads.into_iter().map(|head| head.map_or(0, i32::unsigned_abs)).collect())
}

struct Row {
    /// Which cursor it is for, from 1.
    place: i32,
    version: i32,
    format: i16,
    body: Option<Vec<u8>>,
    link: Vec<u8>,
    seed: Option<Vec<u8>>,
}

impl Tail {
    fn of(cursor: &Cursor, rows: Vec<Row>, end: End) -> Self {
        let (mut rows, mut entries) = (rows.into_iter(), Vec::new());
        let is_the_cursors = |row: Row| row.version == to_sql(cursor.version) && row.link == cursor.link;
        if cursor.version > 0 && !rows.next().is_some_and(is_the_cursors) {
            return Self { entries, end: End::Diverged };
        }
        for Row { version, format, body, link, seed, .. } in rows {
            let Some(body) = body else {
                return Self { entries, end: End::Large };
            };
            match (Stored { game_id: cursor.game, version, format, body, link, seed }).try_into() {
                Ok(entry) => entries.push(entry),
                Err(error) => return Self { entries, end: End::Unreadable(error) },
            }
        }
        Self { entries, end }
    }
}
