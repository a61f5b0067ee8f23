use std::sync::Arc;

use hexhall_proto::v1::{self as pb, Controller, GameResult, GameStatus, Terms};
use hexhall_rules::{Chance, Event, Rules, Seat, State};
use hexhall_words::log::Before;
use time::OffsetDateTime;
use uuid::Uuid;

use crate::chance::Draws;
use crate::takeback::Undo;
use crate::{Chair, Link, Seed};

/// One game at one version. Cloning it is cheap.
///
/// A table never changes by deciding. It gives the next table, and the record to store:
///
/// ```
/// use hexhall_proto::v1::{CreateCommand, GameStatus, JoinCommand, Occupant};
/// use hexhall_table::{Audience, Command, Order, Seed, Table};
/// use uuid::Uuid;
///
/// let (ann, now) = (Uuid::from_u128(1), time::OffsetDateTime::UNIX_EPOCH);
/// let mut bot = Occupant::default();
/// bot.bot = "easy".into();
/// let mut create = CreateCommand::default();
/// (create.ruleset, create.players, create.occupants) = ("base".into(), 3, vec![bot; 2]);
/// let order = Order::by_player(ann, Command::Create(create), now);
/// let lobby = Table::create(Uuid::max(), Seed::new([7; 32]), &order, &[])?.table;
///
/// // Ann takes the last seat, which starts the game.
/// let join = Order::by_player(ann, Command::Join(JoinCommand::default()), now);
/// let joined = lobby.decide(&join)?.ok_or("nothing changed")?;
/// assert_eq!((lobby.status(), joined.table.status()), (GameStatus::Waiting, GameStatus::Playing));
/// assert!(joined.table.decide(&join)?.is_none(), "joining twice needs no record");
///
/// // Whoever folds that record gets the same game.
/// let (folded, _) = Table::fold(Some(lobby), None, &joined.body, joined.table.link())?;
/// assert_eq!(folded.game(Audience::Player(ann)), joined.table.game(Audience::Player(ann)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Table {
    pub(crate) origin: Arc<Origin>,
    pub(crate) rules: Arc<Rules>,
    pub(crate) version: u32,
    pub(crate) link: Link,
    pub(crate) time: OffsetDateTime,
    pub(crate) stage: Stage,
    pub(crate) host: Option<Uuid>,
    pub(crate) chairs: Vec<Chair>,
    /// Those whom the host has removed.
    pub(crate) barred: Vec<Uuid>,
    /// Those who have given up a seat or the hosting.
    pub(crate) former_members: Vec<Uuid>,
    /// How often the host has replaced the invite code.
    pub(crate) invite_changes: u32,
    /// While its app or its tournament has paused it, when it goes on by itself.
    pub(crate) resumes: Option<OffsetDateTime>,
    /// How often it has been paused or given time.
    pub(crate) interventions: u16,
    /// The latest moves of one player, if the game has takebacks.
    pub(crate) undo: Undo,
    /// There from the start on. Boxed, since a table is moved more often than it is cloned.
    pub(crate) play: Option<Box<Play>>,
    /// What this version's record tells.
    pub(crate) facts: Arc<[Fact]>,
    /// What the log needs of the play before that record, if it had begun.
    pub(crate) before: Option<Before>,
}

/// What is settled at creation.
pub(crate) struct Origin {
    pub(crate) id: Uuid,
    pub(crate) seed: Seed,
    pub(crate) commitment: String,
    pub(crate) ruleset: String,
    pub(crate) terms: Terms,
    pub(crate) app: Option<Uuid>,
    pub(crate) request: pb::CreateCommand,
    pub(crate) time: OffsetDateTime,
}

#[derive(Clone)]
pub(crate) enum Stage {
    Waiting { expires: OffsetDateTime },
    Playing,
    Ended { status: GameStatus, result: Arc<GameResult>, time: OffsetDateTime },
}

#[derive(Clone)]
pub(crate) struct Play {
    pub(crate) state: State,
    pub(crate) draws: Draws,
    pub(crate) started: OffsetDateTime,
    pub(crate) first_version: u32,
}

/// An event in the form in which it is applied.
#[derive(Clone)]
pub(crate) enum Fact {
    Rules(Event),
    Table(Box<pb::table_event::Kind>),
}

impl Table {
    /// The game's id.
    pub fn id(&self) -> Uuid {
        self.origin.id
    }

    /// How many records it has.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// The chain's link at this version.
    pub fn link(&self) -> Link {
        self.link
    }

    /// The seed, once the game has ended.
    pub fn revealed_seed(&self) -> Option<Seed> {
        self.is_over().then_some(self.origin.seed)
    }

    /// The id of its ruleset.
    pub fn ruleset(&self) -> &str {
        &self.origin.ruleset
    }

    /// What it is played under.
    pub fn terms(&self) -> &Terms {
        &self.origin.terms
    }

    /// The app that it belongs to.
    pub fn app(&self) -> Option<Uuid> {
        self.origin.app
    }

    /// The command that created it.
    pub fn request(&self) -> &pb::CreateCommand {
        &self.origin.request
    }

    /// Where it stands.
    pub fn status(&self) -> GameStatus {
        match self.stage {
            Stage::Waiting { .. } => GameStatus::Waiting,
            Stage::Playing => GameStatus::Playing,
            Stage::Ended { status, .. } => status,
        }
    }

    /// Whether it has finished or been aborted.
    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Ended { .. })
    }

    /// How it ended. A voided game has no rating changes.
    pub fn result(&self) -> Option<&GameResult> {
        match &self.stage {
            Stage::Ended { result, .. } => Some(result),
            Stage::Waiting { .. } | Stage::Playing => None,
        }
    }

    /// Whether it is ranked or a tournament's. Then whoever leaves is out for good, and it waits for nobody.
    #[doc(hidden)]
    pub fn is_competitive(&self) -> bool {
        !self.terms().queue.is_empty() || self.terms().tournament_id.is_some()
    }

    /// When it was created.
    pub fn create_time(&self) -> OffsetDateTime {
        self.origin.time
    }

    /// When it started, if it did.
    pub fn start_time(&self) -> Option<OffsetDateTime> {
        Some(self.play.as_ref()?.started)
    }

    /// When this version was made.
    pub fn update_time(&self) -> OffsetDateTime {
        self.time
    }

    /// When it ended.
    pub fn end_time(&self) -> Option<OffsetDateTime> {
        match self.stage {
            Stage::Ended { time, .. } => Some(time),
            Stage::Waiting { .. } | Stage::Playing => None,
        }
    }

    /// The player who runs its lobby.
    pub fn host(&self) -> Option<Uuid> {
        self.host
    }

    /// Its seats, in turn order once it has started.
    pub fn chairs(&self) -> &[Chair] {
        &self.chairs
    }

    /// Its host and everyone who has a seat, each once.
    pub fn members(&self) -> Vec<Uuid> {
        let mut members: Vec<Uuid> = self.chairs.iter().filter_map(Chair::player).chain(self.host).collect();
        members.sort_unstable();
        members.dedup();
        members
    }

    /// Whether a player is its host or has a seat.
    pub fn is_member(&self, player: Uuid) -> bool {
        self.host == Some(player) || self.chairs.iter().any(|chair| chair.player == Some(player))
    }

    /// Whether anyone may still take a seat.
    pub fn has_open_seat(&self) -> bool {
        self.status() == GameStatus::Waiting && self.chairs.iter().any(|chair| chair.controller() == Controller::Open)
    }

    /// The state of the rules, with nothing hidden, once the game has started.
    pub fn state(&self) -> Option<&State> {
        Some(&self.play.as_ref()?.state)
    }

    /// The source of the game's draws, once it has started. It foretells every roll.
    pub fn chance(&self) -> Option<impl Chance + use<>> {
        Some(self.play.as_ref()?.draws)
    }

    /// A player's seat. The host of a sandbox has them all, and this is the first awaited one.
    pub(crate) fn seat_of(&self, player: Uuid) -> Option<Seat> {
        let own = self.seats().find(|(_, chair)| chair.player == Some(player))?.0;
        let awaited = self.seats().find(|(_, chair)| chair.player == Some(player) && chair.awaited_since.is_some());
        Some(awaited.map_or(own, |(seat, _)| seat))
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = (Seat, &Chair)> {
        (0..).map_while(Seat::new).zip(&self.chairs)
    }

    /// The seat with this number, if the game has one.
    pub(crate) fn seat(&self, number: i32) -> Option<(Seat, &Chair)> {
        self.seats().nth(usize::try_from(number).ok()?)
    }

    /// A seat's open decision, while the game is being played.
    pub(crate) fn decision(&self, seat: Seat) -> Option<u32> {
        self.state().filter(|_| !self.is_over())?.decision_id(seat)
    }
}

/// A seat's number in the API.
pub(crate) fn number(seat: Seat) -> i32 {
    seat.index() as i32
}
