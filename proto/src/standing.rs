//! `Standing`, written by hand: programs rely on its being `Copy`, which a generated list would end.

use std::fmt;

use prost::bytes::{Buf, BufMut};
use prost::encoding::{self, DecodeContext, WireType};
use prost::{DecodeError, Message, Name};

use crate::v1::PointSource;

/// How one seat finished.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(not(feature = "unstable-exhaustive"), non_exhaustive)]
pub struct Standing {
    /// Which seat.
    pub seat: i32,
    /// Its place, from 1. Tied seats share one.
    pub place: i32,
    /// Its points, hidden ones included.
    pub points: i32,
    /// How its player's rating moved, in a ranked game.
    pub rating_change: Option<f64>,
    /// Its player left before the end.
    pub left: bool,
    /// The parts of its points.
    pub point_sources: PointSources,
}

impl Standing {
    /// The change of rating, or 0 if there is none.
    pub fn rating_change(&self) -> f64 {
        self.rating_change.unwrap_or_default()
    }
}

/// The number of the field `point_sources`.
const SOURCES: u32 = 6;
/// Twice what the ruleset with the most sources needs.
const CAPACITY: usize = 766;

/// A list of [`PointSource`]s that is `Copy`. It has room for about 35, and drops any more.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PointSources {
    length: u16,
    /// The field as it is encoded, and then zeros.
    bytes: [u8; CAPACITY],
}

impl PointSources {
    /// Each source, in order.
    pub fn iter(&self) -> impl Iterator<Item = PointSource> {
        let mut rest = self.encoded();
        std::iter::from_fn(move || {
            encoding::decode_key(&mut rest).ok()?;
            PointSource::decode_length_delimited(&mut rest).ok()
        })
    }

    fn encoded(&self) -> &[u8] {
        &self.bytes[..self.length.into()]
    }

    fn push(&mut self, source: &PointSource) {
        let (start, size) = (usize::from(self.length), encoding::message::encoded_len(SOURCES, source));
        if let Some(mut room) = self.bytes.get_mut(start..start + size) {
            encoding::message::encode(SOURCES, source, &mut room);
            self.length += size as u16;
        }
    }
}

impl Default for PointSources {
    fn default() -> Self {
        Self { length: 0, bytes: [0; CAPACITY] }
    }
}

impl FromIterator<PointSource> for PointSources {
    fn from_iter<I: IntoIterator<Item = PointSource>>(sources: I) -> Self {
        let mut all = Self::default();
        sources.into_iter().for_each(|source| all.push(&source));
        all
    }
}

impl fmt::Debug for PointSources {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

impl Standing {
    /// The fields that are left out when they are 0, with their numbers.
    fn numbers(&self) -> impl Iterator<Item = (u32, i32)> {
        [(1, self.seat), (2, self.place), (3, self.points)].into_iter().filter(|&(_, value)| value != 0)
    }
}

impl Message for Standing {
    fn encode_raw(&self, buffer: &mut impl BufMut) {
        self.numbers().for_each(|(tag, value)| encoding::int32::encode(tag, &value, buffer));
        if let Some(change) = &self.rating_change {
            encoding::double::encode(4, change, buffer);
        }
        if self.left {
            encoding::bool::encode(5, &true, buffer);
        }
        buffer.put_slice(self.point_sources.encoded());
    }

    fn merge_field(
        &mut self,
        tag: u32,
        wire: WireType,
        buffer: &mut impl Buf,
        context: DecodeContext,
    ) -> Result<(), DecodeError> {
        match tag {
            1 => encoding::int32::merge(wire, &mut self.seat, buffer, context),
            2 => encoding::int32::merge(wire, &mut self.place, buffer, context),
            3 => encoding::int32::merge(wire, &mut self.points, buffer, context),
            4 => encoding::double::merge(wire, self.rating_change.get_or_insert_default(), buffer, context),
            5 => encoding::bool::merge(wire, &mut self.left, buffer, context),
            SOURCES => {
                let mut source = PointSource::default();
                encoding::message::merge(wire, &mut source, buffer, context).map(|()| self.point_sources.push(&source))
            }
            _ => encoding::skip_field(wire, tag, buffer, context),
        }
    }

    fn encoded_len(&self) -> usize {
        self.numbers().map(|(tag, value)| encoding::int32::encoded_len(tag, &value)).sum::<usize>()
            + self.rating_change.map_or(0, |change| encoding::double::encoded_len(4, &change))
            + if self.left { encoding::bool::encoded_len(5, &true) } else { 0 }
            + self.point_sources.encoded().len()
    }

    fn clear(&mut self) {
        *self = Self::default();
    }
}

impl Name for Standing {
    const NAME: &'static str = "Standing";
    const PACKAGE: &'static str = "hexhall.v1";
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::json;

    #[test]
    fn it_has_every_field_of_its_message() {
        let sources = json!([{"source": "city", "points": 4}, {"source": "overflow", "points": -5}]);
        let written =
            json!({"seat": 1, "place": 2, "points": -1, "ratingChange": 1.5, "left": true, "pointSources": sources});
        let message = crate::descriptors().get_message_by_name(&Standing::full_name()).unwrap();
        assert_eq!(message.fields().len(), written.as_object().unwrap().len());

        let standing: Standing = json::from_slice(written.to_string().as_bytes()).unwrap();
        assert_eq!(json::to_value(&standing), written);
        assert_eq!(standing.encoded_len(), standing.encode_to_vec().len());
        assert_eq!(standing.point_sources.iter().map(|source| source.points).collect::<Vec<_>>(), [4, -5]);
    }
}
