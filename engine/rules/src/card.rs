use crate::Seat;
use crate::name::with_variants;

/// Declares the cards deck by deck. A deck comes again for cards that were added to it later.
macro_rules! cards {
    ($($Deck:ident { $($Card:ident = $name:literal,)+ })+) => {
        kinds! {
            /// A kind of card that comes from a [`Deck`].
            pub enum Card: "a card of a deck" {
                $($($Card = $name,)+)+
            }
        }

        impl Card {
            /// The deck that it belongs to, which its back shows.
            pub const fn deck(self) -> Deck {
                match self {
                    $($(Self::$Card)|+ => Deck::$Deck,)+
                }
            }
        }

        impl Deck {
            /// The kinds of card in it.
            #[inline]
            pub fn cards(self) -> impl Iterator<Item = Card> + Clone {
                const MEMBERS: [u64; Deck::ALL.len()] = {
                    let mut members = [0; Deck::ALL.len()];
                    $($(members[Deck::$Deck as usize] |= 1 << Card::$Card as usize;)+)+
                    members
                };
                $crate::Set::<Card>::from_words([MEMBERS[self as usize]]).into_iter()
            }
        }
    };
}

pub(crate) use cards;

with_variants! {
    /// Where a [`Card`](crate::Card) can be.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum Zone {
        /// In its deck. A card that comes here is shuffled in.
        Deck,
        /// Under its deck, to be drawn after all others.
        Bottom,
        /// In a hand.
        Hand(Seat),
        /// Face up before a seat.
        FaceUp(Seat),
        /// Face up beside its deck, to be shuffled in again.
        Spent,
        /// Out of the game.
        Out,
    }
}
