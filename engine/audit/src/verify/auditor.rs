//! The checks of one record after another.

use hexhall_proto::v1::{Event, Mover, Record, event, table_event};
use hexhall_table::{Command, Link, Order, Seed, Table};
use prost::Message;

use super::difference::{Difference, event_difference};
use super::encoded::Encoded;
use crate::{Check, Failure, Note, Verdict};

/// How many of a fork's inherited events are held at once.
const INHERITED_AT_ONCE: usize = 1024;

/// Is shown the table after each record, and who chose it if it is a move. It sees a fork's first
/// version several times, with another part of its events each time.
pub(crate) type Watch<'a> = dyn FnMut(&Table, Option<Mover>) + 'a;

/// Follows a log as the server wrote it: decides each command again, then folds what was stored.
pub(crate) struct Auditor {
    seed: Seed,
    /// The revision of the rules that this program decides by.
    revision: u32,
    oldest_revision: u32,
    table: Option<Table>,
    verdict: Verdict,
    unjudged: Vec<u32>,
    fixed_moves: u32,
}

impl Auditor {
    pub(crate) fn new(seed: Seed, revision: u32) -> Self {
        let verdict = Verdict::default();
        Self { seed, revision, oldest_revision: revision, table: None, verdict, unjudged: Vec::new(), fixed_moves: 0 }
    }

    /// Checks the next record, and the encoding of its readable form if it has one.
    pub(crate) fn check(
        &mut self,
        body: &[u8],
        link: Link,
        readable: Option<&[u8]>,
        watch: &mut Watch,
    ) -> Result<(), Failure> {
        self.verdict.records += 1;
        let place = self.verdict.records;
        self.table = Some(self.advance(body, link, readable, watch).map_err(|failure| failure.at(place))?);
        Ok(())
    }

    pub(crate) fn finish(self) -> Result<(Table, Verdict), Failure> {
        let Self { table, mut verdict, unjudged, fixed_moves, .. } = self;
        let table = table.ok_or_else(|| Check::Ending.failed("it is missing: the log is empty").at(1))?;
        let terms = table.terms();
        let notes = [
            (self.oldest_revision < self.revision)
                .then_some(Note::OlderRules { revision: self.oldest_revision, unjudged }),
            terms.sandbox.then_some(Note::Sandbox { fixed_moves }),
            (!terms.fork_of.is_empty()).then(|| Note::Fork { parent: terms.fork_of.clone() }),
            table.result().is_some_and(|result| result.voided).then_some(Note::Voided),
        ];
        verdict.notes = notes.into_iter().flatten().collect();
        Ok((table, verdict))
    }

    fn advance(
        &mut self,
        body: &[u8],
        link: Link,
        readable: Option<&[u8]>,
        watch: &mut Watch,
    ) -> Result<Table, Failure> {
        let previous = self.table.as_ref().map_or(Link::default(), Table::link);
        if self.seed.link(&previous, body) != link {
            return Err(
                Check::Chain.failed("the chain breaks: its link does not follow from its bytes and the link before")
            );
        }
        let chained = Encoded::new(body)?;
        if let Some(readable) = readable.filter(|&readable| readable != body)
            && let Some(found) = Encoded::new(readable)?.difference(&chained)?
        {
            return Err(Check::Content.failed(found.told("its chained bytes say")));
        }
        let inherits = self.table.is_none() && creates_a_fork(&chained.rest);
        let record = chained.own_part(|event| !inherits || matches!(event.kind, Some(event::Kind::Table(_))))?;
        self.check_place(&record)?;

        let revision = self.revision_of(&record)?;
        match self.decide_again(&record) {
            Ok(()) => {}
            Err(_) if revision < self.revision => {
                self.draw_again(&record)?;
                self.unjudged.push(self.verdict.records);
            }
            Err(failure) => return Err(failure),
        }
        self.oldest_revision = self.oldest_revision.min(revision);
        self.count(&record);

        let folded = match self.table.take() {
            None => Table::first(self.seed, &record, link),
            Some(mut table) => table.apply(&record, link).map(|()| table),
        };
        let mut table = folded.map_err(|why| Check::Format.failed(why))?;
        watch(&table, if let Some(Command::Move(made)) = &record.command { Some(made.mover()) } else { None });
        if inherits {
            inherit(&mut table, chained.events().enumerate().skip(record.events.len()), watch)?;
        }
        Ok(table)
    }

    /// What holds under any rules: a record belongs where it stands, and the first commits to the seed.
    fn check_place(&self, record: &Record) -> Result<(), Failure> {
        if i64::from(record.version) != i64::from(self.verdict.records) {
            return Err(Check::Chain.failed(format!("it is out of order: it has version {}", record.version)));
        }
        match &self.table {
            Some(table) if record.game_id != table.id().to_string() => {
                Err(Check::Chain.failed("it is of another game"))
            }
            None if commitment(record) != Some(&hex::encode(self.seed.commitment())) => {
                Err(Check::Seed.failed("the seed does not match the commitment made at creation"))
            }
            _ => Ok(()),
        }
    }

    fn revision_of(&self, record: &Record) -> Result<u32, Failure> {
        match u32::try_from(record.rules_revision) {
            Ok(0) | Err(_) => Err(Check::Format.failed("it names no revision of the rules")),
            Ok(newer) if newer > self.revision => Err(Check::Format.failed(format!(
                "it has revision {newer} of the rules, and this program knows {}: use a newer hexhall",
                self.revision
            ))),
            Ok(revision) => Ok(revision),
        }
    }

    fn decide_again(&self, record: &Record) -> Result<(), Failure> {
        let order = Order::of(record).map_err(|why| Check::Format.failed(why))?;
        let decided = match &self.table {
            Some(table) => table.decide(&order),
            None => {
                let id = record.game_id.parse().map_err(|_| Check::Format.failed("its game id is malformed"))?;
                Table::create(id, self.seed, &order, &record.events).map(Some)
            }
        };
        let refused = |why: &str| Check::Legality.failed(format!("its command was not allowed: {why}"));
        let decided = decided.map_err(|error| refused(&format!("{} ({})", error.message(), error.reason())))?;
        let mut decided = decided.ok_or_else(|| refused("it changes nothing"))?.record;
        if record.rules_revision < self.revision.cast_signed() {
            drop_later_options(&mut decided, record);
        }
        match record_difference(record, &Record { rules_revision: record.rules_revision, ..decided })? {
            None => Ok(()),
            Some(found) => Err(Check::Outcome.failed(found.told("the seed and the rules give"))),
        }
    }

    /// For a record that today's rules cannot judge: its draws must still be the seed's.
    fn draw_again(&self, record: &Record) -> Result<(), Failure> {
        let Some(table) = &self.table else { return Ok(()) };
        let (Some(state), Some(mut chance)) = (table.state(), table.chance()) else { return Ok(()) };
        if table.terms().sandbox && is_fixed(record) {
            return Ok(());
        }
        let events = record.events.iter().enumerate();
        let (indices, events): (Vec<_>, Vec<_>) =
            events.filter_map(|(index, event)| Some((index, hexhall_wire::event_from(event).ok()?))).unzip();
        match state.first_misdrawn(&events, &mut chance).and_then(|found| indices.get(found)) {
            None => Ok(()),
            Some(index) => Err(Check::Outcome.failed(format!("`events[{index}]` does not follow from the seed"))),
        }
    }

    fn count(&mut self, record: &Record) {
        let Some(Command::Move(made)) = &record.command else { return };
        self.fixed_moves += u32::from(is_fixed(record));
        match made.mover() {
            Mover::Player | Mover::AutoPass => self.verdict.player_moves += 1,
            Mover::Timeout => self.verdict.timeout_moves += 1,
            Mover::Bot | Mover::Unspecified => self.verdict.bot_moves += 1,
        }
    }
}

/// A ruleset may gain options, whose defaults play as it did before it had them.
fn drop_later_options(decided: &mut Record, stored: &Record) {
    for (decided, stored) in decided.events.iter_mut().zip(&stored.events) {
        let (Some(event::Kind::Table(decided)), Some(event::Kind::Table(stored))) = (&mut decided.kind, &stored.kind)
        else {
            continue;
        };
        let options = match (&mut decided.kind, &stored.kind) {
            (Some(table_event::Kind::GameCreated(now)), Some(table_event::Kind::GameCreated(then))) => {
                now.options.as_mut().zip(then.options.as_ref())
            }
            (Some(table_event::Kind::GameStarted(now)), Some(table_event::Kind::GameStarted(then))) => {
                now.options.as_mut().zip(then.options.as_ref())
            }
            _ => None,
        };
        if let Some((now, then)) = options {
            now.fields.retain(|key, _| then.fields.contains_key(key));
        }
    }
}

fn record_difference(found: &Record, expected: &Record) -> Result<Option<Difference>, Failure> {
    if found == expected {
        return Ok(None);
    }
    Encoded::new(&found.encode_to_vec())?.difference(&Encoded::new(&expected.encode_to_vec())?)
}

fn creates_a_fork(record: &Record) -> bool {
    let Some(Command::Create(create)) = &record.command else { return false };
    create.terms.as_ref().is_some_and(|terms| !terms.fork_of.is_empty())
}

/// Folds a fork's inherited events, which are taken as given if they are spelled as the server would.
fn inherit(
    table: &mut Table,
    events: impl Iterator<Item = (usize, Result<Event, Failure>)>,
    watch: &mut Watch,
) -> Result<(), Failure> {
    let mut events = events.map(|(index, stored)| {
        let stored = stored?;
        let event = hexhall_wire::event_from(&stored).map_err(|why| Check::Format.failed(why))?;
        match event_difference(index, Some(&stored), Some(&hexhall_wire::event_to(&event))) {
            None => Ok(event),
            Some(found) => Err(Check::Outcome.failed(found.told("the rules give"))),
        }
    });
    while let part = events.by_ref().take(INHERITED_AT_ONCE).collect::<Result<Vec<_>, _>>()?
        && !part.is_empty()
    {
        table.inherit(part).map_err(|why| Check::Format.failed(why))?;
        watch(table, None);
    }
    match table.state().and_then(|state| state.ending()) {
        None => Ok(()),
        Some(_) => Err(Check::Legality.failed("it forks a game whose play has ended")),
    }
}

fn is_fixed(record: &Record) -> bool {
    matches!(&record.command, Some(Command::Move(made)) if made.outcome.is_some())
}

fn commitment(first: &Record) -> Option<&String> {
    let Some(event::Kind::Table(event)) = &first.events.first()?.kind else { return None };
    let Some(table_event::Kind::GameCreated(created)) = &event.kind else { return None };
    Some(&created.seed_commitment)
}
