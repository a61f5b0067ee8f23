//! Games that begin from a map and a position of one's own.

mod features;
pub(crate) mod map;
mod pieces;
mod position;
pub(crate) mod room;

pub(crate) use position::check_seat;

use crate::modules::base::setup;
use crate::referee::Play;
use crate::refusal::ensure;
use crate::{Chance, Event, Layout, Position, Refusal, State};

/// How a sandbox game begins.
///
/// ```
/// use hexhall_rules::action::Roll;
/// use hexhall_rules::{Corner, Fixed, Piece, Placed, Position, Rules, Sandbox, Seat, State, Viewer};
/// # struct Lowest;
/// # impl hexhall_rules::Chance for Lowest {
/// #     fn below(&mut self, _: hexhall_rules::Purpose, _: u32, _: u32) -> u32 { 0 }
/// # }
/// # let mut chance = Lowest;
///
/// let mut position = Position::default();
/// position.pieces.push(Placed::new(Piece::City, "0,-1,N".parse::<Corner>()?, Some(Seat::FIRST)));
/// let mut sandbox = Sandbox::default();
/// sandbox.position = Some(position);
///
/// let mut game = State::new(Rules::new("base".parse()?, 3, &[])?.into());
/// let (roll, mut log) = (Roll.into(), Vec::new());
/// game.stage(&sandbox, &mut chance, &mut log)?;
/// game.play_fixed(game.check(Seat::FIRST, &roll)?, &[Fixed::Dice(4, 6)], &mut chance, &mut log)?;
/// assert_eq!(game.view(Viewer::Omniscient).hand(Seat::FIRST), Some("2 ore".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sandbox {
    /// The map, or else the ruleset's first-game layout.
    pub layout: Option<Layout>,
    /// The situation, or else the start of setup.
    pub position: Option<Position>,
}

impl State {
    /// Begins a sandbox game in place of [`start`](Self::start). A position is checked for piece and
    /// card limits and the distance rule, not for being reachable. If it is refused, nothing changes.
    pub fn stage(
        &mut self,
        sandbox: &Sandbox,
        chance: &mut dyn Chance,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let layout = match &sandbox.layout {
            Some(layout) => map::check(&self.rules, layout).map(|()| layout.clone())?,
            None => self.rules.first_layout.clone(),
        };
        let (mut state, mut happened) = (self.clone(), Vec::new());
        let mut play = Play::new(&mut state, chance, Some(&mut happened));
        play.restock();
        layout.lay(&mut play);
        match &sandbox.position {
            Some(position) => position.arrange(&mut play)?,
            None => {
                let preset = play.rules.course.setup.is_empty();
                ensure!(
                    sandbox.layout.is_none() || !preset,
                    InvalidSandbox,
                    "preset pieces need the ruleset's own board"
                );
                if sandbox.layout.is_some() {
                    room::check(&play)?;
                }
                setup::schedule(&mut play);
            }
        }
        play.settle();
        drop(play);
        *self = state;
        events.append(&mut happened);
        Ok(())
    }
}
