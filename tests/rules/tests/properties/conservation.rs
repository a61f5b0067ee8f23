use std::collections::HashMap;

use hexhall_rules::{Card, Deck, Event, Goods, Piece, Seat, State, Viewer, Zone};

use crate::tables::for_every_table;

#[test]
fn b1_b5_b6_goods_cards_and_pieces_are_conserved() {
    for_every_table(1, |playout| {
        let mut ledger = Ledger::new(&playout.state);
        for moves in 0.. {
            playout.events.iter().for_each(|event| ledger.enter(event));
            ledger.check_goods(&playout.state);
            let is_rare = |event: &Event| matches!(event, Event::CardMoved { .. } | Event::PieceRemoved { .. });
            if moves % 16 == 0 || playout.events.iter().any(is_rare) {
                ledger.check_cards(&playout.state);
                check_pieces(&playout.state);
            }
            if !playout.advance() {
                break;
            }
        }
        ledger.check_cards(&playout.state);
        check_pieces(&playout.state);
    });
}

/// Who has what, by the events alone. Nothing can leave a place where it is not.
struct Ledger {
    goods: HashMap<Option<Seat>, Goods>,
    cards: Vec<(Card, Zone)>,
}

impl Ledger {
    fn new(state: &State) -> Self {
        let copies = |&card| std::iter::repeat_n((card, Zone::Deck), state.rules().copies(card).into());
        Self { goods: [(None, state.rules().goods())].into(), cards: Card::ALL.iter().flat_map(copies).collect() }
    }

    fn enter(&mut self, event: &Event) {
        match *event {
            Event::GoodsMoved { from, to, goods, .. } => {
                let source = self.goods.entry(from).or_default();
                assert!(source.covers(goods), "{event:?} overdraws {source}");
                *source -= goods;
                *self.goods.entry(to).or_default() += goods;
            }
            Event::CardMoved { card, from, to } => {
                let found = self.cards.iter_mut().find(|entry| **entry == (card, from));
                found.unwrap_or_else(|| panic!("{event:?} moves a card that is not there")).1 = to;
            }
            _ => {}
        }
    }

    fn check_goods(&self, state: &State) {
        let view = state.view(Viewer::Omniscient);
        assert_eq!(view.bank(), self.goods[&None], "the bank");
        for seat in state.rules().seats() {
            let entered = self.goods.get(&Some(seat)).copied().unwrap_or_default();
            assert_eq!(view.hand(seat).unwrap() + view.tokens(seat), entered, "{seat:?}");
        }
    }

    fn check_cards(&self, state: &State) {
        let view = state.view(Viewer::Omniscient);
        for &deck in Deck::ALL {
            let stacked =
                |(card, zone): &&(Card, Zone)| card.deck() == deck && matches!(zone, Zone::Deck | Zone::Bottom);
            assert_eq!(usize::from(view.deck_size(deck)), self.cards.iter().filter(stacked).count(), "{deck}");
        }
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

fn check_pieces(state: &State) {
    let view = state.view(Viewer::Spectator);
    let placed: Vec<_> = view.pieces().iter().collect();
    for &piece in Piece::ALL.iter().filter(|&&piece| state.rules().stock(piece) > 0) {
        let owners: Vec<_> =
            placed.iter().filter(|placed| placed.piece.material() == piece).map(|placed| placed.owner).collect();
        for seat in state.rules().seats() {
            let standing = owners.iter().filter(|&&owner| owner == Some(seat)).count();
            let total = standing + usize::from(view.supply(seat, piece));
            assert_eq!(total, usize::from(state.rules().stock(piece)), "{piece} of {seat:?}");
        }
    }
    let buildings = view.pieces().buildings();
    assert!(buildings.into_iter().all(|corner| !corner.neighbors().meets(buildings)), "two buildings touch");
}
