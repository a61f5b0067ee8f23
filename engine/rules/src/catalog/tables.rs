//! The entries that follow from the rules' tables, whichever module filled them.

use super::{Catalog, Form, Topic};
use crate::action::Verb;
use crate::piece::Footing;
use crate::{Card, Domain, Good, Piece, Rules};

pub(super) fn read(rules: &Rules) -> Catalog {
    let figures = vec![
        ("players", rules.players() as i32),
        ("target", rules.target),
        ("handLimit", rules.hand_limit.into()),
        ("bankRate", rules.bank_rate.into()),
    ];
    let mut catalog = Catalog { figures, ..Catalog::default() };
    catalog.add(Verb::ALL.iter().copied().filter(|&verb| rules.has(verb)));
    for (ask, verbs) in rules.answers.iter().filter(|(_, verbs)| !verbs.is_empty()) {
        catalog.entry(ask).actions.extend(*verbs);
    }
    pieces(rules, &mut catalog);
    for &card in Card::ALL.iter().filter(|&&card| rules.decks[card] > 0) {
        let entry = catalog.entry(card);
        (entry.limit, entry.deck) = (Some(rules.decks[card].into()), card.deck().name());
        catalog.entry(card.deck());
    }
    rules.bank.kinds().into_iter().for_each(|good| catalog.good(rules, good));
    for terrain in rules.terrains {
        catalog.entry(terrain).good = terrain.resource();
    }
    catalog.add(rules.features);
    for award in rules.awards {
        let entry = catalog.entry(award);
        (entry.points, entry.scores) = (Some(award.points()), award.points() != 0);
    }
    for &(tally, _) in &rules.tallies {
        catalog.entry(tally).traits.extend(tally.is_shared().then_some("shared"));
    }
    for &(source, _) in &rules.hooks.point_bonuses {
        catalog.entry(source).scores = true;
    }
    for spec in rules.ruleset().options() {
        let names = if let Domain::Name { names } = spec.domain { names } else { &[] };
        let forms = names.iter().map(|name| Form::default().with("", name));
        catalog.entry(Topic::new("option", spec.key)).forms.extend(forms);
    }
    catalog
}

fn pieces(rules: &Rules, catalog: &mut Catalog) {
    for &piece in Piece::ALL {
        let building = rules.buildings.iter().find(|building| building.piece == piece);
        let is_owned = rules.stock[piece] > 0 || building.is_some() || rules.derived_pieces.contains(piece);
        if !is_owned && !rules.shared_pieces.contains(piece) {
            continue;
        }
        let entry = catalog.entry(piece);
        entry.price = rules.costs[piece].into();
        entry.limit = is_owned.then(|| rules.stock[piece.material()].into());
        entry.strength = Some(piece.strength()).filter(|&strength| strength > 0);
        (entry.points, entry.scores) = (building.map(|building| building.points), building.is_some());
        entry.traits.push(match piece.footing() {
            Footing::Route => "route",
            Footing::Building => "building",
            Footing::Figure => "knight",
            Footing::Addition => "addition",
            Footing::Marker => "marker",
            Footing::Loose if piece.strength() > 0 => "knight",
            Footing::Loose => "loose",
        });
        entry.traits.extend(building.is_some_and(|building| building.is_city).then_some("city"));
        entry.traits.extend(rules.villains.contains(&piece).then_some("villain"));
    }
}

impl Catalog {
    /// Adds a good, even one of which the bank has none.
    pub(crate) fn good(&mut self, rules: &Rules, good: Good) {
        let classes = [
            (Good::CARDS, "card"),
            (Good::RESOURCES, "resource"),
            (Good::COMMODITIES, "commodity"),
            (Good::TOKENS, "token"),
        ];
        let entry = self.entry(good);
        entry.limit = Some(rules.bank[good]).filter(|_| !Good::UNLIMITED.contains(good));
        entry.traits = classes.into_iter().filter(|(kinds, _)| kinds.contains(good)).map(|(_, class)| class).collect();
    }
}
