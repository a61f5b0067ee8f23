//! Rate limits. Each node counts for itself.

use std::{hash::Hash, net::IpAddr, num::NonZeroU32, time::Duration};

use governor::{DefaultKeyedRateLimiter as Keyed, Quota, clock::Clock};
use hexhall_identity::Caller;
use hexhall_proto::Error;
use uuid::Uuid;

use crate::RateLimits;

/// A caller who has been idle may make this many seconds' worth of calls at once.
const BURST_SECONDS: NonZeroU32 = NonZeroU32::new(10).unwrap();

/// An API key works for all of its app's players.
const KEY_FACTOR: NonZeroU32 = NonZeroU32::new(10).unwrap();

pub(super) struct RateLimiter {
    sessions: Keyed<Uuid>,
    keys: Keyed<Uuid>,
    addresses: Keyed<IpAddr>,
    sign_ins: Keyed<IpAddr>,
}

impl RateLimiter {
    pub(super) fn new(limits: RateLimits) -> Self {
        let quota = |rate: NonZeroU32| Quota::per_second(rate).allow_burst(rate.saturating_mul(BURST_SECONDS));
        let rate = limits.calls_per_second;
        Self {
            sessions: Keyed::keyed(quota(rate)),
            keys: Keyed::keyed(quota(rate.saturating_mul(KEY_FACTOR))),
            addresses: Keyed::keyed(quota(rate)),
            sign_ins: Keyed::keyed(Quota::per_minute(limits.sign_ins_per_minute)),
        }
    }

    pub(super) fn check(&self, caller: &Caller, address: IpAddr) -> Result<(), Error> {
        match (caller, caller.credential_id()) {
            (Caller::Player(_), Some(id)) => spend(&self.sessions, id, "calls with this token"),
            (_, Some(id)) => spend(&self.keys, id, "calls with this key"),
            (_, None) => spend(&self.addresses, address, "calls from this address"),
        }
    }

    pub(super) fn check_sign_in(&self, address: IpAddr) -> Result<(), Error> {
        spend(&self.sign_ins, address, "sign-ups and logins from this address")
    }

    /// Keeps memory in step with the callers who are active. It never returns.
    pub(super) async fn forget_the_idle(&self) {
        loop {
            tokio::time::sleep(Duration::from_mins(1)).await;
            self.sessions.retain_recent();
            self.keys.retain_recent();
            self.addresses.retain_recent();
            self.sign_ins.retain_recent();
        }
    }
}

fn spend<K: Clone + Eq + Hash>(limiter: &Keyed<K>, key: K, what: &str) -> Result<(), Error> {
    limiter.check_key(&key).map_err(|refusal| {
        let wait = refusal.wait_time_from(limiter.clock().now());
        let message = format!("Too many {what}. Try again in {} s.", wait.as_secs() + 1);
        Error::exhausted("RATE_LIMITED", message).with_retry_after(wait)
    })
}
