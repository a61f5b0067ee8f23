use std::collections::BTreeMap;

use hexhall_rules::action::Verb;
use hexhall_rules::{Card, Cargo, Deck, Event, Good, Goods, Piece, Seat, Spot, State, Value, Viewer, Zone};

use crate::tables::for_every_table;

#[test]
fn b1_b5_b6_goods_cards_and_pieces_are_conserved() {
    for_every_table(1, |playout| {
        let (mut ledger, fleets) = (Ledger::new(&playout.state), count_fleets(&playout.state));
        for moves in 0.. {
            playout.events.iter().for_each(|event| ledger.enter(event));
            ledger.check_goods(&playout.state);
            let is_rare = |event: &Event| matches!(event, Event::CardMoved { .. } | Event::PieceRemoved { .. });
            if moves % 16 == 0 || playout.events.iter().any(is_rare) {
                ledger.check_cards(&playout.state);
                assert_eq!(count_fleets(&playout.state), fleets);
                check_pieces(&playout.state, ledger.attacks);
            }
            if !playout.advance() {
                break;
            }
        }
        ledger.check_cards(&playout.state);
        check_pieces(&playout.state, ledger.attacks);
    });
}

/// Who has what, by the events alone. Nothing can leave a place where it is not.
struct Ledger {
    goods: BTreeMap<Spot, Goods>,
    cards: Vec<(Card, Zone)>,
    attacks: usize,
}

impl Ledger {
    fn new(state: &State) -> Self {
        let copies = |&card| std::iter::repeat_n((card, Zone::Deck), state.rules().copies(card).into());
        let cards = Card::ALL.iter().flat_map(copies).collect();
        Self { goods: [(Spot::Bag, state.rules().goods())].into(), cards, attacks: 0 }
    }

    fn enter(&mut self, event: &Event) {
        let spot = |seat: Option<Seat>| seat.map_or(Spot::Bag, Spot::Hand);
        match *event {
            Event::GoodsMoved { from, to, goods, .. } => self.transfer(spot(from), spot(to), goods),
            Event::TilesMoved { from, to, tiles } => self.transfer(from, to, tiles),
            Event::BarbariansAttacked { .. } => self.attacks += 1,
            Event::CardMoved { card, from, to } => {
                let found = self.cards.iter_mut().find(|entry| **entry == (card, from));
                found.unwrap_or_else(|| panic!("{event:?} moves a card that is not there")).1 = to;
            }
            _ => {}
        }
    }

    fn transfer(&mut self, from: Spot, to: Spot, goods: Goods) {
        let source = self.goods.entry(from).or_default();
        assert!(source.covers(goods), "{from:?} gives {goods} to {to:?}, and has only {source}");
        *source -= goods;
        *self.goods.entry(to).or_default() += goods;
    }

    fn check_goods(&self, state: &State) {
        let view = state.view(Viewer::Omniscient);
        for (&spot, &entered) in &self.goods {
            let (held, entered) = match spot {
                Spot::Bag => (view.bank() - view.bank().only(Good::UNLIMITED), entered - entered.only(Good::UNLIMITED)),
                Spot::Hand(seat) => {
                    assert!(state.rules().seats().contains(seat), "a neutral colour was paid");
                    (view.hand(seat).unwrap() + view.tokens(seat), entered)
                }
                _ => (view.workshop().tiles(spot), entered),
            };
            assert_eq!(held, entered, "{spot:?}");
        }
    }

    fn check_cards(&self, state: &State) {
        let view = state.view(Viewer::Omniscient);
        for &deck in Deck::ALL {
            let stacked =
                |(card, zone): &&(Card, Zone)| card.deck() == deck && matches!(zone, Zone::Deck | Zone::Bottom);
            assert_eq!(usize::from(view.deck_size(deck)), self.cards.iter().filter(stacked).count(), "{deck}");
        }
        let spent = self.cards.iter().filter(|(_, zone)| *zone == Zone::Spent).count();
        assert_eq!(Card::ALL.iter().map(|&card| usize::from(view.spent(card))).sum::<usize>(), spent);
        for seat in state.rules().seats() {
            let mut counts = vec![(0, 0); Card::ALL.len()];
            for &(card, zone) in &self.cards {
                counts[card as usize].0 += u8::from(zone == Zone::Hand(seat));
                counts[card as usize].1 += u8::from(zone == Zone::FaceUp(seat));
            }
            for (&card, entered) in Card::ALL.iter().zip(counts) {
                assert_eq!((view.held(seat, card).unwrap(), view.face_up(seat, card)), entered, "{card} of {seat:?}");
            }
        }
    }
}

/// Each seat's ships, settlers and crews of Explorers & Pirates, in play or spare.
fn count_fleets(state: &State) -> Vec<[usize; 3]> {
    let view = state.view(Viewer::Spectator);
    let count = |seat: Seat| {
        let cargo =
            |kind| view.voyage().cargo().filter(|&(_, cargo, owner)| (cargo, owner) == (kind, Some(seat))).count();
        let ships = usize::from(view.spare_ships(seat));
        let [settlers, crews] = [Cargo::Settler, Cargo::Crew].map(|kind| usize::from(view.spare_cargo(seat, kind)));
        [ships + view.voyage().ships_of(seat).count(), settlers + cargo(Cargo::Settler), crews + cargo(Cargo::Crew)]
    };
    state.rules().seats().into_iter().map(count).collect()
}

fn check_pieces(state: &State, attacks: usize) {
    // Under Hex Harvests each pillage may leave a seat one piece over its limit (H6).
    let leeway = if state.rules().has(Verb::DeclareHarvest) { attacks } else { 0 };
    let view = state.view(Viewer::Spectator);
    let placed: Vec<_> = view.pieces().iter().collect();
    for &piece in Piece::ALL.iter().filter(|&&piece| state.rules().stock(piece) > 0) {
        let owners: Vec<_> =
            placed.iter().filter(|placed| placed.piece.material() == piece).map(|placed| placed.owner).collect();
        for seat in state.rules().seats() {
            let standing = owners.iter().filter(|&&owner| owner == Some(seat)).count();
            let stock = usize::from(state.rules().stock(piece));
            assert!(standing <= stock + leeway, "{seat:?} has {standing} of {piece}");
            assert_eq!(usize::from(view.supply(seat, piece)), stock.saturating_sub(standing), "{piece} of {seat:?}");
        }
    }
    let buildings = view.pieces().buildings();
    let may_touch = state.rules().options().any(|option| option == ("distanceRule", &Value::Flag(false)));
    assert!(
        may_touch || buildings.into_iter().all(|corner| !corner.neighbors().meets(buildings)),
        "two buildings touch"
    );
}
