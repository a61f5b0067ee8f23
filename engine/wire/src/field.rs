//! How each engine type is written as a protobuf field.

use std::collections::BTreeMap;

use hexhall_proto::{Error, v1 as pb};
use hexhall_rules::{
    Award, Berth, Card, Cargo, Cause, Closing, Corner, Edge, EndReason, EventCard, Face, Feature, FeatureKind,
    FishTokens, Good, Goods, Hex, Hold, Mark, Offer, Piece, Place, Preference, Reward, Seat, Seats, Spot, Tally,
    Terrain, Track, TurnKind, Village, Zone,
};

use crate::exhaustive::match_all;

pub(crate) type Counts = BTreeMap<String, i32>;

/// More of one kind than any game has, or pays out.
const MOST_OF_A_KIND: i32 = 30_000;

/// An engine type that travels as the protobuf field `W`.
pub(crate) trait Field<W>: Sized {
    fn to_wire(&self) -> W;
    fn from_wire(wire: &W) -> Result<Self, Error>;
}

/// Reads a field, and names it in any error.
pub(crate) fn read<T: Field<W>, W>(name: &str, wire: &W) -> Result<T, Error> {
    T::from_wire(wire)
        .map_err(|error| Error::invalid(error.reason(), format!("{}: {}", camel_case(name), error.message())))
}

pub(crate) fn read_all<T: Field<W>, W>(name: &str, wires: &[W]) -> Result<Vec<T>, Error> {
    wires.iter().map(|wire| read(name, wire)).collect()
}

fn camel_case(name: &str) -> String {
    let capitalize = |word: &str| word.split_at_checked(1).map(|(first, rest)| first.to_uppercase() + rest);
    let mut words = name.split('_');
    words.next().map(str::to_owned).into_iter().chain(words.filter_map(capitalize)).collect()
}

/// Converts between an engine enum and a oneof whose members have the same names and fields.
/// Fields after a `;` are for the reader's convenience, and are computed.
macro_rules! convert {
    (to $Message:ident { $($field:ident),* $(; $($extra:ident: $value:expr),+)? }) => {
        hexhall_proto::v1::$Message { $($field: $crate::field::Field::to_wire($field),)* $($($extra: $value,)+)? }
    };
    (from $wire:ident $($Type:ident)::+ { $($field:ident),* }) => {
        $($Type)::+ { $($field: $crate::field::read(stringify!($field), &$wire.$field)?),* }
    };
}
pub(crate) use convert;

macro_rules! as_text {
    ($($reason:literal: $($Type:ty),+;)+) => {$($(
        impl Field<String> for $Type {
            fn to_wire(&self) -> String {
                self.to_string()
            }

            fn from_wire(text: &String) -> Result<Self, Error> {
                text.parse().map_err(|error| Error::invalid($reason, format!("{error}")))
            }
        }

        impl Field<String> for Option<$Type> {
            fn to_wire(&self) -> String {
                self.as_ref().map(Field::to_wire).unwrap_or_default()
            }

            fn from_wire(text: &String) -> Result<Self, Error> {
                (!text.is_empty()).then(|| Field::from_wire(text)).transpose()
            }
        }
    )+)+};
}

as_text! {
    "INVALID_PLACE": Hex, Corner, Edge, Place;
    "UNKNOWN_KIND": Good, Card, Terrain, Piece, Mark, Tally, Award, Cause, Closing, EndReason, TurnKind,
        Track, Face, EventCard, Reward, Preference, Spot, Cargo, Village, Berth, FeatureKind;
}

macro_rules! as_number {
    ($($Type:ty),+) => {$(
        impl Field<i32> for $Type {
            fn to_wire(&self) -> i32 {
                i64::from(*self).try_into().unwrap_or(i32::MAX)
            }

            fn from_wire(&number: &i32) -> Result<Self, Error> {
                number.try_into().map_err(|_| Error::invalid("INVALID_NUMBER", format!("{number} is out of range")))
            }
        }
    )+};
}

as_number!(u8, u16, u32);

impl Field<bool> for bool {
    fn to_wire(&self) -> bool {
        *self
    }

    fn from_wire(&flag: &bool) -> Result<Self, Error> {
        Ok(flag)
    }
}

impl Field<i32> for Seat {
    fn to_wire(&self) -> i32 {
        self.index() as i32
    }

    fn from_wire(&number: &i32) -> Result<Self, Error> {
        let seat = usize::try_from(number).ok().and_then(Seat::new);
        seat.ok_or_else(|| {
            Error::invalid("INVALID_SEAT", format!("there is no seat {number}: seats are numbered from 0"))
        })
    }
}

impl<T: Field<i32>> Field<Option<i32>> for Option<T> {
    fn to_wire(&self) -> Option<i32> {
        self.as_ref().map(Field::to_wire)
    }

    fn from_wire(number: &Option<i32>) -> Result<Self, Error> {
        number.as_ref().map(T::from_wire).transpose()
    }
}

impl Field<Vec<i32>> for Seats {
    fn to_wire(&self) -> Vec<i32> {
        self.into_iter().map(|seat| seat.to_wire()).collect()
    }

    fn from_wire(numbers: &Vec<i32>) -> Result<Self, Error> {
        numbers.iter().map(Seat::from_wire).collect()
    }
}

impl Field<Vec<i32>> for [u8; 2] {
    fn to_wire(&self) -> Vec<i32> {
        self.map(i32::from).to_vec()
    }

    fn from_wire(dice: &Vec<i32>) -> Result<Self, Error> {
        match dice[..] {
            [red @ 1..=6, yellow @ 1..=6] => Ok([red as u8, yellow as u8]),
            _ => Err(Error::invalid("IMPOSSIBLE_OUTCOME", "give two dice, each from 1 to 6")),
        }
    }
}

impl Field<Vec<i32>> for FishTokens {
    fn to_wire(&self) -> Vec<i32> {
        self.values().map(i32::from).collect()
    }

    fn from_wire(values: &Vec<i32>) -> Result<Self, Error> {
        if values.len() > 30 || values.iter().any(|value| !(1..=3).contains(value)) {
            return Err(Error::invalid("INVALID_NUMBER", "list the tokens that you pay by their fish: 1, 2 or 3"));
        }
        let count = |fish| values.iter().filter(|&&value| value == fish).count() as u8;
        Ok(Self::new(count(1), count(2), count(3)))
    }
}

impl Field<Vec<String>> for Hold {
    fn to_wire(&self) -> Vec<String> {
        self.iter().map(|cargo| cargo.to_wire()).collect()
    }

    fn from_wire(all: &Vec<String>) -> Result<Self, Error> {
        all.iter().map(Cargo::from_wire).collect()
    }
}

/// A map without its zeros.
pub(crate) fn counts<N: Into<i32>>(all: impl IntoIterator<Item = (&'static str, N)>) -> Counts {
    // Quicker than collecting, which sorts a copy first.
    let mut counts = Counts::new();
    counts.extend(
        all.into_iter()
            .map(|(name, count)| (name, count.into()))
            .filter(|&(_, count)| count != 0)
            .map(|(name, count)| (name.to_owned(), count)),
    );
    counts
}

impl Field<Counts> for Goods {
    fn to_wire(&self) -> Counts {
        counts(self.iter().map(|(good, count)| (good.name(), count)))
    }

    fn from_wire(counts: &Counts) -> Result<Self, Error> {
        let read = |(name, &count)| {
            let good = Good::from_wire(name)?;
            if !(0..=MOST_OF_A_KIND).contains(&count) {
                let message = format!("the count of {good} must be from 0 to {MOST_OF_A_KIND}, not {count}");
                return Err(Error::invalid("INVALID_NUMBER", message));
            }
            Ok(Goods::of(count as u16, good))
        };
        counts.iter().map(read).sum()
    }
}

impl Field<Option<pb::CardSpot>> for Zone {
    fn to_wire(&self) -> Option<pb::CardSpot> {
        let (zone, seat) = match_all!(*self, Zone {
            Deck => ("deck", None),
            Bottom => ("bottom", None),
            Hand(seat) => ("hand", Some(seat)),
            FaceUp(seat) => ("face_up", Some(seat)),
            Spent => ("spent", None),
            Out => ("out", None),
        });
        Some(pb::CardSpot { zone: zone.to_owned(), seat: seat.to_wire() })
    }

    fn from_wire(spot: &Option<pb::CardSpot>) -> Result<Self, Error> {
        match spot.as_ref().map(|spot| (spot.zone.as_str(), spot.seat)) {
            Some(("deck", None)) => Ok(Zone::Deck),
            Some(("bottom", None)) => Ok(Zone::Bottom),
            Some(("hand", Some(seat))) => Seat::from_wire(&seat).map(Zone::Hand),
            Some(("face_up", Some(seat))) => Seat::from_wire(&seat).map(Zone::FaceUp),
            Some(("out", None)) => Ok(Zone::Out),
            Some(("spent", None)) => Ok(Zone::Spent),
            _ => Err(Error::invalid("UNKNOWN_KIND", "this is not somewhere that a card can be")),
        }
    }
}

impl Field<Option<pb::Offer>> for Offer {
    fn to_wire(&self) -> Option<pb::Offer> {
        let Offer { id, seat, give, take, to, counter_to, declined } = self;
        Some(convert!(to Offer { id, seat, give, take, to, counter_to, declined }))
    }

    fn from_wire(offer: &Option<pb::Offer>) -> Result<Self, Error> {
        let offer = offer.as_ref().ok_or_else(|| Error::invalid("MISSING_FIELD", "it is missing"))?;
        Ok(convert!(from offer Offer { id, seat, give, take, to, counter_to, declined }))
    }
}

impl Field<pb::Feature> for Feature {
    fn to_wire(&self) -> pb::Feature {
        let Feature { kind, place, number, count, seats, good, .. } = self;
        convert!(to Feature { kind, place, number, count, seats, good })
    }

    fn from_wire(wire: &pb::Feature) -> Result<Self, Error> {
        let mut feature = Feature::new(read("kind", &wire.kind)?, read::<Place, _>("place", &wire.place)?);
        (feature.number, feature.count) = (read("number", &wire.number)?, read("count", &wire.count)?);
        (feature.seats, feature.good) = (read("seats", &wire.seats)?, read("good", &wire.good)?);
        Ok(feature)
    }
}

impl Field<Option<pb::Feature>> for Feature {
    fn to_wire(&self) -> Option<pb::Feature> {
        Some(self.to_wire())
    }

    fn from_wire(wire: &Option<pb::Feature>) -> Result<Self, Error> {
        Self::from_wire(wire.as_ref().ok_or_else(|| Error::invalid("MISSING_FIELD", "it is missing"))?)
    }
}
