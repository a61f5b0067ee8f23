//! A sentence about a game, before it is put into a language.

use std::borrow::Cow;

use hexhall_rules::{
    Award, Card, Cargo, Deck, EventCard, FeatureKind, Good, Goods, Piece, Seat, Seats, Terrain, Track, Village,
};

use crate::{Arg, Language};

/// The value of a variable.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Word {
    /// For a message to select on.
    Case(&'static str),
    /// A count, or a number on the board.
    Number(i64),
    /// The id of a name, in its two parts, for `NAME`.
    Name(&'static str, &'static str),
    /// By their colours.
    Seats(Seats),
    /// "2 ore and 1 wool".
    Goods(Goods),
    /// So many cards of unknown kinds.
    Cards(u16),
    /// Each by its terrain and its number, which is 0 for none.
    Hexes(Vec<(Terrain, u8)>),
    /// The same for those at a corner, which a language may put in another case.
    Corner(Vec<(Terrain, u8)>),
    /// What is in words already.
    Text(String),
}

macro_rules! words_from {
    ($($($Type:ty),+ => |$value:ident| $word:expr;)+) => {$($(
        impl From<$Type> for Word {
            fn from($value: $Type) -> Self {
                $word
            }
        }
    )+)+};
}

words_from! {
    &'static str => |case| Self::Case(case);
    bool => |is| Self::Case(if is { "yes" } else { "no" });
    u8, u16, i32 => |number| Self::Number(number.into());
    String => |text| Self::Text(text);
    Seat => |seat| Self::Seats(Seats::of(seat));
    Seats => |seats| Self::Seats(seats);
    Goods => |goods| Self::Goods(goods);
    Award => |award| Self::Name("award", award.name());
    Card => |card| Self::Name("card", card.name());
    Deck => |deck| Self::Name("deck", deck.name());
    EventCard => |card| Self::Name("event_card", card.name());
    FeatureKind => |kind| Self::Name("feature", kind.name());
    Good => |good| Self::Name("good", good.name());
    Piece, Cargo => |piece| Self::Name("piece", piece.name());
    Terrain => |terrain| Self::Name("terrain", terrain.name());
    Track => |track| Self::Name("track", track.name());
    Village => |village| Self::Name("village", village.name());
}

/// A message's id, with its variables.
#[derive(Clone, Debug)]
pub struct Sentence {
    key: Cow<'static, str>,
    words: Vec<(&'static str, Word)>,
}

impl Sentence {
    /// One without variables.
    pub fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self { key: key.into(), words: Vec::new() }
    }

    /// Its message's id.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// Adds a variable.
    #[must_use]
    pub fn with(mut self, name: &'static str, word: impl Into<Word>) -> Self {
        self.words.push((name, word.into()));
        self
    }

    /// Adds a variable, if it has a value.
    #[must_use]
    pub fn with_any(self, name: &'static str, word: Option<impl Into<Word>>) -> Self {
        match word {
            Some(word) => self.with(name, word),
            None => self,
        }
    }
}

/// Puts sentences into one language. It names a seat by its colour, which is short and is nobody's own text.
#[derive(Clone, Copy)]
pub struct Speaker<'a> {
    language: &'a Language,
    colors: &'a [&'a str],
}

impl<'a> Speaker<'a> {
    /// `colors` are those of the seats that play, such as `red`. One is empty until it is chosen.
    pub fn new(language: &'a Language, colors: &'a [&'a str]) -> Self {
        Self { language, colors }
    }

    /// Its language.
    pub fn language(self) -> &'a Language {
        self.language
    }

    /// `None` if even English lacks the message, or a name in it.
    pub fn say(self, sentence: &Sentence) -> Option<String> {
        let args = sentence.words.iter().map(|(name, word)| Some((*name, self.arg(word)?)));
        let mut text = self.language.text(&sentence.key, &args.collect::<Option<Vec<_>>>()?)?;
        if let Some(first) = text.chars().next().filter(|first| first.is_lowercase()) {
            text.replace_range(..first.len_utf8(), &first.to_uppercase().to_string());
        }
        Some(text)
    }

    /// The name of a colour such as `red`.
    pub fn color(self, color: &str) -> Option<&'a str> {
        self.language.name(&["color-", color].concat())
    }

    fn arg(self, word: &'a Word) -> Option<Arg<'a>> {
        let language = self.language;
        Some(match word {
            Word::Case(case) => (*case).into(),
            Word::Number(number) => (*number).into(),
            Word::Name(sort, id) => [sort, "-", id].concat().into(),
            Word::Seats(seats) => match seats.sole() {
                Some(seat) => self.seat(seat)?.into(),
                None => {
                    language.list(&seats.into_iter().map(|seat| self.seat(seat)).collect::<Option<Vec<_>>>()?).into()
                }
            },
            Word::Goods(goods) => language.goods(goods.iter().map(|(good, count)| (good.name(), count.into()))).into(),
            Word::Cards(count) => language.text("phrase-cards", &[("count", (*count).into())])?.into(),
            Word::Hexes(hexes) => self.hexes("phrase-hex", hexes)?.into(),
            Word::Corner(hexes) => self.hexes("phrase-corner", hexes)?.into(),
            Word::Text(text) => text.into(),
        })
    }

    fn seat(self, seat: Seat) -> Option<Cow<'a, str>> {
        match self.colors.get(seat.index()) {
            Some(&"") => self.language.text("phrase-seat", &[("seat", seat.index().into())]).map(Cow::from),
            Some(color) => self.color(color).map(Cow::from),
            None => self.color("neutral").map(Cow::from),
        }
    }

    fn hexes(self, phrase: &str, hexes: &[(Terrain, u8)]) -> Option<String> {
        let hex = |&(terrain, number): &(Terrain, u8)| {
            let args = [("terrain", ["terrain-", terrain.name()].concat().into()), ("number", number.into())];
            self.language.text(phrase, &args)
        };
        Some(self.language.list(&hexes.iter().map(hex).collect::<Option<Vec<_>>>()?))
    }
}
