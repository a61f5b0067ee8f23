//! A fork's past, folded a part at a time. Its first record can be too long to decode whole.

use hexhall_proto::v1::CreateCommand;
use hexhall_rules::Event;

use crate::fold::corrupt;
use crate::table::Fact;
use crate::{Command, Corrupt, Table};

impl Table {
    /// Folds more of the events that a fork inherits, after its first record was folded without
    /// them. They are then the table's [`events`](Self::events).
    #[doc(hidden)]
    pub fn inherit(&mut self, events: Vec<Event>) -> Result<(), Corrupt> {
        let is_new_fork = self.version == 1 && !self.terms().fork_of.is_empty();
        let play = self.play.as_mut().filter(|_| is_new_fork).ok_or_else(|| corrupt("only a new fork inherits"))?;
        events.iter().for_each(|event| play.state.apply(event));
        let facts = events.into_iter().map(Fact::Rules).collect();
        self.end_record(&Command::Create(CreateCommand::default()), None, facts, self.link);
        Ok(())
    }
}
