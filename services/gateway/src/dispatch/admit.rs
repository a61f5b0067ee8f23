//! Who calls, and whether they may call now.

use hexhall_identity::Caller;
use hexhall_proto::Error;
use http::{HeaderMap, header::AUTHORIZATION};

use super::{Call, Dispatcher, address, method::Method, scopes, streams::StreamPermit};
use crate::auth::Admitted;

impl Dispatcher {
    /// Admits a call. A stream also gets a permit.
    pub(super) async fn admit(
        &self,
        method: &Method,
        call: &Call<'_>,
        replaced: Option<&StreamPermit>,
    ) -> Result<(Admitted, Option<StreamPermit>), Error> {
        let address = address::client(call.peer.address, &call.headers, &self.trusted_proxies);
        let caller = self.authenticate(method, call).await;
        if let Some(rates) = &self.rates {
            // A bad token counts against its address.
            rates.check(caller.as_ref().unwrap_or(&Caller::Nobody), address)?;
            if method.signs_in {
                rates.check_sign_in(address)?;
            }
        }
        let admitted = Admitted { caller: caller?, address };
        scopes::check(&admitted.caller, method.scopes)?;
        call.peer.belongs_to(&admitted);
        if !method.streams {
            return Ok((admitted, None));
        }
        let permit = self.streams.open(admitted, method.is_connection, replaced)?;
        // A revocation that came just before the permit existed would never end this stream.
        self.authenticate(method, call).await?;
        Ok((admitted, Some(permit)))
    }

    async fn authenticate(&self, method: &Method, call: &Call<'_>) -> Result<Caller, Error> {
        if method.ignores_token {
            return Ok(Caller::Nobody);
        }
        match (bearer(&call.headers)?, call.url_token) {
            (Some(token), _) => self.identity.authenticate(token, method.purpose).await,
            (None, Some(token)) => self.identity.authenticate_url(token).await,
            (None, None) => Ok(Caller::Nobody),
        }
    }
}

fn bearer(headers: &HeaderMap) -> Result<Option<&str>, Error> {
    let Some(value) = headers.get(AUTHORIZATION) else {
        return Ok(None);
    };
    let mut words = value.to_str().unwrap_or_default().split_ascii_whitespace();
    match (words.next(), words.next(), words.next()) {
        // `jq .token` without `-r` leaves the quotes on.
        (Some(scheme), Some(token), None) if scheme.eq_ignore_ascii_case("bearer") => Ok(Some(token.trim_matches('"'))),
        _ => Err(Error::unauthenticated("INVALID_TOKEN", "The Authorization header must read `Bearer TOKEN`.")),
    }
}
