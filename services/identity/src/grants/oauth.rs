//! OAuth 2's code flow with PKCE (RFC 6749 and 7636).
//!
//! No client is registered. A third party is known by where its code is sent, which the player is shown.

use std::time::Duration;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use hexhall_proto::{
    Error,
    v1::{self as pb, TokenScope},
};
use url::{Host, Url};
use uuid::Uuid;

use super::{Grant, LIFETIME, MAX_NAME_CHARS, check_room};
use crate::{
    Caller, Identity, Player, Result, changes, fields,
    token::{self, Kind, Token},
};

const CODE_LIFETIME: Duration = Duration::from_mins(2);
const MAX_URI_BYTES: usize = 2000;
const MAX_STATE_CHARS: usize = 1000;
/// Each login at a site is a grant, so the oldest make room.
const MAX_GRANTS_AN_ORIGIN: i64 = 10;

/// A checked authorization request.
struct Asked<'a> {
    client: &'a str,
    redirect: Url,
    origin: String,
    scopes: Vec<i32>,
}

impl<'a> Asked<'a> {
    fn read(request: &'a pb::AuthorizeRequest) -> Result<Self> {
        let require = |holds: bool, field: &str, problem: &str| {
            if holds { Ok(()) } else { Err(fields::invalid(field, format!("{field} {problem}."))) }
        };
        require(request.response_type == "code", "response_type", "must be code")?;
        require(request.code_challenge_method == "S256", "code_challenge_method", "must be S256")?;
        let is_digest = BASE64_URL_SAFE_NO_PAD.decode(&request.code_challenge).is_ok_and(|digest| digest.len() == 32);
        require(is_digest, "code_challenge", "must be a SHA-256 in base64url, without padding")?;
        fields::text("state", &request.state, MAX_STATE_CHARS)?;
        let (redirect, origin) = destination(&request.redirect_uri).ok_or_else(|| {
            let message = "redirect_uri must have https, http on a loopback address, or a scheme like com.example.app, and no user or fragment.";
            fields::invalid("redirect_uri", message.into())
        })?;
        let client = fields::required_text("client_id", &request.client_id, MAX_NAME_CHARS)?;
        Ok(Self { client, redirect, origin, scopes: scopes(&request.scope)? })
    }
}

/// A place to which a code may be sent, and what the player is told of it.
fn destination(text: &str) -> Option<(Url, String)> {
    let url = Url::parse(text).ok().filter(|_| text.len() <= MAX_URI_BYTES)?;
    let is_loopback = match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        host => host == Some(Host::Domain("localhost")),
    };
    let origin = match url.scheme() {
        "https" => url.origin().ascii_serialization(),
        "http" if is_loopback => url.origin().ascii_serialization(),
        // RFC 8252. The dot also keeps out `javascript:` and its like.
        scheme if scheme.contains('.') => format!("{scheme}:"),
        _ => return None,
    };
    (url.fragment().is_none() && url.username().is_empty() && url.password().is_none()).then_some((url, origin))
}

fn scopes(text: &str) -> Result<Vec<i32>> {
    let scope = |name: &str| {
        let scope = TokenScope::from_str_name(&format!("TOKEN_SCOPE_{}", name.to_uppercase()));
        let unknown =
            || fields::invalid("scope", format!("scope may name read, play and chat, but not \"{name:.40}\"."));
        scope.map(i32::from).filter(|&number| number != 0).ok_or_else(unknown)
    };
    let mut scopes = text.split([' ', ',']).filter(|name| !name.is_empty()).map(scope).collect::<Result<Vec<_>>>()?;
    scopes.sort_unstable();
    scopes.dedup();
    Ok(if scopes.is_empty() { vec![TokenScope::Read.into()] } else { scopes })
}

fn refused(why: &str) -> Error {
    Error::invalid("INVALID_GRANT", why)
}

#[doc(hidden)]
impl Identity {
    /// Checks an authorization request and, unless that is all, gives the caller's answer to it.
    pub async fn authorize(&self, caller: &Caller, request: &pb::AuthorizeRequest) -> Result<pb::AuthorizeResponse> {
        let mut asked = Asked::read(request)?;
        let mut redirect_url = String::new();
        if !request.validate_only {
            let answer = match request.deny {
                true => ("error", "access_denied".to_owned()),
                false => ("code", self.issue_code(caller.require_player()?, &asked, request).await?),
            };
            let state = Some(("state", request.state.clone())).filter(|(_, state)| !state.is_empty());
            redirect_url =
                asked.redirect.query_pairs_mut().extend_pairs([answer]).extend_pairs(state).finish().to_string();
        }
        Ok(pb::AuthorizeResponse { origin: asked.origin, scopes: asked.scopes, redirect_url })
    }

    async fn issue_code(&self, player: &Player, asked: &Asked<'_>, request: &pb::AuthorizeRequest) -> Result<String> {
        let code = Token::generate(Kind::Code)?;
        let mut transaction = self.pool.begin().await?;
        check_room(&mut transaction, player, None).await?;
        let ended = sqlx::query_scalar!(
            "WITH granted AS (
                 INSERT INTO grants (id, player_id, name, origin, scopes, code_hash, challenge, redirect_uri, expire_time)
                 VALUES ($1, $2, $3, $4, $5, $6, $7, $8, now() + $9))
             DELETE FROM grants WHERE id IN (
                 SELECT id FROM grants WHERE player_id = $2 AND origin = $4 ORDER BY id DESC OFFSET $10)
             RETURNING id",
            Uuid::now_v7(),
            player.id,
            asked.client,
            asked.origin,
            &asked.scopes,
            &code.hash()[..],
            request.code_challenge,
            request.redirect_uri,
            CODE_LIFETIME as _,
            MAX_GRANTS_AN_ORIGIN - 1,
        )
        .fetch_all(&mut *transaction)
        .await?;
        for grant in ended {
            changes::record(&mut transaction, player.id, Some(grant)).await?;
        }
        self.commit_changes(transaction).await.map(|()| code.reveal())
    }

    /// Trades a code for its grant's token.
    pub async fn exchange_code(&self, request: &pb::ExchangeCodeRequest) -> Result<(pb::Grant, String)> {
        let mut transaction = self.pool.begin().await?;
        let issued = sqlx::query!(
            r#"SELECT id, player_id, name, challenge, redirect_uri, hash IS NOT NULL AS "is_spent!" FROM grants
               WHERE code_hash = $1 AND expire_time > now() FOR UPDATE"#,
            &token::hash(&request.code)[..],
        )
        .fetch_optional(&mut *transaction)
        .await?
        .ok_or_else(|| refused("This code is unknown, or has expired."))?;
        let challenge = BASE64_URL_SAFE_NO_PAD.encode(token::hash(&request.code_verifier));
        if !(43..=128).contains(&request.code_verifier.len()) || issued.challenge != Some(challenge) {
            return Err(refused(
                "code_verifier must have 43 to 128 characters, and be what the challenge was made from.",
            ));
        }
        if issued.redirect_uri.as_ref() != Some(&request.redirect_uri) || issued.name != request.client_id.trim() {
            return Err(refused("client_id and redirect_uri must be exactly those of the authorization request."));
        }
        // One of the two who came with this code is a thief, and it may have been the first.
        if issued.is_spent {
            sqlx::query!("DELETE FROM grants WHERE id = $1", issued.id).execute(&mut *transaction).await?;
            changes::record(&mut transaction, issued.player_id, Some(issued.id)).await?;
            self.commit_changes(transaction).await?;
            return Err(refused("This code was used before, so its token is now revoked."));
        }
        let token = Token::generate(Kind::Grant)?;
        let grant = sqlx::query_as!(
            Grant,
            "UPDATE grants SET hash = $2, expire_time = now() + $3 WHERE id = $1
             RETURNING id, name, origin, scopes, create_time, expire_time",
            issued.id,
            &token.hash()[..],
            LIFETIME as _,
        )
        .fetch_one(&mut *transaction)
        .await?;
        transaction.commit().await?;
        Ok((grant.into(), token.reveal()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_goes_only_where_the_player_can_be_told_who_gets_it() {
        for (uri, origin) in [
            ("https://Stats.example:443/back?a=1", "https://stats.example"),
            ("https://ст.example/", "https://xn--q1ac.example"),
            ("http://127.0.0.1:7777/back", "http://127.0.0.1:7777"),
            ("com.example.app:/back", "com.example.app:"),
        ] {
            assert_eq!(destination(uri).unwrap().1, origin);
        }
        for uri in [
            "",
            "/back",
            "http://stats.example/",
            "javascript:alert(1)",
            "https://a.example@b.example/",
            "https://a.example/#x",
        ] {
            assert!(destination(uri).is_none(), "{uri}");
        }
    }
}
