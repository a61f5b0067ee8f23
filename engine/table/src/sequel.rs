//! Games that follow from another: rematches and forks.

use hexhall_proto::v1::{CreateCommand, GameStatus, Occupant, Terms};
use uuid::Uuid;

use crate::Table;

impl Table {
    /// The id of this game's first rematch, so that all who ask for it meet.
    pub fn rematch_id(&self) -> Uuid {
        Uuid::new_v5(&self.id(), b"rematch")
    }

    /// Creates a casual game like this one, with the same bots and a seat reserved for each player.
    pub fn rematch_command(&self) -> CreateCommand {
        let occupants = self.chairs.iter().filter_map(|chair| chair.occupant.as_deref()).map(|before| Occupant {
            player_id: before.player_id.clone(),
            bot: before.bot.clone(),
            color: before.color.clone(),
            reserved: !before.player_id.is_empty(),
            ..Occupant::default()
        });
        let Terms { clock, private, app_id, map_id, takebacks, spectator_delay_seconds, open_hands, .. } =
            self.terms().clone();
        CreateCommand {
            terms: Some(Terms {
                clock,
                private,
                app_id,
                map_id,
                takebacks,
                spectator_delay_seconds,
                open_hands,
                rematch_of: self.id().to_string(),
                ..Terms::default()
            }),
            occupants: occupants.collect(),
            ..self.same_rules()
        }
    }

    /// Creates a sandbox that goes on from this version, if the game was being played at it.
    pub fn fork_command(&self, host: Uuid) -> Option<CreateCommand> {
        let occupants = self.chairs.iter().map(|chair| Occupant {
            player_id: host.to_string(),
            color: chair.color().to_owned(),
            ..Occupant::default()
        });
        let terms = Terms {
            sandbox: true,
            private: self.terms().private,
            map_id: self.terms().map_id.clone(),
            fork_of: self.id().to_string(),
            fork_version: Some(self.version as i32),
            ..Terms::default()
        };
        let command = CreateCommand { terms: Some(terms), occupants: occupants.collect(), ..self.same_rules() };
        (self.status() == GameStatus::Playing).then_some(command)
    }

    fn same_rules(&self) -> CreateCommand {
        CreateCommand {
            ruleset: self.ruleset().to_owned(),
            players: self.chairs.len() as i32,
            options: Some(hexhall_wire::options_to(&self.rules)),
            map: self.request().map.clone(),
            ..CreateCommand::default()
        }
    }
}
