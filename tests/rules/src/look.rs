//! What a viewer is sent, as the API's JSON, and short ways to read the common parts of it.

use hexhall_proto::{json::to_value, v1 as pb};
use hexhall_rules::{Event, Viewer, redact};
use serde_json::Value;

use crate::{Game, seat, shorthand};

/// The viewer who knows only what all know.
pub const SPECTATOR: Viewer = Viewer::Spectator;
/// The viewer who sees every hand.
pub const EVERYTHING: Viewer = Viewer::Omniscient;

/// A seat's number, [`SPECTATOR`] or [`EVERYTHING`].
pub trait Looker {
    /// The engine's name for it.
    fn viewer(self) -> Viewer;
}

impl Looker for usize {
    fn viewer(self) -> Viewer {
        Viewer::Seat(seat(self))
    }
}

impl Looker for Viewer {
    fn viewer(self) -> Viewer {
        self
    }
}

impl Game {
    /// The rules' share of the `Game` message.
    pub fn view(&self, looker: impl Looker) -> Value {
        to_value(&self.message(looker))
    }

    /// As [`view`](Self::view), typed, and much quicker.
    pub fn message(&self, looker: impl Looker) -> pb::Game {
        let mut game = pb::Game::default();
        let view = self.state().view(looker.viewer());
        hexhall_wire::fill_game(&view, &mut game);
        game.board = Some(hexhall_wire::board(&view));
        game
    }

    /// The last move's events, each like `{"cardsMoved": {…}}`.
    pub fn events(&self, looker: impl Looker) -> Vec<Value> {
        seen(self.last_events(), looker.viewer())
    }

    /// The contents of the last move's events of one kind, such as `cardsMoved`.
    pub fn events_of(&self, looker: impl Looker, kind: &str) -> Vec<Value> {
        self.events(looker).iter().filter_map(|event| event.get(kind).cloned()).collect()
    }

    /// Every event since the game began.
    pub fn history(&self, looker: impl Looker) -> Vec<Value> {
        seen(self.log(), looker.viewer())
    }

    /// A seat's legal actions in [`shorthand`], sorted.
    pub fn legal(&self, seat: usize) -> Vec<String> {
        let actions = self.state().view(seat.viewer()).legal_actions();
        let line = |action| shorthand::contract(&to_value(&hexhall_wire::action_to(action)));
        let mut lines: Vec<_> = actions.iter().map(line).collect();
        lines.sort();
        lines
    }

    /// The arguments of a seat's legal actions with this name, sorted: for `buildRoad`, the edges.
    pub fn listed(&self, seat: usize, name: &str) -> Vec<String> {
        let arguments = |line: &String| {
            let (verb, arguments) = line.split_once(' ').unwrap_or((line, ""));
            (verb == name).then(|| arguments.to_owned())
        };
        self.legal(seat).iter().filter_map(arguments).collect()
    }

    /// The names of a seat's legal actions, sorted, each once.
    pub fn verbs(&self, seat: usize) -> Vec<String> {
        let name = |line: &String| line.split(' ').next().map(str::to_owned);
        let mut names: Vec<_> = self.legal(seat).iter().filter_map(name).collect();
        names.dedup();
        names
    }

    /// Whose turn it is.
    pub fn active(&self) -> usize {
        self.state().view(SPECTATOR).turn().active.index()
    }

    /// The seats that the game waits for.
    pub fn awaited(&self) -> Vec<usize> {
        self.state().awaited().into_iter().map(|seat| seat.index()).collect()
    }

    /// The open decisions, such as `["0 discard", "2 discard"]`.
    pub fn decisions(&self) -> Vec<String> {
        let decisions = hexhall_wire::decisions(&self.state().view(SPECTATOR));
        decisions.iter().map(|decision| format!("{} {}", decision.seat, decision.kind)).collect()
    }

    /// A `Seat` message with nothing hidden.
    pub fn seat(&self, seat: usize) -> Value {
        to_value(&self.message(EVERYTHING).seats[seat])
    }

    /// A seat's hand, such as `{"ore": 2}`.
    pub fn hand(&self, seat: usize) -> Value {
        self.seat(seat)["cards"].take()
    }

    /// A seat's points, hidden ones included.
    pub fn points(&self, number: usize) -> i32 {
        self.state().points(seat(number))
    }

    /// A seat's counter, such as `route_length`.
    pub fn tally(&self, seat: usize, tally: &str) -> i32 {
        self.message(SPECTATOR).seats[seat].tallies.get(tally).copied().unwrap_or(0)
    }

    /// How many of a kind the bank holds.
    pub fn bank(&self, kind: &str) -> i32 {
        self.message(SPECTATOR).bank.get(kind).copied().unwrap_or(0)
    }

    /// Who holds an award of this ruleset, such as `longest_road`.
    #[track_caller]
    pub fn holder(&self, award: &str) -> Option<usize> {
        let awards = self.message(SPECTATOR).awards;
        let found = awards.iter().find(|known| known.award == award).expect("the ruleset has no such award");
        found.holder.map(|seat| seat as usize)
    }

    /// The map and its pieces.
    pub fn board(&self) -> pb::Board {
        self.message(SPECTATOR).board.expect("a game has a board")
    }

    /// What stands at a place: kind, owner and marks, such as `"city 2"` or `"robber"`. Several
    /// pieces are joined by commas, and an empty place gives `""`.
    pub fn at(&self, place: &str) -> String {
        let describe = |piece: pb::Piece| {
            let words = [piece.piece].into_iter().chain(piece.owner.map(|owner| owner.to_string())).chain(piece.marks);
            words.collect::<Vec<_>>().join(" ")
        };
        let pieces = self.board().pieces.into_iter().filter(|piece| piece.place == place);
        pieces.map(describe).collect::<Vec<_>>().join(", ")
    }

    /// Where the features of one kind lie, sorted.
    pub fn places(&self, kind: &str) -> Vec<String> {
        crate::census::sorted(
            self.board().features.iter().filter(|feature| feature.kind == kind).map(|feature| &feature.place),
        )
    }

    /// Who won, or `None` while the game goes on.
    pub fn winners(&self) -> Option<Vec<usize>> {
        self.state().ending().map(|ending| ending.winners.into_iter().map(|seat| seat.index()).collect())
    }
}

fn seen(events: &[Event], viewer: Viewer) -> Vec<Value> {
    let json = |seen| {
        let mut event = to_value(&hexhall_wire::seen_to(&seen));
        event.as_object_mut().expect("an event is an object").remove("text");
        event
    };
    events.iter().filter_map(|event| redact(event, viewer)).map(json).collect()
}
