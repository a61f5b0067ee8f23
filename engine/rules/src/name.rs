//! Kinds that go by a lower-case name in the API and in the log.

/// A text that names no kind or place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not {what}: {hint}")]
pub struct ParseError {
    text: String,
    what: &'static str,
    hint: String,
}

impl ParseError {
    /// Enough to recognise the text by, without echoing a huge one.
    const QUOTED_CHARS: usize = 40;

    pub(crate) fn new(text: &str, what: &'static str, hint: impl Into<String>) -> Self {
        let text = text.chars().take(Self::QUOTED_CHARS).collect();
        Self { text, what, hint: hint.into() }
    }
}

/// Whether `text` spells `name`, whatever its letter case and word separators.
pub(crate) fn spells(text: &str, name: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = u8> {
        let significant = text.trim().bytes().filter(|byte| !b"_- ".contains(byte));
        significant.map(|byte| byte.to_ascii_lowercase())
    }
    letters(text).eq(letters(name))
}

/// Declares an enum of kinds, each with its name and any other spellings that people use.
macro_rules! kinds {
    (
        $(#[$meta:meta])*
        $vis:vis enum $Kind:ident: $what:literal {
            $($(#[$variant_meta:meta])* $Variant:ident = $name:literal $(| $alias:literal)*,)+
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        $vis enum $Kind {
            $(#[doc = concat!("`", $name, "`")] #[doc = ""] $(#[$variant_meta])* $Variant,)+
        }

        impl $Kind {
            /// Every kind.
            $vis const ALL: &[Self] = &[$(Self::$Variant),+];

            /// Its name in the API.
            $vis const fn name(self) -> &'static str {
                match self {
                    $(Self::$Variant => $name,)+
                }
            }
        }

        impl $crate::collections::Indexed for $Kind {
            type Words = [u64; $Kind::ALL.len().div_ceil(64)];

            #[inline]
            fn index(self) -> usize {
                self as usize
            }

            #[inline]
            fn from_index(index: usize) -> Self {
                Self::ALL[index]
            }
        }

        impl std::fmt::Display for $Kind {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.name())
            }
        }

        impl std::str::FromStr for $Kind {
            type Err = $crate::ParseError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                use $crate::name::spells;
                match text {
                    $($name => Ok(Self::$Variant),)+
                    $(_ if spells(text, $name) $(|| spells(text, $alias))* => Ok(Self::$Variant),)+
                    _ => {
                        let hint = format!("use one of {}", [$($name),+].join(", "));
                        Err($crate::ParseError::new(text, $what, hint))
                    }
                }
            }
        }
    };
}
pub(crate) use kinds;

/// Declares an enum with the names of its variants. `non_exhaustive` keeps other crates from matching
/// on all of them, so this is how `hexhall-wire` proves that it has left none out.
macro_rules! with_variants {
    (
        $(#[$meta:meta])*
        pub enum $Enum:ident {
            $($(#[$variant_meta:meta])* $Variant:ident $(($($unnamed:tt)*))? $({ $($named:tt)* })?,)+
        }
    ) => {
        $(#[$meta])*
        pub enum $Enum {
            $($(#[$variant_meta])* $Variant $(($($unnamed)*))? $({ $($named)* })?,)+
        }

        impl $Enum {
            #[doc(hidden)]
            pub const VARIANTS: &[&str] = &[$(stringify!($Variant)),+];
        }
    };
}

pub(crate) use with_variants;
