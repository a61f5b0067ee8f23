//! Hexhall's players, apps and tokens.
//!
//! [`Identity`] says who a token belongs to, and keeps what is known about people: their names,
//! sessions, blocks, reports and bans. Games hold only ids, so all of it can be erased.

mod accounts;
mod apps;
mod authenticate;
mod cache;
mod caller;
mod changes;
mod deletion;
mod fields;
mod friends;
mod grants;
mod keys;
mod lookalikes;
mod moderation;
mod names;
mod oidc;
mod page;
mod password;
mod personal_data;
mod players;
mod recovery;
mod relations;
mod sessions;
mod token;
mod users;

use std::{sync::Arc, time::Duration};

use sqlx::PgPool;

pub use apps::{Member, members};
pub use authenticate::Purpose;
pub use caller::{AppKey, Caller, Moderator, Player};
pub use changes::Revocation;
pub use fields::{grace, parse_id, parse_optional_id, request_key, timestamp};
pub use hexhall_proto::v1::Scope;
pub use keys::NewKey;
pub use moderation::ReportFilter;
pub use names::shown_name;
#[doc(hidden)]
pub use oidc::Fetch;
pub use page::Page;
pub use relations::{Relation, blocks_among};
pub use sessions::Login;

type Result<T, E = hexhall_proto::Error> = std::result::Result<T, E>;

/// The identity service. Clones share one cache.
#[derive(Clone)]
pub struct Identity {
    pool: PgPool,
    token_lifetime: Duration,
    cache: Arc<cache::Cache>,
    feed: Arc<changes::Feed>,
    passwords: Arc<password::Hasher>,
    key_sets: Arc<oidc::KeySets>,
}

impl Identity {
    /// A service whose access tokens last for `token_lifetime`.
    ///
    /// A process that lives for long must also [`run`](Self::run) it, to learn of other nodes'
    /// revocations.
    pub fn new(pool: PgPool, token_lifetime: Duration) -> Self {
        Self {
            pool,
            token_lifetime,
            cache: Arc::default(),
            feed: Arc::default(),
            passwords: Arc::default(),
            key_sets: Arc::default(),
        }
    }
}
