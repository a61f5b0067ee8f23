//! The server's own part in games: bots' moves, timeouts and expiry. Each is an ordinary command
//! against the version that called for it, so it happens once however many nodes try.

use std::sync::Arc;

use hexhall_bots::Bot;
use hexhall_proto::v1::Controller;
use hexhall_proto::{Error, ErrorKind};
use hexhall_store::alarms;
use hexhall_table::{Command, Duty, Table};
use time::{Duration, OffsetDateTime};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use crate::Commands;
use crate::intent::Intent;
use crate::uptime::{BEAT_EVERY, Downtime};

/// How long an alarm leaves its duty to the node that appended last.
const GRACE: Duration = Duration::seconds(2);
/// How long a claimed alarm stays quiet.
const LEASE: Duration = Duration::seconds(5);
const ALARMS_AT_ONCE: u16 = 500;
const RETRY: Duration = Duration::seconds(1);
/// The bot that plays on for someone who has left.
const STAND_IN: Bot = Bot::Medium;

impl Commands {
    /// Plays for bots and clocks until shutdown. From this call on the node counts as up.
    pub fn run(&self, shutdown: CancellationToken) -> impl Future<Output = ()> + use<> {
        self.0.timers.enable();
        let this = self.clone();
        async move {
            let work = async { tokio::join!(this.beat(), this.answer_timers(), this.answer_alarms()) };
            shutdown.run_until_cancelled(work).await;
        }
    }

    pub(crate) fn schedule(&self, table: &Table) {
        self.0.timers.set(table.id(), self.next_duty(table).map(|(due, _)| due));
    }

    pub(crate) fn look_again_soon(&self, game: Uuid) {
        self.0.timers.set_at_latest(game, self.tables().database().now() + RETRY);
    }

    fn next_duty(&self, table: &Table) -> Option<(OffsetDateTime, Duty)> {
        let (due, duty) = table.next_duty()?;
        Some(match duty {
            Duty::BotMove(_) => (due + self.0.settings.bot_delay, duty),
            _ => (due, duty),
        })
    }

    /// The next duty, and its time once outages are allowed for.
    fn duty_after(&self, table: &Table, downtime: &Downtime) -> Option<(OffsetDateTime, Duty)> {
        let (due, duty) = self.next_duty(table)?;
        Some(match duty {
            Duty::BotMove(_) => (due + downtime.length, duty),
            _ => ((due + downtime.length).max(downtime.respite_until), duty),
        })
    }

    pub(crate) fn is_due(&self, table: &Table, downtime: &Downtime) -> bool {
        self.duty_after(table, downtime).is_some_and(|(due, _)| due <= downtime.now)
    }

    async fn beat(&self) {
        loop {
            if let Err(error) = self.0.uptime.beat().await {
                tracing::debug!(%error, "cannot note that the service is up");
            }
            sleep(BEAT_EVERY).await;
        }
    }

    async fn answer_timers(&self) {
        loop {
            tokio::spawn(self.clone().tend(self.0.timers.next().await));
            tokio::task::consume_budget().await;
        }
    }

    async fn answer_alarms(&self) {
        loop {
            let database = self.tables().database();
            for lane in database.lanes().up() {
                let cutoff = database.now() - GRACE;
                match alarms::claim_in(database.pool(), lane, cutoff, LEASE, ALARMS_AT_ONCE).await {
                    Ok(games) => games.into_iter().for_each(|game| self.0.timers.set_at_latest(game, cutoff)),
                    Err(error) => tracing::debug!(%error, lane, "cannot read the alarms"),
                }
            }
            sleep(RETRY.unsigned_abs()).await;
        }
    }

    async fn tend(self, game: Uuid) {
        let Err(error) = self.do_duty(game).await else {
            return;
        };
        match error.kind() {
            // Somebody moved first, and their node has the next duty; or the game was never stored.
            ErrorKind::Conflict | ErrorKind::NotFound => {}
            ErrorKind::Unavailable => self.look_again_soon(game),
            _ => tracing::error!(%game, %error, "cannot do a game's duty"),
        }
    }

    async fn do_duty(&self, game: Uuid) -> Result<(), Error> {
        let slot = self.tables().slot(game);
        let _turn = match slot.table().filter(|table| table.start_time().is_some() && first_person(table).is_none()) {
            Some(table) => match slot.queueing.try_lock() {
                Ok(_only_once) => Some(self.0.unattended.enter(owner(&table)).await),
                Err(_) => return Ok(()),
            },
            None => None,
        };
        // The append will tell if the log has moved on, so a bot need not queue behind readers to ask.
        let table = match slot.table().filter(|table| self.has_just_called_a_bot(table)) {
            Some(table) => table,
            None => self.tables().refresh(&slot).await?,
        };
        let downtime = self.0.uptime.downtime_of(&table).await?;
        let Some((due, duty)) = self.duty_after(&table, &downtime) else {
            return Ok(());
        };
        if due > downtime.now {
            self.0.timers.set_at_latest(game, due);
            return Ok(alarms::postpone(self.tables().database().pool(), game, table.version(), due).await?);
        }

        let version = table.version();
        let submit = |command| self.execute(game, Intent::Duty { version, command }, String::new());
        if let Some(command) = self.think(&table, duty).await {
            match submit(command).await {
                Err(error) if matches!(error.kind(), ErrorKind::Refused | ErrorKind::Invalid) => {
                    tracing::error!(%game, %error, "a bot chose an illegal move");
                }
                outcome => return outcome.map(drop),
            }
        }
        let command = table.command_for(duty, |_, _| None);
        submit(command.ok_or_else(|| Error::internal("a seat that must move has no move"))?).await.map(drop)
    }

    /// Alarms and second tries come later than this, and for those the table may be out of date.
    fn has_just_called_a_bot(&self, table: &Table) -> bool {
        matches!(self.next_duty(table), Some((due, Duty::BotMove(_))) if self.tables().database().now() < due + RETRY)
    }

    /// Asks the seat's bot, off the async threads. A bot that fails is passed over.
    async fn think(&self, table: &Arc<Table>, duty: Duty) -> Option<Command> {
        let Duty::BotMove(seat) = duty else {
            return None;
        };
        let own = table.chairs().get(seat.index())?.bot();
        let bot = own.and_then(|name| name.parse().ok()).unwrap_or(STAND_IN);

        let _turn = self.0.thinking.enter(owner(table)).await;
        if self.tables().slot(table.id()).version() != table.version() {
            return None;
        }
        let table = table.clone();
        let thought = tokio::task::spawn_blocking(move || table.command_for(duty, |view, seed| bot.choose(view, seed)));
        thought.await.ok()?
    }
}

fn first_person(table: &Table) -> Option<Uuid> {
    table.chairs().iter().find(|chair| chair.controller() == Controller::Player)?.player()
}

/// Whose share of the cores a game's bots use.
fn owner(table: &Table) -> Uuid {
    first_person(table).or(table.host()).or(table.app()).unwrap_or_default()
}
