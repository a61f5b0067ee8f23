//! Keeps those who leave again and again out of a queue for a while.

use std::time::Duration;

use hexhall_identity::timestamp;
use hexhall_proto::Error;
use uuid::Uuid;

use crate::{Matchmaker, Result, queue::Queue};

/// How long a leave counts, and so the longest cooldown.
const MEMORY: Duration = Duration::from_hours(24);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cooldown {
    pub(crate) free_leaves: u32,
    pub(crate) first: Duration,
}

impl Cooldown {
    fn after(self, leaves: u32) -> Duration {
        match leaves.checked_sub(self.free_leaves + 1) {
            None => Duration::ZERO,
            Some(doublings) => self.first.saturating_mul(2_u32.saturating_pow(doublings)).min(MEMORY),
        }
    }
}

impl Matchmaker {
    pub(crate) async fn check_cooldown(&self, player: Uuid, queue: &Queue) -> Result<()> {
        let query = sqlx::query!(
            r#"SELECT count(*)::int AS "leaves!",
                   coalesce(extract(epoch FROM now() - max(update_time)), 0)::float8 AS "seconds_ago!"
               FROM tickets WHERE player_id = $1 AND queue = $2 AND update_time > now() - $3::interval AND at_fault"#,
            player,
            queue.id(),
            MEMORY as _,
        );
        let (leaves, seconds_ago) = query.map(|row| (row.leaves, row.seconds_ago)).fetch_one(self.pool()).await?;
        let cooldown = queue.cooldown.after(leaves.unsigned_abs());
        let seconds = (cooldown.as_secs_f64() - seconds_ago.max(0.0)).ceil() as u64;
        if seconds == 0 {
            return Ok(());
        }
        let wait = Duration::from_secs(seconds);
        let message = format!(
            "You left or missed {leaves} of this queue's games in the last 24 hours. You can enter it again in {}.",
            in_words(seconds)
        );
        let end = timestamp((self.now() + wait).truncate_to_second());
        Err(Error::exhausted("LEAVER_COOLDOWN", message).with_metadata("expireTime", end).with_retry_after(wait))
    }
}

/// Rounded up, so that whoever waits that long gets in.
fn in_words(seconds: u64) -> String {
    match seconds {
        1 => "a second".to_owned(),
        ..=90 => format!("{seconds} seconds"),
        91..=7200 => format!("{} minutes", seconds.div_ceil(60)),
        _ => format!("{} hours", seconds.div_ceil(3600)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cooldown_begins_after_the_free_leaves_and_doubles_up_to_a_day() {
        let cooldown = Cooldown { free_leaves: 1, first: Duration::from_secs(120) };
        let seconds = [0, 1, 2, 3, 4, 500].map(|leaves| cooldown.after(leaves).as_secs());
        assert_eq!(seconds, [0, 0, 120, 240, 480, 86_400]);
    }
}
