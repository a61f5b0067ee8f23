use std::fmt;

use crate::name::kinds;
use crate::{Goods, Place};

kinds! {
    /// Why something was refused. The names are stable.
    pub(crate) enum Reason: "a reason" {
        GameOver = "GAME_OVER",
        NotYourTurn = "NOT_YOUR_TURN",
        WrongPhase = "WRONG_PHASE",
        NotInRuleset = "NOT_IN_RULESET",
        ActionLimit = "ACTION_LIMIT_REACHED",
        OffBoard = "OFF_BOARD",
        WrongTerrain = "WRONG_TERRAIN",
        Occupied = "PLACE_OCCUPIED",
        Closed = "PLACE_CLOSED",
        TooClose = "TOO_CLOSE_TO_BUILDING",
        NotConnected = "NOT_CONNECTED",
        NoSuchPiece = "NO_SUCH_PIECE",
        NoPiecesLeft = "NO_PIECES_LEFT",
        NotEnoughCards = "NOT_ENOUGH_CARDS",
        BankShort = "BANK_SHORT",
        WrongCount = "WRONG_CARD_COUNT",
        WrongKind = "WRONG_CARD_KIND",
        MustMove = "MUST_MOVE",
        InvalidVictim = "INVALID_VICTIM",
        DeckEmpty = "DECK_EMPTY",
        CardNotHeld = "CARD_NOT_HELD",
        CardTooNew = "CARD_BOUGHT_THIS_TURN",
        OncePerTurn = "ONCE_PER_TURN",
        NoEffect = "NO_EFFECT",
        NotActive = "KNIGHT_NOT_ACTIVE",
        TooWeak = "KNIGHT_TOO_WEAK",
        TooSoon = "TOO_SOON",
        LevelTooLow = "LEVEL_TOO_LOW",
        AtMaximum = "AT_MAXIMUM",
        NeedsCity = "NEEDS_CITY",
        TooManyCards = "TOO_MANY_PROGRESS_CARDS",
        NotOpen = "ROUTE_NOT_OPEN",
        InvalidDie = "INVALID_DIE",
        WrongPayment = "WRONG_PAYMENT",
        InvalidHarvest = "INVALID_HARVEST",
        NoRoom = "NO_ROOM",
        TooFar = "NOT_ENOUGH_TRANSPORT",
        NoSuchTiles = "NO_SUCH_TILES",
        InvalidRow = "INVALID_ROW",
        OutOfReach = "OUT_OF_REACH",
        NoSuchCargo = "NO_SUCH_CARGO",
        InvalidTrade = "INVALID_TRADE",
        TradingClosed = "TRADING_CLOSED",
        OfferNotOpen = "OFFER_NOT_OPEN",
        NotYourOffer = "NOT_YOUR_OFFER",
        OfferLimit = "OFFER_LIMIT_REACHED",
        ImpossibleOutcome = "IMPOSSIBLE_OUTCOME",
        InvalidSandbox = "INVALID_SANDBOX",
    }
}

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
}

impl From<crate::Seat> for Detail {
    fn from(seat: crate::Seat) -> Self {
        Self::Number(seat.index() as i64)
    }
}
