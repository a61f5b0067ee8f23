//! One queue: who may enter it, and the games that it makes.

use std::{ops::RangeInclusive, time::Duration};

use hexhall_identity::{Player, parse_optional_id, shown_name};
use hexhall_proto::{Error, v1 as pb};
use hexhall_table::{Command, Order, Seed, Table, from_timestamp};
use time::OffsetDateTime;
use uuid::Uuid;

use crate::{Result, config::invalid, cooldown::Cooldown, pairing::Window, parse_name};

const DAY: i32 = 86_400;
/// No span may be longer, since tickets are the record of meetings and are kept for this long.
pub(crate) const WEEK: i32 = 7 * DAY;
const DEFAULT_CLOCK: pb::Clock = pb::Clock { decision_seconds: 60, reserve_seconds: 600 };

#[derive(Clone, Debug)]
pub(crate) struct Queue {
    /// As the API lists it.
    pub(crate) shown: pb::Queue,
    pub(crate) app: Option<Uuid>,
    pub(crate) seats: usize,
    pub(crate) confirm_within: Duration,
    pub(crate) ticket_lifetime: Duration,
    pub(crate) window: Window,
    pub(crate) meeting_span: Duration,
    pub(crate) cooldown: Cooldown,
}

impl Queue {
    pub(crate) fn new(mut shown: pb::Queue) -> Result<Self> {
        settle_rules(&mut shown)?;
        let app = parse_optional_id("appId", &shown.app_id)?;
        shown.app_id = app.map(String::from).unwrap_or_default();
        shown.name = shown_name("name", &shown.name)?.unwrap_or_default();
        (shown.waiting, shown.open, shown.stored) = (0, false, false);
        match [shown.open_time, shown.close_time].map(|time| time.map(|time| from_timestamp(&time))) {
            [Some(None), _] | [_, Some(None)] => return Err(invalid("openTime or closeTime is no valid time.".into())),
            [Some(open), Some(close)] if close <= open => {
                return Err(invalid("closeTime must be after openTime.".into()));
            }
            _ => {}
        }
        shown.clock.get_or_insert(DEFAULT_CLOCK);
        shown.allow_guests.get_or_insert(true);
        settle("maxMeetings", &mut Some(shown.max_meetings), 0, 0..=1000)?;

        let seconds = |seconds: u32| Duration::from_secs(seconds.into());
        let queue = Self {
            app,
            seats: shown.players as usize,
            confirm_within: seconds(settle("confirmSeconds", &mut shown.confirm_seconds, 30, 1..=600)?),
            ticket_lifetime: seconds(settle("ticketSeconds", &mut shown.ticket_seconds, 60, 1..=WEEK)?),
            window: Window {
                points: settle("ratingWindow", &mut shown.rating_window, 200, 0..=10_000)?,
                growth_per_minute: settle(
                    "windowGrowthPerMinute",
                    &mut shown.window_growth_per_minute,
                    600,
                    0..=600_000,
                )?,
            },
            meeting_span: seconds(settle("meetingSeconds", &mut shown.meeting_seconds, DAY, 1..=WEEK)?),
            cooldown: Cooldown {
                free_leaves: settle("freeLeaves", &mut shown.free_leaves, 1, 0..=1000)?,
                first: seconds(settle("cooldownSeconds", &mut shown.cooldown_seconds, 120, 0..=DAY)?),
            },
            shown,
        };
        // Whatever a table would refuse is refused now, and not once players are matched.
        let trial = Command::Create(queue.game(Vec::new(), ""));
        let order = Order::by_server(trial, OffsetDateTime::UNIX_EPOCH);
        Table::create(Uuid::max(), Seed::new([0; 32]), &order, &[])?;
        Ok(queue)
    }

    pub(crate) fn id(&self) -> &str {
        &self.shown.id
    }

    pub(crate) fn is_open(&self, now: OffsetDateTime) -> bool {
        let [open, close] = [self.shown.open_time, self.shown.close_time].map(|time| from_timestamp(&time?));
        !self.shown.closed && open.is_none_or(|open| open <= now) && close.is_none_or(|close| now < close)
    }

    pub(crate) fn admit(&self, player: &Player, now: OffsetDateTime) -> Result<()> {
        let denied = |reason, why: &str| Err(Error::denied(reason, format!("The queue {} {why}", self.id())));
        if self.app.is_some() && self.app != player.app {
            return denied("OTHER_APPS_QUEUE", "is only for the players of one app.");
        }
        if player.guest && self.shown.allow_guests == Some(false) {
            return denied("GUESTS_NOT_ALLOWED", "takes no guests. Create an account with POST /v1/accounts.");
        }
        if player.bot && !self.shown.allow_bots {
            return denied("BOTS_NOT_ALLOWED", "takes no bots. GET /v1/queues shows which do.");
        }
        if !self.is_open(now) {
            let message = format!("The queue {} is closed. GET /v1/queues shows its times.", self.id());
            return Err(Error::refused("QUEUE_CLOSED", message));
        }
        Ok(())
    }

    /// The command that creates a game, with a seat reserved for each player.
    pub(crate) fn game(&self, players: Vec<(Uuid, pb::SeatRating)>, season: &str) -> pb::CreateCommand {
        let reserve = |(player, rating): (Uuid, pb::SeatRating)| pb::Occupant {
            player_id: player.to_string(),
            reserved: true,
            rating: Some(rating),
            ..pb::Occupant::default()
        };
        pb::CreateCommand {
            ruleset: self.shown.ruleset.clone(),
            players: self.shown.players,
            options: self.shown.options.clone(),
            terms: Some(pb::Terms {
                clock: self.shown.clock,
                queue: self.shown.id.clone(),
                season: season.to_owned(),
                app_id: self.shown.app_id.clone(),
                map_id: self.shown.map_id.clone(),
                ..pb::Terms::default()
            }),
            occupants: players.into_iter().map(reserve).collect(),
            wait_seconds: self.confirm_within.as_secs() as i32,
            ..pb::CreateCommand::default()
        }
    }
}

/// Completes the id, the ruleset, the seats and the options. A map has defaults of its own for the options.
fn settle_rules(queue: &mut pb::Queue) -> Result<()> {
    let named = queue.id.trim().rsplit_once('-');
    if let Some((ruleset, players)) = named.and_then(|(ruleset, players)| Some((ruleset, players.parse().ok()?))) {
        if queue.ruleset.is_empty() {
            queue.ruleset = ruleset.to_owned();
        }
        if queue.players == 0 {
            queue.players = players;
        }
    }
    if queue.ruleset.is_empty() || queue.players == 0 {
        return Err(invalid("A queue needs ruleset and players, or an id like base-4 that gives them.".into()));
    }
    let rules = hexhall_wire::rules_from(&queue.ruleset, queue.players, queue.options.as_ref())?;
    queue.ruleset = rules.ruleset().id().to_owned();
    queue.map_id = parse_optional_id("mapId", &queue.map_id)?.map(String::from).unwrap_or_default();
    if queue.map_id.is_empty() {
        queue.options = Some(hexhall_wire::options_to(&rules));
    } else if !rules.ruleset().takes_maps() {
        return Err(invalid(format!("The ruleset {} takes no mapId.", queue.ruleset)));
    }
    queue.id = match queue.id.trim() {
        "" => format!("{}-{}", queue.ruleset, queue.players),
        id => parse_name("id", id)?,
    };
    Ok(())
}

/// Gives a setting its default if it has no value, and checks its range.
fn settle(field: &str, value: &mut Option<i32>, default: i32, range: RangeInclusive<i32>) -> Result<u32> {
    match *value.get_or_insert(default) {
        value if range.contains(&value) => Ok(value.unsigned_abs()),
        value => Err(invalid(format!("{field} is {value}, and must be from {} to {}.", range.start(), range.end()))),
    }
}
