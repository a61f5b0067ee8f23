//! A queued delivery as the JSON that its receiver gets.

use hexhall_identity::timestamp;
use hexhall_proto::{
    Error, json,
    v1::{self as pb, WebhookEvent},
};
use prost::Message;
use uuid::Uuid;

use crate::{Result, Webhooks, worker::Job};

impl Webhooks {
    pub(crate) async fn payload(&self, job: &Job) -> Result<String> {
        let game = job.game.as_deref().map(pb::GameSummary::decode);
        let mut game = game.transpose().map_err(Error::internal)?;
        let seats = game.as_mut().map(|game| game.seats.as_mut_slice()).unwrap_or_default();

        let seated: Vec<Uuid> = seats.iter().filter_map(player_id).collect();
        let names = self.identity.players(&seated).await?;
        for seat in seats.iter_mut() {
            seat.player = player_id(seat).and_then(|id| names.get(&id)).cloned();
        }
        let members = hexhall_identity::members(&self.pool, &job.players).await?;
        let players = members.into_iter().map(|member| pb::WebhookRecipient {
            player_id: member.id.to_string(),
            user_id: member.app_user_id.unwrap_or_default(),
            seat: (seats.iter().find(|seat| player_id(seat) == Some(member.id))).map(|seat| seat.seat),
        });

        let event = WebhookEvent::try_from(job.event).map_err(Error::internal)?;
        Ok(json::to_string(&pb::WebhookPayload {
            r#type: event.as_str_name().trim_start_matches("WEBHOOK_EVENT_").to_lowercase(),
            timestamp: Some(timestamp(job.event_time)),
            data: Some(pb::WebhookData {
                players: players.collect(),
                deadline_time: job.deadline.map(timestamp),
                report_id: job.report_id.map(String::from).unwrap_or_default(),
                tournament_id: job.tournament_id.map(String::from),
                round: job.round,
                game,
            }),
        }))
    }
}

fn player_id(seat: &pb::Seat) -> Option<Uuid> {
    seat.player.as_ref()?.id.parse().ok()
}
