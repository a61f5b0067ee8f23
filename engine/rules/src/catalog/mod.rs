//! What a ruleset is made of, as data for people's sake. It is put together on request, so play
//! pays nothing for it. Its words are in each module's `words` folder.

mod entry;
mod tables;
mod topic;

pub use entry::{Entry, Form, Level, Price};
pub use topic::Topic;

pub use crate::referee::{Preview, Unavailable};

use crate::action::Verb;
use crate::referee::At;
use crate::{Action, Card, Event, Goods, Piece, Rules, Seat};

/// How a module explains itself. Its `install` adds it to `Hooks::primers`.
pub(crate) struct Primer {
    /// A message whose id ends in `-` and this name stands in for the one without.
    pub(crate) name: &'static str,
    /// Adds what the rules' tables do not say. It sees the rules with every module installed.
    pub(crate) describe: fn(&Rules, &mut Catalog),
    /// What a player would try of each action that can lack candidates, and of each of its forms.
    pub(crate) attempts: fn(At<'_>) -> Vec<Action>,
    /// The field and the value that tell which of an action's forms this is.
    pub(crate) form: fn(&Action) -> Option<(&'static str, &'static str)>,
    /// What a move's events cost its mover of the module's own things.
    pub(crate) losses: fn(Seat, &Action, &[Event]) -> Vec<Topic>,
}

impl Primer {
    pub(crate) const fn new(name: &'static str, describe: fn(&Rules, &mut Catalog)) -> Self {
        Self { name, describe, attempts: |_| Vec::new(), form: |_| None, losses: |_, _, _| Vec::new() }
    }
}

/// Everything that can occur under some rules.
#[derive(Clone, Debug, Default)]
pub struct Catalog {
    /// In the order in which to show those of one sort.
    pub entries: Vec<Entry>,
    /// What can be bought, each with the entry that describes it.
    pub wares: Vec<(Topic, Form)>,
    /// The numbers that any text may use, besides the options.
    pub figures: Vec<(&'static str, i32)>,
}

impl Rules {
    /// Everything that can occur under these rules.
    #[doc(hidden)]
    pub fn catalog(&self) -> Catalog {
        let mut catalog = tables::read(self);
        self.hooks.primers.iter().for_each(|primer| (primer.describe)(self, &mut catalog));
        catalog
    }

    /// The names of the modules that may word a text anew, the last installed first.
    #[doc(hidden)]
    pub fn voices(&self) -> Vec<&'static str> {
        self.hooks.primers.iter().rev().map(|primer| primer.name).collect()
    }
}

impl Catalog {
    /// The entry for a topic, which is added if there is none.
    pub(crate) fn entry(&mut self, topic: impl Into<Topic>) -> &mut Entry {
        let topic = topic.into();
        let index = self.entries.iter().position(|entry| entry.topic == topic).unwrap_or_else(|| {
            self.entries.push(Entry::new(topic));
            self.entries.len() - 1
        });
        &mut self.entries[index]
    }

    /// Changes an entry, unless another module has taken its topic out of the game.
    pub(crate) fn amend(&mut self, topic: impl Into<Topic>, change: impl FnOnce(&mut Entry)) {
        let topic = topic.into();
        if let Some(entry) = self.entries.iter_mut().find(|entry| entry.topic == topic) {
            change(entry);
        }
    }

    pub(crate) fn add<T: Into<Topic>>(&mut self, topics: impl IntoIterator<Item = T>) {
        for topic in topics {
            self.entry(topic);
        }
    }

    pub(crate) fn remove(&mut self, topic: impl Into<Topic>) {
        let topic = topic.into();
        self.entries.retain(|entry| entry.topic != topic);
    }

    /// Adds sections to the how-to-play.
    pub(crate) fn guide(&mut self, sections: &[&'static str]) {
        self.add(sections.iter().map(|&id| Topic::new("guide", id)));
    }

    /// Says how often in a turn these actions may be taken.
    pub(crate) fn per_turn(&mut self, limit: u16, verbs: &[Verb]) {
        verbs.iter().for_each(|&verb| self.amend(verb, |action| action.limit = Some(limit)));
    }

    /// Says that what these actions cost or lose is easily missed.
    pub(crate) fn worth_a_preview(&mut self, verbs: &[Verb]) {
        verbs.iter().for_each(|&verb| self.amend(verb, |action| action.traits.push("preview")));
    }

    /// Gives an action a price that no ware shows.
    pub(crate) fn charge(&mut self, verb: Verb, price: Goods) {
        self.amend(verb, |action| action.price = price.into());
        self.worth_a_preview(&[verb]);
    }

    /// Says which action plays a card. The card's words then serve for both.
    pub(crate) fn plays(&mut self, rules: &Rules, card: Card, verb: Verb) {
        if rules.has(verb) {
            self.entry(card).actions.push(verb);
            self.entry(verb).plays = Some(card.into());
            self.worth_a_preview(&[verb]);
        }
    }

    /// Offers something for sale, if the rules have its action.
    pub(crate) fn sell(&mut self, rules: &Rules, topic: impl Into<Topic>, ware: Form) {
        let topic = topic.into();
        let Some(verb) = ware.verb.filter(|&verb| rules.has(verb)) else { return };
        if ware.field.is_empty() {
            self.entry(verb).price = ware.price.clone();
        }
        if topic != verb.into() {
            let entry = self.entry(topic);
            entry.actions.push(verb);
            entry.price = ware.price.clone();
        }
        self.wares.push((topic, ware));
    }

    pub(crate) fn sell_piece(&mut self, rules: &Rules, piece: Piece, verb: Verb) {
        self.sell(rules, piece, Form::ware(piece.name(), verb, rules.costs[piece]));
    }

    /// Says which of an action's fields have a question of their own.
    pub(crate) fn asks(&mut self, verb: Verb, fields: &[&'static str]) {
        self.amend(verb, |action| action.questions.extend(fields));
    }

    /// Names the values of one of an action's fields.
    pub(crate) fn answers(&mut self, verb: Verb, field: &'static str, values: &[&'static str]) {
        let forms = values.iter().map(|value| Form::of(verb).with(field, value));
        self.amend(verb, |action| action.forms.extend(forms));
    }
}
