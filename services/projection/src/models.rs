//! The read models that every projection keeps.

mod alarms;
mod listing;
pub(crate) mod lists;
pub(crate) mod views;

use std::sync::Arc;

use crate::ReadModel;

pub(crate) fn own() -> Vec<Arc<dyn ReadModel>> {
    vec![Arc::new(listing::Listing), Arc::new(views::Views), Arc::new(alarms::Alarms)]
}

/// One field of many rows, to bind as an array.
fn column<'a, Row, Field>(rows: &'a [Row], field: impl Fn(&'a Row) -> Field) -> Vec<Field> {
    rows.iter().map(field).collect()
}
