//! JSON text to a tree, within limits of depth and size.

use std::{
    cell::Cell,
    fmt,
    io::{self, Read},
};

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde_json::{Deserializer, Map, Value};

/// Protobuf decoders stop at 100 levels, and each level of a `Struct` costs them three.
const MAX_DEPTH: u32 = 24;
/// What a value may take besides its text, in the tree and in a message that is read from it.
const VALUE_BYTES: usize = 512;

/// Is shown each item of each list, with the keys that lead there, and gives back those that stay.
pub type Sieve<'a> = dyn FnMut(&[String], Value) -> Option<Value> + 'a;

/// Why [`sift`] stopped.
#[derive(Debug)]
pub enum SiftError {
    /// The tree outgrew its room.
    TooLarge,
    /// The text is malformed, or could not be read.
    Json(serde_json::Error),
}

/// Parses the object that `text` begins with, and reads no further. It may have any length, as long
/// as what the sieve leaves of it fits into about `room` bytes.
pub fn sift(text: impl Read, room: usize, sieve: &mut Sieve<'_>) -> Result<Value, SiftError> {
    let room = Cell::new(room);
    let mut parser = Deserializer::from_reader(Counted { text, room: &room });
    let tree = Tree { path: Vec::new(), depth: 0, room: &room, sieve }.deserialize(&mut parser);
    tree.map_err(|error| if room.get() == 0 { SiftError::TooLarge } else { SiftError::Json(error) })
}

pub(super) fn whole(text: &str) -> serde_json::Result<Value> {
    let (room, mut parser) = (Cell::new(usize::MAX), Deserializer::from_str(text));
    let mut tree = Tree { path: Vec::new(), depth: 0, room: &room, sieve: &mut |_, item| Some(item) };
    tree.deserialize(&mut parser).and_then(|value| parser.end().map(|()| value))
}

/// Ends the text when the room is used up, since the parser gathers a string before it shows it.
struct Counted<'a, R> {
    text: R,
    room: &'a Cell<usize>,
}

impl<R: Read> Read for Counted<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let wanted = buffer.len().min(self.room.get());
        let count = self.text.read(&mut buffer[..wanted])?;
        self.room.set(self.room.get() - count);
        Ok(count)
    }
}

struct Tree<'a> {
    path: Vec<String>,
    depth: u32,
    room: &'a Cell<usize>,
    sieve: &'a mut Sieve<'a>,
}

impl Tree<'_> {
    fn nested<T, E: de::Error>(&mut self, read: impl FnOnce(&mut Self) -> Result<T, E>) -> Result<T, E> {
        if self.depth == MAX_DEPTH {
            return Err(E::custom(format!("it nests deeper than {MAX_DEPTH} levels")));
        }
        self.depth += 1;
        read(self).inspect(|_| self.depth -= 1)
    }
}

impl<'de> DeserializeSeed<'de> for &mut Tree<'_> {
    type Value = Value;

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        self.room.set(self.room.get().saturating_sub(VALUE_BYTES));
        deserializer.deserialize_any(self)
    }
}

macro_rules! leaves {
    ($($visit:ident: $type:ty),*) => {$(
        fn $visit<E>(self, value: $type) -> Result<Value, E> {
            Ok(value.into())
        }
    )*};
}

impl<'de> Visitor<'de> for &mut Tree<'_> {
    type Value = Value;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a JSON value")
    }

    leaves!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64, visit_str: &str);

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Value, A::Error> {
        self.nested(|tree| {
            let mut items = Vec::new();
            loop {
                let room_before = tree.room.get();
                let Some(item) = access.next_element_seed(&mut *tree)? else { return Ok(Value::Array(items)) };
                match (tree.sieve)(&tree.path, item) {
                    Some(item) => items.push(item),
                    None => tree.room.set(room_before),
                }
            }
        })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Value, A::Error> {
        self.nested(|tree| {
            let mut object = Map::new();
            while let Some(key) = access.next_key::<String>()? {
                if object.contains_key(&key) {
                    return Err(de::Error::custom(format!("the key {key:?} appears twice")));
                }
                tree.path.push(key);
                let value = access.next_value_seed(&mut *tree)?;
                object.insert(tree.path.pop().unwrap_or_default(), value);
            }
            Ok(Value::Object(object))
        })
    }
}
