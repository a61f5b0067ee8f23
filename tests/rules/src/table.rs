use hexhall_bots::Luck;
use hexhall_proto::{Error, json::from_value, json::value_to_struct, v1 as pb};
use hexhall_rules::State;
use serde_json::{Value, json};

use crate::Game;

/// A game that is yet to begin: its ruleset, seats, options and board.
#[derive(Clone, Debug)]
pub struct Table {
    ruleset: String,
    players: i32,
    options: Value,
    sandbox: Value,
    map: Option<pb::MapDesign>,
    seed: u64,
}

impl Table {
    /// A table with default options.
    pub fn of(ruleset: &str, players: i32) -> Self {
        Self { ruleset: ruleset.to_owned(), players, options: json!({}), sandbox: json!({}), map: None, seed: 0 }
    }

    /// Sets one option.
    #[must_use]
    pub fn option(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.options[key] = value.into();
        self
    }

    /// Sets a `SandboxBoard` in place of the ruleset's first-game layout. See [`hexes`](crate::hexes).
    #[must_use]
    pub fn board(mut self, board: Value) -> Self {
        self.sandbox["board"] = board;
        self
    }

    /// Sets a `MapDesign`, as a stored map would.
    #[must_use]
    #[track_caller]
    pub fn map(mut self, map: &Value) -> Self {
        self.map = Some(from_value(map).expect("the map is malformed"));
        self
    }

    /// Seeds whatever chance decides and no outcome fixes.
    #[must_use]
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = seed;
        self
    }

    /// A sandbox that begins from a `Position`.
    #[track_caller]
    pub fn position(&self, position: Value) -> Game {
        self.try_position(position).expect("the position is refused")
    }

    /// A sandbox that begins at setup.
    #[track_caller]
    pub fn setup(&self) -> Game {
        self.try_position(Value::Null).expect("the sandbox is refused")
    }

    /// A real game, on a board that the seed lays out.
    #[track_caller]
    pub fn start(&self) -> Game {
        self.try_start().expect("the table is refused")
    }

    /// Expects a position, or with `Value::Null` the table itself, to be refused. Gives the message.
    #[track_caller]
    pub fn refuses(&self, position: Value, reason: &str) -> String {
        let Err(error) = self.try_position(position.clone()) else { panic!("{self:?} accepts {position}") };
        assert_eq!(error.reason(), reason, "{position}: {}", error.message());
        error.message().to_owned()
    }

    /// As [`position`](Self::position), with the API's error.
    pub fn try_position(&self, position: Value) -> Result<Game, Error> {
        let mut sandbox = self.sandbox.clone();
        if !position.is_null() {
            sandbox["position"] = position;
        }
        let (mut state, mut luck, mut events) = (self.blank()?, Luck::new(self.seed), Vec::new());
        let sandbox = hexhall_wire::sandbox_from(&from_value::<pb::Sandbox>(&sandbox)?)?;
        state.stage(&sandbox, &mut luck, &mut events).map_err(hexhall_wire::refused)?;
        Ok(Game::begun(state, luck, events))
    }

    /// As [`start`](Self::start), with the API's error.
    pub fn try_start(&self) -> Result<Game, Error> {
        let (mut state, mut luck, mut events) = (self.blank()?, Luck::new(self.seed), Vec::new());
        state.start(&mut luck, &mut events);
        Ok(Game::begun(state, luck, events))
    }

    fn blank(&self) -> Result<State, Error> {
        let options = value_to_struct(self.options.as_object().expect("options are an object"));
        hexhall_wire::rules_on(self.map.as_ref(), &self.ruleset, self.players, Some(&options)).map(State::new)
    }
}
