//! What a caller wants, before it is held against a version of the game.

use hexhall_proto::Error;
use hexhall_proto::v1::{MoveCommand, Mover, Record, SubmitActionRequest};
use hexhall_table::{Command, Table};
use uuid::Uuid;

pub(crate) enum Intent {
    /// A command that holds whatever the version.
    Plain { actor: Option<Uuid>, command: Command },
    /// A player's move, with its conditions.
    Move { player: Uuid, request: SubmitActionRequest },
    /// The server's duty at one version. That is what makes it fire only once.
    Duty { version: u32, command: Command },
}

impl Intent {
    pub(crate) fn actor(&self) -> Option<Uuid> {
        match self {
            Self::Plain { actor, .. } => *actor,
            Self::Move { player, .. } => Some(*player),
            Self::Duty { .. } => None,
        }
    }

    /// The command for this table, if the conditions hold.
    pub(crate) fn command(&self, table: &Table) -> Result<Command, Error> {
        match self {
            Self::Plain { command, .. } => Ok(command.clone()),
            Self::Duty { version, command } => expect_version(table, (*version).into()).map(|()| command.clone()),
            Self::Move { player, request } => {
                if table.terms().private && !table.is_member(*player) {
                    return Err(crate::Tables::not_found(table.id()));
                }
                let seat = table.moving_seat(*player, request.seat)?;
                if let Some(version) = request.expected_version {
                    expect_version(table, version.into())?;
                }
                if let Some(decision) = request.expected_decision.filter(|&id| !table.is_deciding(seat, id)) {
                    let message = format!("Decision {decision} is not open for you. Read the game, and decide again.");
                    return Err(Error::conflict("DECISION_CLOSED", message).with_metadata("version", table.version()));
                }
                Ok(Command::Move(players_move(seat, request)))
            }
        }
    }

    /// Whether a record that was stored under the same command id is this very command.
    pub(crate) fn is_repeat_of(&self, record: &Record) -> bool {
        match (self, &record.command) {
            (Self::Move { request, .. }, Some(Command::Move(stored))) => {
                let again = players_move(request.seat.unwrap_or(stored.seat), request);
                Table::canonical(&again).is_ok_and(|again| again == *stored)
            }
            (Self::Plain { command, .. }, Some(stored)) => command == stored,
            _ => false,
        }
    }
}

fn players_move(seat: i32, request: &SubmitActionRequest) -> MoveCommand {
    MoveCommand { seat, action: request.action.clone(), mover: Mover::Player.into(), outcome: request.outcome.clone() }
}

fn expect_version(table: &Table, expected: i64) -> Result<(), Error> {
    let version = table.version();
    if i64::from(version) == expected {
        return Ok(());
    }
    let message = format!("The game is at version {version}, not {expected}. Read it, and decide again.");
    Err(Error::conflict("STALE_VERSION", message).with_metadata("version", version))
}
