//! Games for which a player has invited others.

use hexhall_identity::parse_id;
use hexhall_proto::Error;
use hexhall_proto::v1::{CreateCommand, Occupant};
use hexhall_rules::Seat;
use uuid::Uuid;

use crate::{Lobby, Result};

/// How many of one player's lobbies may wait for the same other player.
const MOST_UNANSWERED: i64 = 3;

pub(crate) fn kept_seats(invited: &[String]) -> Result<Vec<Occupant>> {
    if invited.len() >= Seat::MOST {
        return Err(Error::invalid("TOO_MANY_SEATS", format!("No game has seats for {} guests.", invited.len())));
    }
    let keep = |id: Uuid| Occupant { player_id: id.to_string(), reserved: true, ..Occupant::default() };
    invited.iter().map(|id| parse_id("invite", id).map(keep)).collect()
}

impl Lobby {
    /// A block between two of the guests is not the host's to know. It stops the second of them to join.
    pub(crate) async fn check_challenge(&self, host: Uuid, command: &CreateCommand) -> Result<()> {
        let kept = command.occupants.iter().filter(|seat| seat.reserved);
        let guests: Vec<Uuid> = kept.filter_map(|seat| seat.player_id.parse().ok()).collect();
        let known = self.identity.players(&guests).await?;
        if let Some(gone) = guests.iter().find(|guest| known.get(guest).is_none_or(|player| player.deleted)) {
            return Err(Error::not_found("PLAYER_NOT_FOUND", format!("There is no player {gone}."))
                .with_metadata("playerId", gone));
        }
        self.check_blocks(host, &guests).await?;
        let refusal = |guest: Uuid, why: &str| {
            Err(Error::denied("CHALLENGE_REFUSED", format!("{guest} {why}.")).with_metadata("playerId", guest))
        };
        if let Some(guest) = self.identity.unwilling(host, &guests).await? {
            return refusal(guest, "takes no challenges from you");
        }
        match self.holds.overinvited(host, &guests, MOST_UNANSWERED).await? {
            Some(guest) => refusal(guest, &format!("has yet to answer {MOST_UNANSWERED} of your challenges")),
            None => Ok(()),
        }
    }
}
