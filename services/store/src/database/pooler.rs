//! Finds out, by trying, what a pooler between Hexhall and Postgres does to a session.
//!
//! Each probe takes two new connections and uses them in turn, each twice in a row. Whether a pooler
//! hands out the latest backend or the next in line, that makes them meet on one or change theirs.

use std::collections::HashSet;

use sqlx::{Error, PgConnection, Row};

use crate::StoreError;

const TURNS: [usize; 8] = [0, 0, 1, 1, 0, 0, 1, 1];
const DUPLICATE_STATEMENT: &str = "42P05";
const UNKNOWN_STATEMENT: &str = "26000";

/// Whether each connection has a backend to itself, as `LISTEN` needs.
pub(super) async fn keeps_sessions(pair: &mut [PgConnection; 2]) -> Result<bool, StoreError> {
    let mut backends = [HashSet::<i32>::new(), HashSet::new()];
    for turn in TURNS {
        // Unchecked: it must not be prepared, which is what such a pooler may get wrong.
        let row = sqlx::raw_sql("SELECT pg_backend_pid()").fetch_one(&mut pair[turn]).await?;
        backends[turn].insert(row.try_get(0)?);
    }
    let [first, second] = backends;
    Ok(first.len() == 1 && second.len() == 1 && first != second)
}

/// Fails unless each connection's prepared statements stay its own. sqlx gives the first statement
/// of every connection the same name, so otherwise one could run with another's arguments.
pub(super) async fn check_statements(pair: &mut [PgConnection; 2]) -> Result<(), StoreError> {
    let is_mix_up = |code: &str| [DUPLICATE_STATEMENT, UNKNOWN_STATEMENT].contains(&code);
    for turn in TURNS {
        let (statement, expected) = [("SELECT true", true), ("SELECT false", false)][turn];
        // Unchecked: each connection prepares its own of the two.
        match sqlx::query_scalar::<_, bool>(statement).fetch_one(&mut pair[turn]).await {
            Ok(answer) if answer == expected => {}
            Ok(_) => return Err(StoreError::UnfitPooler),
            Err(Error::Database(error)) if error.code().is_some_and(|code| is_mix_up(&code)) => {
                return Err(StoreError::UnfitPooler);
            }
            Err(error) => return Err(error.into()),
        }
    }
    Ok(())
}
