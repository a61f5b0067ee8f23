//! Reports, bans, restrictions, and the record of what moderators did.

mod acts;
mod bans;
mod notices;
mod record;
mod reports;
mod restrictions;

use hexhall_proto::Error;
use uuid::Uuid;

use crate::{Identity, Moderator, Result, players};

pub(crate) use bans::check_not_banned;
pub use reports::ReportFilter;

impl Identity {
    /// Checks that each of `ids` is a player whom `moderator` may moderate.
    pub async fn check_moderates(&self, moderator: &Moderator, ids: &[Uuid]) -> Result<()> {
        let apps = self.apps_of(ids).await?;
        for &id in ids {
            let app = *apps.get(&id).ok_or_else(|| players::not_found(id))?;
            if moderator.app.is_some() && moderator.app != app {
                let message = "An app moderates only its own players, and games among them.";
                return Err(Error::denied("OTHER_APP", message));
            }
        }
        Ok(())
    }
}
