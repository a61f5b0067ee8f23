//! Paging by id.

use uuid::Uuid;

use crate::{Result, fields};

/// One page of a list that runs by falling id, which for time-ordered ids is newest first.
#[derive(Clone, Copy, Debug)]
pub struct Page {
    size: usize,
    before: Uuid,
}

impl Page {
    const DEFAULT_SIZE: usize = 50;
    const MAX_SIZE: usize = 200;

    /// Reads a request's `pageSize` and `pageToken`.
    pub fn new(size: i32, token: &str) -> Result<Self> {
        let size = match usize::try_from(size) {
            Ok(0) => Self::DEFAULT_SIZE,
            Ok(size) => size.min(Self::MAX_SIZE),
            Err(_) => {
                return Err(fields::invalid("pageSize", "pageSize may not be negative.".into()));
            }
        };
        let before = match token.trim() {
            "" => Uuid::max(),
            token => token.parse().map_err(|_| {
                let message = "pageToken must be the nextPageToken of the page before.";
                fields::invalid("pageToken", message.into())
            })?,
        };
        Ok(Self { size, before })
    }

    /// Every id on the page is below this one.
    pub fn before(&self) -> Uuid {
        self.before
    }

    /// How many rows to fetch: one more than the page, to tell whether another follows.
    pub fn limit(&self) -> i64 {
        self.size as i64 + 1
    }

    /// The page out of the fetched `rows`, and its `nextPageToken`.
    pub fn cut<R, T: From<R>>(&self, mut rows: Vec<R>, id: fn(&R) -> Uuid) -> (Vec<T>, String) {
        let more = rows.len() > self.size;
        rows.truncate(self.size);
        let token = fields::show(rows.last().filter(|_| more).map(id));
        (rows.into_iter().map(T::from).collect(), token)
    }
}
