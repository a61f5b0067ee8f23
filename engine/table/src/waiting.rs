//! How long a game waits for a person, apart from their clock: not at all if they pass unasked, a
//! while for their answer to a bot, and for days if nobody else is at the table.

use hexhall_proto::v1::{AutoPass, Controller, Mover};
use hexhall_rules::{Action, Ask, Offer, Seat, Viewer};
use time::{Duration, OffsetDateTime};
use uuid::Uuid;

use crate::chair::Leaving;
use crate::{Chair, Command, Table};

/// A player whose time runs out this often in a row has left the game.
pub(crate) const TIMEOUTS_TO_LEAVE: u8 = 3;
/// How long a bot waits for people to answer its offer before it plays on.
const OFFER_PATIENCE: Duration = Duration::seconds(8);
const TIME_TO_CONSIDER: Duration = Duration::seconds(30);
const LONGEST_PAUSE: Duration = Duration::days(7);

impl Table {
    /// Takes down what a command says of its seat and no event does. Events are told to everyone.
    pub(crate) fn note_command(&mut self, command: &Command, actor: Option<Uuid>) {
        let seat = match command {
            Command::Move(made) => self.seat(made.seat).map(|(seat, _)| seat),
            Command::AwaitReturn(pause) => self.seat(pause.seat).map(|(seat, _)| seat),
            _ => actor.and_then(|player| self.seat_of(player)),
        };
        let Some(chair) = seat.and_then(|seat| self.chairs.get_mut(seat.index())) else { return };
        match command {
            Command::Move(made) if made.mover() == Mover::Player => chair.timeouts = 0,
            Command::AwaitReturn(_) => chair.paused_until = Some(self.time.saturating_add(LONGEST_PAUSE)),
            Command::SetAutoPass(set) => {
                chair.auto_pass = standing_choice(set.when());
                chair.auto_pass_changes = chair.auto_pass_changes.saturating_add(1);
            }
            Command::ConsiderOffer(asked) => {
                chair.considering = Some((asked.offer, self.time.saturating_add(TIME_TO_CONSIDER)));
            }
            _ => {}
        }
    }

    /// When the game is given up, if it is paused.
    pub(crate) fn paused_until(&self) -> Option<OffsetDateTime> {
        self.chairs.iter().find_map(|chair| chair.paused_until).filter(|_| !self.is_over())
    }

    /// Whether the seat's next timeout would put out the only person with anything to come back to.
    pub(crate) fn would_pause_for(&self, seat: Seat) -> bool {
        let resigned = |chair: &Chair| chair.departure.is_some_and(|departure| departure.cause == Leaving::Resigned);
        !self.is_competitive()
            && self.seats().all(|(other, chair)| match other == seat {
                true => chair.timeouts >= TIMEOUTS_TO_LEAVE - 1,
                false => chair.player.is_none() || resigned(chair),
            })
    }

    /// Whether the seat has a special build slot, in which its player has asked to pass.
    pub(crate) fn passes_unasked(&self, seat: Seat) -> bool {
        let chair = self.chairs.get(seat.index()).filter(|chair| chair.controller() == Controller::Player);
        let (Some(when), Some(state)) = (chair.and_then(|chair| chair.auto_pass), self.state()) else {
            return false;
        };
        let view = state.view(Viewer::Seat(seat));
        view.decision(seat).is_some_and(|decision| matches!(decision.ask, Ask::SpecialBuild))
            && (when == AutoPass::Always || matches!(view.legal_actions()[..], [Action::Pass(_)]))
    }

    /// When an awaited bot plays on, if a person has yet to answer its offer.
    pub(crate) fn bots_patience(&self, seat: Seat) -> Option<OffsetDateTime> {
        self.chairs.get(seat.index()).filter(|chair| chair.controller() == Controller::Bot)?;
        self.decision(seat).filter(|_| self.resumes.is_none())?;
        let offers = self.state()?.view(Viewer::Spectator).offers();
        let waits = offers.iter().filter(|offer| offer.seat == seat).flat_map(|offer| {
            offer.pending().into_iter().filter_map(move |asked| self.time_to_answer(asked, offer, offers))
        });
        waits.max()
    }

    fn time_to_answer(&self, asked: Seat, offer: &Offer, open: &[Offer]) -> Option<OffsetDateTime> {
        let chair = self.chairs.get(asked.index()).filter(|chair| chair.controller() == Controller::Player)?;
        if open.iter().any(|other| other.seat == asked && other.counter_to == Some(offer.id)) {
            return None;
        }
        let longer = chair.considering.filter(|&(id, _)| i64::from(id) == i64::from(offer.id));
        longer.map(|(_, until)| until).max(Some(self.time.saturating_add(OFFER_PATIENCE)))
    }
}

/// A choice as a chair keeps it: nothing, for "never".
pub(crate) fn standing_choice(when: AutoPass) -> Option<AutoPass> {
    matches!(when, AutoPass::WhenForced | AutoPass::Always).then_some(when)
}
