//! A webhook's secrets, and the signatures that they make.

use base64::{Engine, prelude::BASE64_STANDARD};
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

use crate::Result;

pub(crate) fn generate() -> Result<Vec<u8>> {
    let mut secret = vec![0; 32];
    getrandom::fill(&mut secret).map_err(hexhall_proto::Error::internal)?;
    Ok(secret)
}

/// The form that Standard Webhooks libraries take.
pub(crate) fn reveal(secret: &[u8]) -> String {
    format!("whsec_{}", BASE64_STANDARD.encode(secret))
}

/// The `webhook-signature` header: one signature for each secret.
pub(crate) fn sign(secrets: &[Vec<u8>], id: &str, time: i64, body: &str) -> Result<String, String> {
    let content = format!("{id}.{time}.{body}");
    let mut signatures = Vec::new();
    for secret in secrets {
        let mac = Hmac::<Sha256>::new_from_slice(secret).map_err(|error| error.to_string())?;
        let digest = mac.chain_update(&content).finalize().into_bytes();
        signatures.push(format!("v1,{}", BASE64_STANDARD.encode(digest)));
    }
    Ok(signatures.join(" "))
}
