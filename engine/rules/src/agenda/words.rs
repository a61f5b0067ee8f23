//! The agenda is stored as words, such as `open 2 discard 4`, which stay readable in an export and
//! don't depend on the order of any enum.

use std::str::{FromStr, Split};

pub(crate) struct Words<'a>(Split<'a, char>);

impl<'a> Words<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self(text.split(' '))
    }

    pub(crate) fn word(&mut self) -> Option<&'a str> {
        self.0.next()
    }

    pub(crate) fn parse<T: FromStr>(&mut self) -> Option<T> {
        self.word()?.parse().ok()
    }
}

/// Writes each variant as its name followed by its fields, and reads that back.
macro_rules! as_words {
    ($Enum:ident { $($Variant:ident $({ $($field:ident),* })? = $name:literal,)+ }) => {
        impl std::fmt::Display for $Enum {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                match self {
                    $(Self::$Variant $({ $($field),* })? => {
                        f.write_str($name)?;
                        $($(write!(f, " {}", $field)?;)*)?
                    })+
                }
                Ok(())
            }
        }

        impl $Enum {
            pub(crate) fn read(words: &mut $crate::agenda::Words<'_>) -> Option<Self> {
                match words.word()? {
                    $($name => Some(Self::$Variant $({ $($field: words.parse()?),* })?),)+
                    _ => None,
                }
            }
        }
    };
}

pub(crate) use as_words;
