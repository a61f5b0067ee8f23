//! A table as one audience may see it. Players appear by id alone: the log holds no names.

use hexhall_proto::Error;
use hexhall_proto::v1 as pb;
use hexhall_rules::{Seat, Viewer};
use hexhall_words::Language;
use uuid::Uuid;

use crate::fold::id_text;
use crate::table::{Stage, number};
use crate::timestamp::to_duration;
use crate::{Chair, Link, Table, to_timestamp};

/// Who is looking. [`Table::audience`] decides who may be which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Audience {
    /// Somebody who knows only what everyone knows.
    Spectator,
    /// A player, who sees as their seat does if they have one.
    Player(Uuid),
    /// Somebody who sees as one seat does.
    Seat(Seat),
    /// Somebody who sees every hand.
    OpenHands,
}

impl Table {
    /// Decides how a reader may see this game, at this or any earlier version. Another's seat and
    /// open hands are for the host of a sandbox, and for anyone once the game has ended.
    pub fn audience(&self, reader: Option<Uuid>, seat: Option<i32>, open_hands: bool) -> Result<Audience, Error> {
        let sees_all = self.is_over() || (self.terms().sandbox && reader.is_some() && reader == self.host);
        let own = reader.map_or(Audience::Spectator, Audience::Player);
        if open_hands && !sees_all {
            return Err(Error::denied("HANDS_HIDDEN", "Hands are opened only once the game has ended."));
        }
        let seat = seat.map(|seat| self.seat(seat).ok_or_else(|| self.no_such_seat(seat))).transpose()?;
        match seat {
            _ if open_hands => Ok(Audience::OpenHands),
            None => Ok(own),
            Some((seat, _)) if sees_all => Ok(Audience::Seat(seat)),
            // Not by number, since the start renumbers the seats.
            Some((_, chair)) if reader.is_some() && chair.player == reader => Ok(own),
            Some((seat, _)) => Err(Error::denied(
                "NOT_YOUR_SEAT",
                format!("Seat {seat} is not yours, and its view stays hidden until the game has ended."),
            )),
        }
    }

    /// The whole game, in English.
    pub fn game(&self, audience: Audience) -> pb::Game {
        self.game_in(audience, Language::english())
    }

    /// The whole game.
    #[doc(hidden)]
    pub fn game_in(&self, audience: Audience, language: &Language) -> pb::Game {
        assemble(self.public_game_in(language), self.board(), self.hand(audience))
    }

    /// The map and its pieces, which are the same for every audience, once the game has started.
    pub fn board(&self) -> Option<pb::Board> {
        self.state().map(|state| hexhall_wire::board(&state.view(Viewer::Spectator)))
    }

    /// What depends on the audience: `you`, the invite code, and the cards that it sees of each seat.
    pub fn hand(&self, audience: Audience) -> pb::Game {
        let (viewer, mut hand) = (self.viewer(audience), pb::Game::default());
        if let Some(state) = self.state() {
            hexhall_wire::fill_hands(&state.view(viewer), &mut hand);
        }
        hand.you = self.you(viewer, || hand.you.take());
        if matches!(audience, Audience::Player(player) if self.is_member(player)) {
            hand.invite_code = self.invite_code().unwrap_or_default();
        }
        hand
    }

    /// The game as a spectator sees it, without its board, in English.
    pub fn public_game(&self) -> pb::Game {
        self.public_game_in(Language::english())
    }

    pub(crate) fn public_game_in(&self, language: &Language) -> pb::Game {
        let mut game = pb::Game {
            id: self.id().to_string(),
            ruleset: self.ruleset().to_owned(),
            status: self.status().into(),
            version: self.version as i32,
            options: Some(hexhall_wire::options_to(&self.rules)),
            seats: self.seats().map(|(seat, chair)| seat_view(seat, chair)).collect(),
            result: self.result().cloned().map(|result| self.itemize(result)),
            terms: Some(self.terms().clone()),
            host_id: id_text(self.host),
            seed_commitment: self.origin.commitment.clone(),
            seed: self.revealed_seed().map(|seed| hex::encode(seed.reveal())).unwrap_or_default(),
            link: self.link_text(),
            deadlines: self.deadlines(),
            server_time: Some(to_timestamp(self.time)),
            create_time: Some(to_timestamp(self.create_time())),
            update_time: Some(to_timestamp(self.time)),
            expire_time: self.expire_time(),
            resume_time: self.resumes.map(to_timestamp),
            ..pb::Game::default()
        };
        if let Some(state) = self.state() {
            hexhall_wire::fill_game(&state.view(Viewer::Spectator), &mut game);
        }
        self.prompt(&mut game.decisions, language);
        game
    }

    /// What happened at this version, and what is to be decided next, in English.
    pub fn update(&self, audience: Audience) -> pb::Update {
        self.update_in(audience, Language::english())
    }

    /// What happened at this version, and what is to be decided next.
    #[doc(hidden)]
    pub fn update_in(&self, audience: Audience, language: &Language) -> pb::Update {
        let viewer = self.viewer(audience);
        pb::Update { events: self.narrate(viewer, language), you: self.own_part(viewer), ..self.heading(language) }
    }

    /// What an update says to everyone alike, apart from its events.
    pub(crate) fn heading(&self, language: &Language) -> pb::Update {
        let view = self.state().map(|state| state.view(Viewer::Spectator));
        let mut decisions = view.as_ref().map(hexhall_wire::decisions).unwrap_or_default();
        self.prompt(&mut decisions, language);
        pb::Update {
            version: self.version as i32,
            server_time: Some(to_timestamp(self.time)),
            link: self.link_text(),
            status: self.status().into(),
            awaited_seats: self.awaited_seats(),
            decisions,
            deadlines: self.deadlines(),
            ..pb::Update::default()
        }
    }

    pub(crate) fn own_part(&self, viewer: Viewer) -> Option<pb::You> {
        self.you(viewer, || hexhall_wire::you(&self.state()?.view(viewer)))
    }

    /// Whether an audience sees just what a spectator does.
    #[doc(hidden)]
    pub fn is_onlooker(&self, audience: Audience) -> bool {
        match audience {
            Audience::Spectator => true,
            Audience::Player(player) => !self.is_member(player),
            Audience::Seat(_) | Audience::OpenHands => false,
        }
    }

    /// Whether [`board`](Self::board) is the same as in another version of this game.
    #[doc(hidden)]
    pub fn has_board_of(&self, other: &Self) -> bool {
        let views =
            self.state().zip(other.state()).map(|(one, other)| [one, other].map(|state| state.view(Viewer::Spectator)));
        views.is_some_and(|[one, other]| {
            one.board() == other.board() && one.pieces() == other.pieces() && one.stores().eq(other.stores())
        })
    }

    /// What happened at this version, in English.
    pub fn events(&self, audience: Audience) -> Vec<pb::Event> {
        self.events_in(audience, Language::english())
    }

    /// What happened at this version.
    #[doc(hidden)]
    pub fn events_in(&self, audience: Audience, language: &Language) -> Vec<pb::Event> {
        self.narrate(self.viewer(audience), language)
    }

    /// The game for a list, as anyone may see it.
    pub fn summary(&self) -> pb::GameSummary {
        let view = self.state().map(|state| state.view(Viewer::Spectator));
        let seats = self.seats().map(|(seat, chair)| pb::Seat {
            points: view.as_ref().map_or(0, |view| view.public_points(seat)),
            ..seat_view(seat, chair)
        });
        pb::GameSummary {
            id: self.id().to_string(),
            ruleset: self.ruleset().to_owned(),
            status: self.status().into(),
            version: self.version as i32,
            seats: seats.collect(),
            awaited_seats: self.awaited_seats(),
            deadlines: self.deadlines(),
            result: self.result().cloned().map(|result| self.itemize(result)),
            terms: Some(self.terms().clone()),
            host_id: id_text(self.host),
            create_time: Some(to_timestamp(self.create_time())),
            update_time: Some(to_timestamp(self.time)),
            expire_time: self.expire_time(),
            offered_seats: self.offered_seats(),
            delayed: None,
        }
    }

    pub(crate) fn viewer(&self, audience: Audience) -> Viewer {
        match audience {
            Audience::Spectator => Viewer::Spectator,
            Audience::Player(player) => self.seat_of(player).map_or(Viewer::Spectator, Viewer::Seat),
            Audience::Seat(seat) => Viewer::Seat(seat),
            Audience::OpenHands => Viewer::Omniscient,
        }
    }

    /// A player whose seat a bot has keeps the sight of their hand, and has nothing to decide.
    fn you(&self, viewer: Viewer, from_rules: impl FnOnce() -> Option<pb::You>) -> Option<pb::You> {
        let Viewer::Seat(seat) = viewer else {
            return None;
        };
        let mut you = pb::You { seat: number(seat), ..from_rules().unwrap_or_default() };
        let chair = self.chairs.get(seat.index())?;
        (you.resignation, you.auto_pass) = (self.resignation(seat).map(Into::into), chair.auto_pass.map(Into::into));
        if self.terms().takebacks() && !chair.has_left() && self.resumes.is_none() {
            you.takeback_version = self.takeback(seat).ok();
        }
        if chair.has_left() {
            you.decision_id = None;
            you.legal_actions.clear();
            you.choices.clear();
        }
        Some(you)
    }

    /// `hex::encode` takes several times as long, and every update has a link.
    fn link_text(&self) -> String {
        let mut digits = [0; 2 * size_of::<Link>()];
        hex::encode_to_slice(self.link, &mut digits).ok();
        str::from_utf8(&digits).unwrap_or_default().to_owned()
    }

    fn awaited_seats(&self) -> Vec<i32> {
        self.seats().filter(|&(seat, _)| self.decision(seat).is_some()).map(|(seat, _)| number(seat)).collect()
    }

    fn deadlines(&self) -> Vec<pb::Deadline> {
        let deadlines = self.seats().filter_map(|(seat, chair)| {
            let time = chair.deadline().or_else(|| self.bots_patience(seat))?;
            Some(pb::Deadline { seat: number(seat), time: Some(to_timestamp(time)) })
        });
        deadlines.collect()
    }

    fn expire_time(&self) -> Option<prost_types::Timestamp> {
        match self.stage {
            Stage::Waiting { expires } => Some(to_timestamp(expires)),
            Stage::Playing | Stage::Ended { .. } => self.paused_until().map(to_timestamp),
        }
    }
}

/// Puts a whole game together from its [public part](Table::public_game), its [board](Table::board)
/// and one audience's [hand](Table::hand).
pub fn assemble(mut public: pb::Game, board: Option<pb::Board>, hand: pb::Game) -> pb::Game {
    for (seat, seen) in public.seats.iter_mut().zip(hand.seats) {
        (seat.cards, seat.development_cards) = (seen.cards, seen.development_cards);
    }
    pb::Game { board, you: hand.you, invite_code: hand.invite_code, ..public }
}

fn seat_view(seat: Seat, chair: &Chair) -> pb::Seat {
    pb::Seat {
        seat: number(seat),
        player: chair.player.map(|id| pb::Player { id: id.to_string(), ..pb::Player::default() }),
        controller: chair.controller().into(),
        bot: chair.bot().unwrap_or_default().to_owned(),
        color: chair.color().to_owned(),
        departure: chair.departure.map_or("", |departure| departure.cause.name()).to_owned(),
        reserve: chair.clock.map(|clock| to_duration(clock.reserve())),
        rating: chair.rating().map(|rating| f64::from(rating.hundredths) / 100.0),
        entropy: chair.entropy().to_owned(),
        ..pb::Seat::default()
    }
}
