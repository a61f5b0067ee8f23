//! Harbours that the players place (S54, S75). One that waits to be placed is a card, face up.

use crate::action::Verb;
use crate::agenda::AskKind;
use crate::catalog::{Primer, Topic};
use crate::modules::base::catalog::describe_harbors;
use crate::referee::{At, Cue, Play, Rule};
use crate::refusal::{Checked, ensure};
use crate::{Ask, Card, Deck, Edge, Edges, Event, Good, Rules, Zone};

const CARDS: [(Card, Option<Good>); 6] = [
    (Card::GenericHarbor, None),
    (Card::BrickHarbor, Some(Good::Brick)),
    (Card::LumberHarbor, Some(Good::Lumber)),
    (Card::WoolHarbor, Some(Good::Wool)),
    (Card::GrainHarbor, Some(Good::Grain)),
    (Card::OreHarbor, Some(Good::Ore)),
];

/// The five 2:1 harbours, and 3:1 ones to make up the count. A set of 11 has a second one for wool (S24, B70).
pub(crate) fn set_of(count: usize) -> impl Iterator<Item = Option<Good>> {
    let special = Good::RESOURCES.into_iter().chain((count >= 11).then_some(Good::Wool));
    special.map(Some).chain(std::iter::repeat(None)).take(count)
}

pub(crate) fn card_for(resource: Option<Good>) -> Card {
    CARDS.into_iter().find(|&(_, taken)| taken == resource).map_or(Card::GenericHarbor, |(card, _)| card)
}

pub(crate) fn install(rules: &mut Rules, count: usize) {
    set_of(count).for_each(|resource| rules.decks[card_for(resource)] += 1);
    rules.allow(AskKind::PlaceHarbor, [Verb::PlaceHarbor]);
    rules.hooks.primers.push(&PRIMER);
}

static PRIMER: Primer = Primer::new("harbors", |_, catalog| {
    describe_harbors(catalog);
    Deck::Harbor.cards().map(Topic::from).for_each(|card| catalog.entry(card).actions.push(Verb::PlaceHarbor));
});

/// In setup any coast will do. Later it must be at one of the seat's buildings.
fn sites(at: At<'_>) -> Edges {
    let taken: Edges = at.board.harbors().iter().map(|harbor| harbor.edge).collect();
    let (open, own) = (at.board.coast() - taken.corners().edges(), at.pieces.buildings_of(at.seat));
    if at.in_setup() && own.is_empty() { open } else { open & own.edges() }
}

/// Places a harbour that lies before the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlaceHarbor {
    /// Where.
    pub edge: Edge,
    /// Which.
    pub card: Card,
}

impl Rule for PlaceHarbor {
    const VETTED: bool = true;

    fn candidates(at: At<'_>) -> impl Iterator<Item = Self> {
        let held = Deck::Harbor.cards().filter(move |&card| at.decks.face_up[at.seat][card] > 0);
        held.flat_map(move |card| sites(at).into_iter().map(move |edge| Self { edge, card }))
    }

    fn check(&self, at: At<'_>) -> Checked {
        let is_held = self.card.deck() == Deck::Harbor && at.decks.face_up[at.seat][self.card] > 0;
        ensure!(is_held, CardNotHeld, "you hold no {} card", self.card.name());
        ensure!(at.board.coast().contains(self.edge), WrongTerrain, "the edge {} is not on a coast", self.edge);
        ensure!(sites(at).contains(self.edge), Closed, "a harbour cannot be placed on {}", self.edge);
        Ok(())
    }

    fn play(self, play: &mut Play<'_>, cue: Cue) {
        let resource = CARDS.into_iter().find(|&(card, _)| card == self.card).and_then(|(_, resource)| resource);
        play.move_card(self.card, Zone::FaceUp(cue.seat), Zone::Out);
        play.emit(Event::HarborLaid { edge: self.edge, resource });
        play.then(cue.seat, Ask::PlaceHarbor);
    }
}
