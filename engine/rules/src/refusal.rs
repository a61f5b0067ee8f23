use std::fmt;

use crate::agenda::AskKind;
use crate::{Goods, Place, Reason, Seat};

/// Why the rules don't allow something. It is cheap to make, since listing the legal actions makes
/// many: the message is put together only when displayed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refusal {
    reason: Reason,
    text: &'static str,
    detail: Detail,
}

/// What stands for the `{}` in a refusal's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    Text(&'static str),
    Number(i64),
    Goods(Goods),
    Place(Place),
    Seat(Seat),
    /// A decision, which is displayed as its prompt.
    Prompt(AskKind),
}

pub(crate) type Checked<T = ()> = Result<T, Refusal>;

impl Reason {
    #[inline]
    pub(crate) const fn because(self, text: &'static str) -> Refusal {
        Refusal { reason: self, text, detail: Detail::Text("") }
    }
}

impl Refusal {
    /// The stable name of the cause, such as `NOT_YOUR_TURN`.
    pub const fn reason(&self) -> &'static str {
        self.reason.name()
    }

    /// What it is about, for programs: a key such as `lacking`, and a value such as `grain:2+ore:3`.
    pub fn particular(&self) -> Option<(&'static str, String)> {
        let is_lack = matches!(self.reason, Reason::NotEnoughCards | Reason::BankShort);
        Some(match self.detail {
            Detail::Text("") => return None,
            Detail::Text(name) => ("name", name.to_owned()),
            Detail::Prompt(ask) => ("name", ask.name().to_owned()),
            Detail::Number(number) => ("number", number.to_string()),
            Detail::Goods(goods) => (if is_lack { "lacking" } else { "cards" }, format!("{goods:#}")),
            Detail::Place(place) => ("place", place.to_string()),
            Detail::Seat(seat) => ("seat", seat.to_string()),
        })
    }

    #[inline]
    pub(crate) fn about(self, detail: impl Into<Detail>) -> Self {
        Self { detail: detail.into(), ..self }
    }
}

/// Refuses unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $reason:ident, $text:literal $(, $detail:expr)? $(,)?) => {
        if !$condition {
            return Err($crate::Reason::$reason.because($text)$(.about($detail))?);
        }
    };
}
pub(crate) use ensure;

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((before, after)) = self.text.split_once("{}") else {
            return f.write_str(self.text);
        };
        let detail: &dyn fmt::Display = match &self.detail {
            Detail::Text(text) => text,
            Detail::Number(number) => number,
            Detail::Goods(goods) => goods,
            Detail::Place(place) => place,
            Detail::Seat(seat) => seat,
            Detail::Prompt(ask) => &ask.plain_prompt().unwrap_or_default(),
        };
        write!(f, "{before}{detail}{after}")
    }
}

impl std::error::Error for Refusal {}

macro_rules! details {
    ($($Variant:ident from $($Type:ty),+;)+) => {$($(
        impl From<$Type> for Detail {
            #[inline]
            fn from(value: $Type) -> Self {
                Self::$Variant(value.into())
            }
        }
    )+)+};
}

details! {
    Text from &'static str;
    Number from u8, u16, u32, i32;
    Goods from Goods;
    Place from Place, crate::Hex, crate::Corner, crate::Edge;
    Seat from Seat;
    Prompt from AskKind;
}
