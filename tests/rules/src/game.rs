use hexhall_bots::Luck;
use hexhall_proto::{Error, json::from_value, json::to_value, v1 as pb};
use hexhall_rules::{Action, Event, Seat, State, Viewer};
use serde_json::{Value, json};

use crate::shorthand;

/// The seat with this number.
pub fn seat(number: usize) -> Seat {
    Seat::new(number).expect("no game has such a seat")
}

/// A game under test. An action is the API's JSON, or a string in [`shorthand`].
///
/// Clone it to try several moves from one position.
#[derive(Clone, Debug)]
pub struct Game {
    state: State,
    /// The state that the stored form of the events gives.
    folded: State,
    luck: Luck,
    log: Vec<Event>,
    /// Where in `log` the last move's events begin.
    last_move: usize,
}

impl Game {
    pub(crate) fn begun(state: State, luck: Luck, log: Vec<Event>) -> Self {
        let folded = State::new(state.rules().clone());
        let mut game = Self { state, folded, luck, log, last_move: 0 };
        game.fold();
        game
    }

    /// The engine's state.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// Makes a move that must be legal.
    #[track_caller]
    pub fn play(&mut self, seat: usize, action: impl Into<Value>) -> &mut Self {
        self.play_with(seat, action, json!({}))
    }

    /// Makes a move with an `Outcome`, such as `{"stolen": "ore"}`.
    #[track_caller]
    pub fn play_with(&mut self, seat: usize, action: impl Into<Value>, outcome: Value) -> &mut Self {
        let action = action.into();
        if let Err(error) = self.try_play(seat, action.clone(), outcome) {
            panic!("seat {seat} cannot play {action}: {}: {}", error.reason(), error.message());
        }
        self
    }

    /// The active seat rolls this total, with the red die as low as it can be.
    #[track_caller]
    pub fn roll(&mut self, total: u8) -> &mut Self {
        let red = total.saturating_sub(6).max(1);
        self.play_with(self.active(), "roll", json!({"dice": [red, total - red]}))
    }

    /// The active seat ends its turn.
    #[track_caller]
    pub fn end_turn(&mut self) -> &mut Self {
        self.play(self.active(), "endTurn")
    }

    /// The first awaited seat makes the move that a timeout would make for it.
    #[track_caller]
    pub fn time_out(&mut self) -> &mut Self {
        let awaited = self.state.awaited().first().expect("nobody is awaited");
        let action = self.state.view(Viewer::Seat(awaited)).fallback().expect("an awaited seat has no fallback");
        self.play(awaited.index(), to_value(&hexhall_wire::action_to(&action)))
    }

    /// Ends the game from outside the rules.
    pub fn stop(&mut self) -> &mut Self {
        self.last_move = self.log.len();
        self.state.stop(&mut self.log);
        self.fold();
        self
    }

    /// Moves cards such as `ore:2+wool` outside the rules. `None` is the bank.
    pub fn transfer(&mut self, from: Option<usize>, to: Option<usize>, cards: &str) -> &mut Self {
        let moved = json!({"from": from, "to": to, "cards": shorthand::cards(cards), "cause": "staged"});
        let event = hexhall_wire::event_from(&from_value(&json!({"cardsMoved": moved})).unwrap()).unwrap();
        self.state.apply(&event);
        self.last_move = self.log.len();
        self.log.push(event);
        self.fold();
        self
    }

    /// Seeds anew whatever chance decides from here on.
    pub fn reseed(&mut self, seed: u64) -> &mut Self {
        self.luck = Luck::new(seed);
        self
    }

    /// Whether a move would be accepted.
    #[track_caller]
    pub fn allows(&self, seat: usize, action: impl Into<Value>) -> bool {
        let action = read(action.into()).expect("the action is malformed");
        self.state.check(self::seat(seat), &action).is_ok()
    }

    /// Expects a move to be refused for this reason, and not to be listed. Gives the message.
    #[track_caller]
    pub fn refuses(&self, seat: usize, action: impl Into<Value>, reason: &str) -> String {
        let action = action.into();
        if let Ok(read) = read(action.clone()) {
            let listed = self.state.view(Viewer::Seat(self::seat(seat))).legal_actions();
            assert!(!listed.contains(&read), "{action} is listed for seat {seat}");
        }
        self.refuses_with(seat, action, json!({}), reason)
    }

    /// Expects a move with an `Outcome` to be refused for this reason. Gives the message.
    #[track_caller]
    pub fn refuses_with(&self, seat: usize, action: impl Into<Value>, outcome: Value, reason: &str) -> String {
        let (action, mut game) = (action.into(), self.clone());
        let Err(error) = game.try_play(seat, action.clone(), outcome) else { panic!("seat {seat} may play {action}") };
        assert_eq!(error.reason(), reason, "seat {seat} playing {action}: {}", error.message());
        assert!(game.state == self.state && game.log == self.log, "refusing {action} changed the game");
        error.message().to_owned()
    }

    /// As [`play_with`](Self::play_with), with the API's error.
    pub fn try_play(&mut self, seat: usize, action: impl Into<Value>, outcome: Value) -> Result<(), Error> {
        let action = read(action.into())?;
        let outcome = hexhall_wire::outcome_from(&from_value::<pb::Outcome>(&outcome)?)?;
        let checked = self.state.check(self::seat(seat), &action).map_err(hexhall_wire::refused)?;
        let before = self.log.len();
        if outcome.is_empty() {
            self.state.play(checked, &mut self.luck, &mut self.log);
        } else {
            self.state.play_fixed(checked, &outcome, &mut self.luck, &mut self.log).map_err(hexhall_wire::refused)?;
        }
        self.last_move = before;
        self.fold();
        Ok(())
    }

    pub(crate) fn log(&self) -> &[Event] {
        &self.log
    }

    pub(crate) fn last_events(&self) -> &[Event] {
        &self.log[self.last_move..]
    }

    fn fold(&mut self) {
        for event in &self.log[self.last_move..] {
            let stored = hexhall_wire::event_from(&hexhall_wire::event_to(event));
            self.folded.apply(&stored.unwrap_or_else(|error| panic!("{event:?} cannot be read back: {error}")));
        }
        assert!(self.folded == self.state, "folding {:?} does not give the live state", self.last_events());
    }
}

fn read(action: Value) -> Result<Action, Error> {
    let action = action.as_str().map_or_else(|| action.clone(), shorthand::expand);
    hexhall_wire::action_from(&from_value::<pb::Action>(&action)?)
}
