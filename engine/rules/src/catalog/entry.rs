use super::Topic;
use crate::action::Verb;
use crate::{Good, Goods, Mark};

/// So many of each good, by name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Price(pub Vec<(&'static str, u16)>);

impl From<Goods> for Price {
    fn from(goods: Goods) -> Self {
        Self(goods.iter().map(|(good, count)| (good.name(), count)).collect())
    }
}

/// What there is to say about one topic.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "the API's `CatalogEntry` says what each field means")]
pub struct Entry {
    pub topic: Topic,
    pub price: Price,
    pub points: Option<i32>,
    pub scores: bool,
    pub limit: Option<u16>,
    pub strength: Option<u16>,
    pub traits: Vec<&'static str>,
    pub deck: &'static str,
    pub good: Option<Good>,
    pub actions: Vec<Verb>,
    pub levels: Vec<Level>,
    pub forms: Vec<Form>,
    pub questions: Vec<&'static str>,
    /// The card that an action plays.
    pub plays: Option<Topic>,
}

impl Entry {
    pub(super) fn new(topic: Topic) -> Self {
        Self {
            topic,
            price: Price::default(),
            points: None,
            scores: false,
            limit: None,
            strength: None,
            traits: Vec::new(),
            deck: "",
            good: None,
            actions: Vec::new(),
            levels: Vec::new(),
            forms: Vec::new(),
            questions: Vec::new(),
            plays: None,
        }
    }

    /// Makes a tally a track with these steps.
    pub(crate) fn track(&mut self, kind: &'static str, levels: impl IntoIterator<Item = Level>) -> &mut Self {
        self.levels = levels.into_iter().collect();
        self.limit = Some(self.levels.len() as u16);
        self.traits.extend(["track", kind]);
        self
    }
}

/// One step of a track.
#[derive(Clone, Debug, Default)]
pub struct Level {
    /// What reaching it costs.
    pub price: Price,
    /// What standing on it scores.
    pub points: i32,
}

/// An action or an option with one value, or something for sale.
#[derive(Clone, Debug, Default)]
#[expect(missing_docs, reason = "the API's `Form` says what each field means")]
pub struct Form {
    pub verb: Option<Verb>,
    pub field: &'static str,
    pub value: &'static str,
    pub item: &'static str,
    pub price: Price,
    pub mark: Option<Mark>,
}

impl Form {
    pub(crate) fn of(verb: Verb) -> Self {
        Self { verb: Some(verb), ..Self::default() }
    }

    pub(crate) fn ware(item: &'static str, verb: Verb, price: Goods) -> Self {
        Self { item, price: price.into(), ..Self::of(verb) }
    }

    pub(crate) fn with(self, field: &'static str, value: &'static str) -> Self {
        Self { field, value, ..self }
    }
}
