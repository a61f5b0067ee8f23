//! A ruleset's catalogue, put into words.

use hexhall_proto::v1 as pb;
use hexhall_rules::catalog::{Catalog, Entry, Form, Level, Price, Topic};
use hexhall_rules::{Rules, Value};
use hexhall_words::{Arg, Language};

use crate::field::{Counts, Field, counts};
use crate::ruleset::value_to;

const TYPES: [&str; 10] =
    ["action", "decision", "piece", "card", "good", "terrain", "award", "tally", "cause", "option"];

pub(crate) fn type_of(topic: Topic) -> &'static str {
    match topic.sort() {
        "event_card" => "card",
        sort => sort,
    }
}

/// Everything that can occur under these rules, in a language.
#[doc(hidden)]
pub fn catalog(rules: &Rules, language: &Language) -> pb::GetCatalogResponse {
    let Catalog { mut entries, wares, figures } = rules.catalog();
    entries.sort_by_key(|entry| TYPES.iter().position(|&listed| listed == type_of(entry.topic)));
    let options = rules.options().map(|(key, value)| match value {
        Value::Number(number) => (key, Arg::from(*number)),
        other => (key, other.to_string().into()),
    });
    let variables = options.chain(figures.into_iter().map(|(key, figure)| (key, figure.into()))).collect();
    let wording = Wording { language, voices: &rules.voices(), variables };

    let mut catalog = pb::GetCatalogResponse {
        ruleset: rules.ruleset().id().to_owned(),
        name: wording.ruleset(rules.ruleset().id()),
        language: language.tag().to_owned(),
        players: rules.players() as i32,
        wares: wares.iter().map(|(topic, ware)| wording.ware(*topic, ware)).collect(),
        ..pb::GetCatalogResponse::default()
    };
    for entry in &entries {
        let mut worded = wording.entry(entry);
        if entry.topic.sort() == "option" {
            worded.value = rules.options().find(|&(key, _)| key == worded.id).map(|(_, value)| value_to(value));
        }
        match type_of(entry.topic) {
            "guide" => {
                catalog.guide.push(pb::GuideSection { id: worded.id, title: worded.name, text: worded.description });
            }
            listed if TYPES.contains(&listed) => catalog.entries.push(worded),
            _ => catalog.terms.push(worded),
        }
    }
    catalog
}

/// Finds and fills in the messages of one catalogue.
pub(crate) struct Wording<'a> {
    pub(crate) language: &'a Language,
    /// As [`Rules::voices`].
    pub(crate) voices: &'a [&'static str],
    pub(crate) variables: Vec<(&'static str, Arg<'a>)>,
}

impl Wording<'_> {
    /// A message in the last module's wording of it.
    fn text(&self, id: &str, more: &[(&'static str, Arg<'_>)]) -> Option<String> {
        let reworded = self.voices.iter().map(|voice| format!("{id}-{voice}"));
        let id = reworded.chain([id.to_owned()]).find(|id| Language::english().has(id))?;
        if let Some(plain) = self.language.name(&id) {
            return Some(plain.to_owned());
        }
        let text = self.language.text(&id, &[&self.variables, more].concat())?;
        // A sentence that these rules leave out has left its spaces behind.
        Some(text.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "))
    }

    pub(crate) fn name(&self, id: impl ToString) -> String {
        self.text(&id.to_string(), &[]).unwrap_or_default()
    }

    pub(crate) fn about(&self, topic: Topic) -> String {
        self.name(format!("about-{topic}"))
    }

    pub(crate) fn ruleset(&self, id: &str) -> String {
        self.name(format!("ruleset-{}", id.replace('.', "_")))
    }

    /// An option's or an action's value. One that is a number needs no words.
    pub(crate) fn value(&self, owner: &str, value: &str) -> String {
        let number = value.parse::<u16>().ok().map(|_| value.to_owned());
        self.text(&format!("form-{owner}-{value}"), &[]).or(number).unwrap_or_default()
    }

    fn entry(&self, entry: &Entry) -> pb::CatalogEntry {
        let (topic, card) = (entry.topic, entry.plays.map(|card| (card, self.name(card))));
        let name = self.text(&topic.to_string(), &[]);
        let name = name.or_else(|| self.text("action-play", &[("card", card.as_ref()?.1.as_str().into())]));
        let description = self.text(&format!("about-{topic}"), &[]).or_else(|| Some(self.about(entry.plays?)));
        let level = |(level, step): (i32, &Level)| pb::Level {
            level,
            price: price(&step.price),
            points: step.points,
            description: self.name(format!("level-{}-{level}", topic.id())),
        };
        let question = |field: &&str| (field.to_string(), self.name(format!("question-{}-{field}", topic.id())));
        pb::CatalogEntry {
            r#type: type_of(topic).to_owned(),
            id: topic.id().to_owned(),
            name: name.unwrap_or_default(),
            description: description.unwrap_or_default(),
            price: price(&entry.price),
            points: entry.points,
            scores: entry.scores,
            limit: entry.limit.map(i32::from),
            strength: entry.strength.map(i32::from),
            traits: entry.traits.iter().map(|&name| name.to_owned()).collect(),
            deck: entry.deck.to_owned(),
            good: entry.good.to_wire(),
            actions: entry.actions.iter().map(ToString::to_string).collect(),
            levels: (1..).zip(&entry.levels).map(level).collect(),
            forms: entry.forms.iter().map(|form| self.form(topic, form)).collect(),
            value: None,
            questions: entry.questions.iter().map(question).collect(),
        }
    }

    fn form(&self, owner: Topic, form: &Form) -> pb::Form {
        let description = self.name(format!("about-form-{}-{}", owner.id(), form.value));
        pb::Form { name: self.value(owner.id(), form.value), description, ..unworded(form) }
    }

    fn ware(&self, topic: Topic, ware: &Form) -> pb::Form {
        let id = format!("ware-{}", ware.item);
        pb::Form {
            name: self.text(&id, &[]).unwrap_or_else(|| self.name(topic)),
            description: self.text(&format!("about-{id}"), &[]).unwrap_or_else(|| self.about(topic)),
            ..unworded(ware)
        }
    }
}

fn unworded(form: &Form) -> pb::Form {
    pb::Form {
        action: form.verb.map(|verb| verb.to_string()).unwrap_or_default(),
        field: form.field.to_owned(),
        value: form.value.to_owned(),
        item: form.item.to_owned(),
        price: price(&form.price),
        mark: form.mark.map(|mark| mark.to_string()).unwrap_or_default(),
        ..pb::Form::default()
    }
}

fn price(price: &Price) -> Counts {
    counts(price.0.iter().copied())
}
