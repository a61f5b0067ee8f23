//! Why a move would be refused, and what one would do. Nothing here changes the table.

use hexhall_proto::Error;
use hexhall_proto::v1 as pb;
use hexhall_proto::v1::table_event::Kind;
use hexhall_rules::Viewer;
use hexhall_words::Language;
use uuid::Uuid;

use crate::Table;
use crate::decide::{action_of, wrap};

impl Table {
    /// Adds to a view of this version what its seat may not do, and why.
    #[doc(hidden)]
    pub fn explain(&self, you: &mut pb::You, language: &Language) {
        let (Some((seat, chair)), Some(state)) = (self.seat(you.seat), self.state()) else {
            return;
        };
        let barred = self.require_in_charge(chair).and_then(|()| self.require_unpaused()).err();
        hexhall_wire::fill_unavailable(&state.view(Viewer::Seat(seat)), barred.as_ref(), language, you);
    }

    /// What a player's move would do for certain. It is refused as the move would be.
    #[doc(hidden)]
    pub fn preview(&self, player: Uuid, seat: Option<i32>, action: Option<&pb::Action>) -> Result<pb::Preview, Error> {
        let number = self.moving_seat(player, seat)?;
        let action = action_of(action)?;
        let (seat, chair) = self.seat(number).ok_or_else(|| self.no_such_seat(number))?;
        self.require_in_charge(chair)?;
        // Resigning costs nothing on the board.
        let (Some(action), Some(state)) = (action, self.state()) else {
            return Ok(pb::Preview::default());
        };
        self.require_unpaused()?;
        state.preview(seat, &action).map(hexhall_wire::preview_to).map_err(hexhall_wire::refused)
    }

    /// A table event, with the parts of the points if it holds the result.
    pub(crate) fn itemized_event(&self, kind: &Kind) -> pb::Event {
        let Kind::GameEnded(ended) = kind else { return wrap(kind) };
        let result = ended.result.clone().map(|result| self.itemize(result));
        wrap(&Kind::GameEnded(pb::GameEnded { result, ..*ended }))
    }

    /// Adds the parts of each seat's points to this game's result.
    pub(crate) fn itemize(&self, mut result: pb::GameResult) -> pb::GameResult {
        if let Some(state) = self.state() {
            hexhall_wire::fill_standings(&state.view(Viewer::Omniscient), &mut result);
        }
        result
    }
}
