//! The facts that a log holds.

use crate::name::{kinds, with_variants};
use crate::{
    Award, Berth, Card, Cargo, Closing, Corner, Edge, EventCard, Face, Feature, Good, Goods, Hex, Mark, Note, Offer,
    Piece, Place, Seat, Seats, Spot, Tally, Terrain, TurnKind, Village, Zone,
};

with_variants! {
    /// A fact of a game. Folding a game's events with [`State::apply`](crate::State::apply) gives its
    /// state, without consulting any rule.
    ///
    /// A seat that is `None` stands for the bank, for nobody, or for the game as a whole.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    #[expect(missing_docs, reason = "each variant's comment covers its fields")]
    pub enum Event {
        /// The engine noted what is pending. No viewer is told.
        Noted(Note),
        /// A hex was laid, turned up or given another number, which is 0 for none.
        HexLaid { hex: Hex, terrain: Terrain, number: u8 },
        /// A harbour was laid: 2:1 for a resource, or else 3:1.
        HarborLaid { edge: Edge, resource: Option<Good> },
        /// A seat became the active one.
        TurnBegan { seat: Seat, kind: TurnKind, number: u16 },
        /// The red and the yellow die were rolled.
        DiceRolled { seat: Seat, dice: [u8; 2] },
        /// The red and the yellow die were set without a roll.
        DiceSet { seat: Seat, dice: [u8; 2] },
        /// The event die was rolled.
        EventDieRolled { face: Face },
        /// The barbarians attacked, with their strength against the knights' defence.
        BarbariansAttacked { strength: u16, defense: u16 },
        /// Goods changed hands.
        GoodsMoved { from: Option<Seat>, to: Option<Seat>, goods: Goods, cause: Cause },
        /// A card of a deck was drawn, played or passed on.
        CardMoved { card: Card, from: Zone, to: Zone },
        /// A piece entered the board.
        PiecePlaced { piece: Piece, place: Place, owner: Option<Seat> },
        /// A piece moved, with its marks.
        PieceMoved { piece: Piece, from: Place, to: Place, owner: Option<Seat> },
        /// A piece left the board.
        PieceRemoved { piece: Piece, place: Place, owner: Option<Seat> },
        /// The piece at a place gained or lost a mark.
        PieceMarked { place: Place, mark: Mark, on: bool },
        /// A public counter changed.
        TallySet { seat: Option<Seat>, tally: Tally, value: u16 },
        /// An award changed hands.
        AwardMoved { award: Award, holder: Option<Seat> },
        /// A player named a kind of good, an opponent, or both.
        ChoiceDeclared { seat: Seat, kind: Option<Good>, target: Option<Seat> },
        /// A trade was offered.
        OfferMade { offer: Offer },
        /// One addressee declined an offer.
        OfferDeclined { offer: u32, seat: Seat },
        /// An offer can no longer be accepted.
        OfferClosed { offer: u32, reason: Closing },
        /// An event card was turned up, and stands for these dice.
        EventCardRevealed { seat: Seat, card: EventCard, dice: [u8; 2] },
        /// The event cards were shuffled together again.
        EventDeckShuffled,
        /// A fishing ground was laid around a corner of the coast.
        FishingGroundLaid { corner: Corner, number: u8 },
        /// A seat claimed its harvest in this form.
        HarvestDeclared { seat: Seat, cards: Goods },
        /// These are now all the tokens in a building.
        TokensStored { corner: Corner, tokens: Goods },
        /// Artisan's tiles moved.
        TilesMoved { from: Spot, to: Spot, tiles: Goods },
        /// A full row of Artisan was resolved, and activated in a colour unless it is row 7.
        RowCompleted { seat: Seat, row: u8, color: Option<Good> },
        /// A ship that carries cargo entered the board, sailed, or left it.
        ShipSailed { seat: Seat, ship: u8, from: Option<Edge>, to: Option<Edge> },
        /// A piece of cargo moved. Only settlers and crews have an owner.
        CargoMoved { cargo: Cargo, owner: Option<Seat>, from: Berth, to: Berth },
        /// A shoal, a village or a captured lair showed what it is.
        SiteMarked { hex: Hex, face: u8, village: Option<Village> },
        /// A single die was rolled.
        DieRolled { seat: Seat, face: u8 },
        /// Play ended.
        PlayEnded { reason: EndReason, winners: Seats },
        /// A feature of the map was laid, or has changed.
        FeatureSet { feature: Feature },
        /// A feature left the map.
        FeatureCleared { feature: Feature },
        /// Two dice were thrown that produce nothing.
        DiceThrown { seat: Seat, dice: [u8; 2] },
    }
}

/// Matches the events that a module folds, in the function that it adds to `Hooks::folds`.
macro_rules! of_a_module {
    () => {
        Event::EventDieRolled { .. }
            | Event::BarbariansAttacked { .. }
            | Event::EventCardRevealed { .. }
            | Event::EventDeckShuffled
            | Event::FishingGroundLaid { .. }
            | Event::HarvestDeclared { .. }
            | Event::TokensStored { .. }
            | Event::TilesMoved { .. }
            | Event::RowCompleted { .. }
            | Event::ShipSailed { .. }
            | Event::CargoMoved { .. }
            | Event::SiteMarked { .. }
    };
}

pub(crate) use of_a_module;

kinds! {
    /// Why goods moved.
    pub enum Cause: "a cause" {
        /// Dealt by a sandbox position.
        Staged = "staged",
        Setup = "setup",
        Production = "production",
        Purchase = "purchase",
        Discard = "discard",
        Theft = "theft",
        BankTrade = "bank_trade",
        PlayerTrade = "player_trade",
        YearOfPlenty = "year_of_plenty",
        Monopoly = "monopoly",
        Aqueduct = "aqueduct",
        Irrigation = "irrigation",
        Mining = "mining",
        Wedding = "wedding",
        MasterMerchant = "master_merchant",
        CommercialHarbor = "commercial_harbor",
        /// Chosen for a gold field.
        Gold = "gold",
        Discovery = "discovery",
        EventCard = "event_card",
        Gift = "gift",
        ForcedTrade = "forced_trade",
        /// Trade tokens were earned.
        TradeTokens = "trade_tokens",
        Fish = "fish",
        Favor = "favor",
        Villain = "villain",
        /// Stored tokens no longer fit.
        Spoilage = "spoilage",
        Spice = "spice",
        /// Gold, paid by a captured gold field.
        GoldField = "gold_field",
        Compensation = "compensation",
        Tribute = "tribute",
        Lair = "lair",
        /// Gold for building at a river, or for undoing that.
        River = "river",
        /// Gold that saves a city from the barbarians.
        Ransom = "ransom",
        Bid = "bid",
        /// Gold for a lost knight, or in place of a prisoner.
        Battle = "battle",
        Treason = "treason",
        /// Gold for using another's road.
        Toll = "toll",
        /// A good went onto a wagon.
        Freight = "freight",
        /// A wagon's good was delivered, and paid for.
        Delivery = "delivery",
        /// Lost to the pirate fleet, or won from it.
        Fleet = "fleet",
    }
}

impl Cause {
    /// Whether a seat that gets goods for it has been paid by the roll.
    #[inline]
    pub(crate) const fn is_yield(self) -> bool {
        matches!(self, Self::Production | Self::Gold)
    }

    /// Whether only the two parties learn the kinds that moved (B64, B66, K81).
    pub(crate) const fn is_secret(self) -> bool {
        match self {
            Self::Staged
            | Self::Theft
            | Self::Wedding
            | Self::MasterMerchant
            | Self::CommercialHarbor
            | Self::Gift
            | Self::ForcedTrade => true,
            Self::Setup
            | Self::Production
            | Self::Purchase
            | Self::Discard
            | Self::BankTrade
            | Self::PlayerTrade
            | Self::YearOfPlenty
            | Self::Monopoly
            | Self::Aqueduct
            | Self::Irrigation
            | Self::Mining
            | Self::Gold
            | Self::Discovery
            | Self::EventCard
            | Self::TradeTokens
            | Self::Fish
            | Self::Favor
            | Self::Villain
            | Self::Spoilage
            | Self::Spice
            | Self::GoldField
            | Self::Compensation
            | Self::Tribute
            | Self::Lair
            | Self::River
            | Self::Ransom
            | Self::Bid
            | Self::Battle
            | Self::Treason
            | Self::Toll
            | Self::Freight
            | Self::Delivery
            | Self::Fleet => false,
        }
    }
}

kinds! {
    /// Why play ended.
    pub enum EndReason: "a reason for play to end" {
        /// A seat reached the target.
        Victory = "victory",
        /// The last turn was played, and the most points win.
        TurnLimit = "turn_limit",
        /// The last round of a game with a set length was played.
        RoundLimit = "round_limit",
        /// It was stopped from outside the rules, and they name no winner.
        Stopped = "stopped",
        /// Too few villages have cloth left, and the most points win.
        ClothExhausted = "cloth_exhausted",
    }
}

/// How play ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// Why.
    pub reason: EndReason,
    /// Who won.
    pub winners: Seats,
}
