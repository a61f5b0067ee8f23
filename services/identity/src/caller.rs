//! Who makes a call.

use hexhall_proto::{
    Error,
    v1::{Scope, TokenScope},
};
use uuid::Uuid;

use crate::Result;

/// Who makes a call, as their token proves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Caller {
    /// There was no token.
    Nobody,
    /// A guest, an account, or an app's user.
    Player(Player),
    /// An app's server.
    App(AppKey),
    /// Whoever runs the service, with the id of their key, or with none from `hexhall admin`.
    Operator(Option<Uuid>),
}

/// A player who is logged in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// The player's id.
    pub id: Uuid,
    /// The app that they belong to.
    pub app: Option<Uuid>,
    /// They have no account, here or with an app.
    pub guest: bool,
    /// They have declared that a program makes their moves.
    pub bot: bool,
    /// The session or the grant that their token belongs to.
    pub session: Uuid,
    /// For a grant, one bit for each [`TokenScope`].
    pub(crate) scopes: Option<u32>,
}

/// A working API key of an app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AppKey {
    /// The key's id.
    pub id: Uuid,
    /// The app's id.
    pub app: Uuid,
    /// One bit for each [`Scope`].
    scopes: u32,
}

/// Someone who may moderate: the operator everywhere, or an app among its own players.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Moderator {
    /// The app that they are confined to. The operator has none.
    pub app: Option<Uuid>,
    pub(crate) key: Option<Uuid>,
}

pub(crate) fn bits(scopes: &[i32]) -> u32 {
    let bit = |&scope: &i32| 1u32.checked_shl(scope.cast_unsigned()).unwrap_or(0);
    scopes.iter().map(bit).fold(0, |all, bit| all | bit)
}

#[doc(hidden)]
impl Player {
    /// Whether a third party or a script calls in their name.
    pub fn is_delegated(&self) -> bool {
        self.scopes.is_some()
    }

    /// Whether the token has this scope. A session's has them all.
    pub fn allows(&self, scope: TokenScope) -> bool {
        self.scopes.is_none_or(|scopes| scopes & (1 << scope as u32) != 0)
    }
}

impl AppKey {
    pub(crate) fn new(id: Uuid, app: Uuid, scopes: &[i32]) -> Self {
        Self { id, app, scopes: bits(scopes) }
    }

    /// Whether the key has this scope.
    pub fn allows(&self, scope: Scope) -> bool {
        self.scopes & (1 << scope as u32) != 0
    }

    pub(crate) fn require(&self, scope: Scope) -> Result<()> {
        if self.allows(scope) {
            return Ok(());
        }
        let message = format!("This API key lacks {}.", scope.as_str_name());
        Err(Error::denied("MISSING_SCOPE", message))
    }
}

impl Caller {
    /// The player, if a player calls.
    pub fn player(&self) -> Option<&Player> {
        match self {
            Caller::Player(player) => Some(player),
            _ => None,
        }
    }

    /// The app whose key or whose player calls.
    pub fn app_id(&self) -> Option<Uuid> {
        match self {
            Caller::Player(player) => player.app,
            Caller::App(key) => Some(key.app),
            Caller::Nobody | Caller::Operator(_) => None,
        }
    }

    /// The player or the key that limits are counted against.
    pub fn owner_id(&self) -> Option<Uuid> {
        match self {
            Caller::Nobody => None,
            Caller::Player(player) => Some(player.id),
            Caller::App(key) => Some(key.id),
            Caller::Operator(key) => *key,
        }
    }

    /// The session or the key, which can be revoked.
    pub fn credential_id(&self) -> Option<Uuid> {
        self.player().map(|player| player.session).or(self.owner_id())
    }

    /// The player, or the error for anyone else.
    pub fn require_player(&self) -> Result<&Player> {
        match self {
            Caller::Player(player) => Ok(player),
            Caller::Nobody => Err(missing("a token. Get one from POST /v1/guests")),
            Caller::App(_) | Caller::Operator(_) => {
                Err(Error::denied("PLAYER_REQUIRED", "This call takes a player's token, not an API key."))
            }
        }
    }

    /// The app whose key has `scope`, or the error for anyone else.
    pub fn require_app(&self, scope: Scope) -> Result<Uuid> {
        match self {
            Caller::App(key) => key.require(scope).map(|()| key.app),
            Caller::Nobody => Err(missing("an API key")),
            Caller::Player(_) | Caller::Operator(_) => {
                Err(Error::denied("API_KEY_REQUIRED", "This call takes an app's API key."))
            }
        }
    }

    /// Checks that the caller is the operator, or holds a key of `app` with `scope`.
    pub fn require_access(&self, app: Uuid, scope: Scope) -> Result<()> {
        if matches!(self, Caller::Operator(_)) || self.require_app(scope)? == app {
            return Ok(());
        }
        Err(Error::denied("OTHER_APP", "This API key belongs to another app."))
    }

    /// The app whose key has `scope`, none for the operator, or the error for anyone else.
    #[doc(hidden)]
    pub fn confinement(&self, scope: Scope) -> Result<Option<Uuid>> {
        match self {
            Caller::Operator(_) => Ok(None),
            _ => self.require_app(scope).map(Some),
        }
    }

    /// The moderator, or the error for anyone else.
    pub fn require_moderator(&self) -> Result<Moderator> {
        let app = self.confinement(Scope::Moderation)?;
        let key = self.owner_id();
        Ok(Moderator { app, key })
    }
}

fn missing(what: &str) -> Error {
    let message = format!("This call needs {what}. Send it as `Authorization: Bearer TOKEN`.");
    Error::unauthenticated("MISSING_TOKEN", message)
}
