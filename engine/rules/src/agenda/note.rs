use std::fmt;
use std::str::FromStr;

use super::{Job, Step, Task, Words};
use crate::lists::records::Memo;
use crate::{Ask, Card, Good, Goods, ParseError, Place, Purpose, Seat};

/// The engine's own bookkeeping, which is stored as a line of text and shown to no player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note(pub(crate) Entry);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    Opened(Seat, Ask),
    Closed(Seat),
    Deferred(Step),
    Resumed,
    Drew(Purpose),
    Memo(Seat, Memo, u16),
    Pledged(Seat, Option<Good>),
    /// A purchase waits to be paid, at a place or at any building.
    Billed(Goods, Option<Place>),
    /// The bill, or the harvest, has been paid.
    Settled,
    /// The bank begins with so many, which is not the pinned count.
    Stocked(Good, u16),
    /// A deck begins with so many, which is not the pinned count.
    Stacked(Card, u8),
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Entry::Opened(seat, ask) => write!(f, "open {seat} {ask}"),
            Entry::Closed(seat) => write!(f, "close {seat}"),
            Entry::Deferred(Step { seat, task: Task::Ask(ask) }) => write!(f, "ask {seat} {ask}"),
            Entry::Deferred(Step { seat, task: Task::Job(job) }) => write!(f, "do {seat} {job}"),
            Entry::Pledged(seat, Some(good)) => write!(f, "pledge {seat} {good}"),
            Entry::Pledged(seat, None) => write!(f, "release {seat}"),
            Entry::Billed(price, Some(site)) => write!(f, "bill {price:#} {site}"),
            Entry::Billed(price, None) => write!(f, "bill {price:#} anywhere"),
            Entry::Settled => f.write_str("settle"),
            Entry::Stocked(good, count) => write!(f, "bank {good} {count}"),
            Entry::Stacked(card, copies) => write!(f, "deck {card} {copies}"),
            Entry::Resumed => f.write_str("resume"),
            Entry::Drew(purpose) => write!(f, "draw {purpose}"),
            Entry::Memo(seat, memo, value) => write!(f, "memo {seat} {memo} {value}"),
        }
    }
}

impl Entry {
    fn read(words: &mut Words<'_>) -> Option<Self> {
        let entry = match words.word()? {
            "open" => Self::Opened(words.parse()?, Ask::read(words)?),
            "close" => Self::Closed(words.parse()?),
            "ask" => Self::Deferred(Step { seat: words.parse()?, task: Ask::read(words)?.into() }),
            "do" => Self::Deferred(Step { seat: words.parse()?, task: Job::read(words)?.into() }),
            "resume" => Self::Resumed,
            "draw" => Self::Drew(words.parse()?),
            "memo" => Self::Memo(words.parse()?, words.parse()?, words.parse()?),
            "pledge" => Self::Pledged(words.parse()?, Some(words.parse()?)),
            "release" => Self::Pledged(words.parse()?, None),
            "bill" => Self::Billed(words.parse()?, words.parse()),
            "settle" => Self::Settled,
            "bank" => Self::Stocked(words.parse()?, words.parse()?),
            "deck" => Self::Stacked(words.parse()?, words.parse()?),
            _ => return None,
        };
        words.word().is_none().then_some(entry)
    }
}

impl FromStr for Note {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let entry = Entry::read(&mut Words::new(text));
        entry
            .map(Self)
            .ok_or_else(|| ParseError::new(text, "a note of this engine", "a later release may have written it"))
    }
}
