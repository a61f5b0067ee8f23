//! Games that begin from a map and a position of one's own.

mod map;
mod pieces;
mod position;

pub use position::Position;
pub(crate) use position::check_seat;

use crate::chance::Shuffler;
use crate::modules::base::setup;
use crate::referee::Play;
use crate::refusal::ensure;
use crate::{Chance, Event, Layout, Refusal, State};

/// How a sandbox game begins.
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
            None => (self.rules.first_layout)(&self.rules, &mut Shuffler::new(chance)),
        };
        let (mut state, mut happened) = (self.clone(), Vec::new());
        let mut play = Play::new(&mut state, chance, Some(&mut happened));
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
