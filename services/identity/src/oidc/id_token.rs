//! Whether an ID token is what it claims (OpenID Connect Core, 3.1.3.7).

use hexhall_proto::Error;
use jsonwebtoken::{Algorithm, DecodingKey, Validation, errors::ErrorKind};
use serde::Deserialize;

use super::{Fetch, KeySets, providers::Provider};
use crate::{Result, token};

const MAX_BYTES: usize = 16 * 1024;
const MAX_SUBJECT_BYTES: usize = 255;
const LEEWAY_SECONDS: u64 = 60;
/// A token is remembered until it expires.
const MAX_LIFETIME_SECONDS: u64 = 7 * 86_400;
/// Its tokens name it with or without the scheme.
const GOOGLE: [&str; 2] = ["https://accounts.google.com", "accounts.google.com"];

#[derive(Deserialize)]
pub(super) struct Claims {
    #[serde(default)]
    pub(super) sub: String,
    #[serde(default)]
    pub(super) nonce: String,
    #[serde(default)]
    exp: f64,
}

impl Claims {
    /// In seconds since 1970, with room for nodes whose clocks differ.
    pub(super) fn last_moment(&self) -> f64 {
        self.exp + 10.0 * LEEWAY_SECONDS as f64
    }
}

pub(super) fn refused(cause: &'static str, problem: &str) -> Error {
    Error::unauthenticated("INVALID_ID_TOKEN", format!("The ID token {problem}.")).with_metadata("cause", cause)
}

pub(super) async fn verify(
    provider: &Provider,
    text: &str,
    nonce: &str,
    keys: &KeySets,
    web: &impl Fetch,
) -> Result<Claims> {
    let header =
        Some(text).filter(|text| text.len() <= MAX_BYTES).and_then(|text| jsonwebtoken::decode_header(text).ok());
    let header = header.ok_or_else(|| refused("form", "is no signed JWT of at most 16 KiB"))?;
    // With a shared secret, anyone could sign with the provider's public key.
    if matches!(header.alg, Algorithm::HS256 | Algorithm::HS384 | Algorithm::HS512) {
        return Err(refused("algorithm", "must be signed with RSA, ECDSA or EdDSA"));
    }
    let key = keys.find(&provider.issuer, header.kid.as_deref(), web).await?;
    let key = key.ok_or_else(|| refused("signature", "is signed with no key of this provider's"))?;
    if key.common.key_algorithm.as_ref().is_some_and(|allowed| allowed.to_string().parse().ok() != Some(header.alg)) {
        return Err(explain(ErrorKind::InvalidAlgorithm.into()));
    }

    let mut wanted = Validation::new(header.alg);
    wanted.set_required_spec_claims(&["iss", "aud", "sub", "exp"]);
    wanted.set_audience(&provider.audiences);
    wanted.set_issuer(&if provider.issuer == GOOGLE[0] { GOOGLE } else { [provider.issuer.as_str(); 2] });
    (wanted.leeway, wanted.validate_nbf) = (LEEWAY_SECONDS, true);
    let key = DecodingKey::from_jwk(&key).map_err(explain)?;
    let claims = jsonwebtoken::decode::<Claims>(text, &key, &wanted).map_err(explain)?.claims;

    if claims.exp > (jsonwebtoken::get_current_timestamp() + MAX_LIFETIME_SECONDS) as f64 {
        return Err(refused("expiry", "must expire within a week"));
    }
    if !(1..=MAX_SUBJECT_BYTES).contains(&claims.sub.len()) || claims.sub.contains('\0') {
        return Err(refused("form", "needs a sub of 1 to 255 characters"));
    }
    let digest: String = token::hash(nonce).iter().map(|byte| format!("{byte:02x}")).collect();
    if nonce.is_empty() || claims.nonce != nonce && claims.nonce != digest {
        return Err(refused("nonce", "was not issued for this nonce"));
    }
    Ok(claims)
}

fn explain(error: jsonwebtoken::errors::Error) -> Error {
    match error.kind() {
        ErrorKind::InvalidIssuer => refused("issuer", "is from another issuer"),
        ErrorKind::InvalidAudience => refused("audience", "is for none of the provider's audiences"),
        ErrorKind::ExpiredSignature | ErrorKind::ImmatureSignature => {
            refused("expiry", "has expired, or is not valid yet")
        }
        ErrorKind::InvalidAlgorithm => refused("algorithm", "names another algorithm than its key has"),
        ErrorKind::MissingRequiredClaim(claim) => refused("form", &format!("lacks {claim}")),
        _ => refused("signature", "is malformed, or its signature is wrong"),
    }
}
