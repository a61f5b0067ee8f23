//! What is known around one event.

use hexhall_rules::action::Verb;
use hexhall_rules::{Ask, Award, Card, Event, Hex, Place, Seat, Seats, Sight, State, View, Viewer, Zone};

use crate::Word;

/// The little that the log needs of the state before a move.
#[derive(Clone, Copy, Debug)]
pub struct Before {
    mover: Option<Seat>,
    ask: Option<Ask>,
    /// Each seat's, as others know them and as it does.
    points: [[i16; 2]; Seat::MOST],
    holders: [Option<Seat>; Award::ALL.len()],
}

impl Before {
    /// `mover` is the seat that is about to act, unless the game is acted on from outside.
    pub fn new(state: &State, mover: Option<Seat>) -> Self {
        let view = state.view(Viewer::Omniscient);
        let mut points = [[0; 2]; Seat::MOST];
        for (points, seat) in points.iter_mut().zip(state.rules().seats()) {
            let public = view.public_points(seat) as i16;
            *points = [public, public + i16::from(view.held(seat, Card::VictoryPoint).unwrap_or(0))];
        }
        let ask = mover.and_then(|seat| view.decision(seat)).map(|decision| decision.ask);
        Self { mover, ask, points, holders: std::array::from_fn(|index| view.holder(Award::ALL[index])) }
    }

    pub(super) fn points(&self, seat: Seat, viewer: Viewer) -> i32 {
        let knows_all = viewer == Viewer::Omniscient || viewer == Viewer::Seat(seat);
        self.points[seat.index()][usize::from(knows_all)].into()
    }
}

/// One event's place in its move. Outside a move it has no neighbours, no mover and no view.
pub(super) struct Scene<'a> {
    /// What everyone sees once the move is done.
    after: View<'a>,
    before: Option<&'a Before>,
    earlier: &'a [Sight],
    sight: Sight,
    later: &'a [Sight],
}

impl<'a> Scene<'a> {
    pub(super) fn new(state: &'a State, before: Option<&'a Before>, sights: &'a [Sight], index: usize) -> Self {
        let (earlier, later) =
            if before.is_some() { (&sights[..index], &sights[index + 1..]) } else { Default::default() };
        Self { after: state.view(Viewer::Spectator), before, earlier, sight: sights[index], later }
    }

    /// Whether the rules in play have this action.
    pub(super) fn has(&self, verb: Verb) -> bool {
        self.after.rules().has(verb)
    }

    pub(super) fn ruleset(&self) -> &'static str {
        self.after.rules().ruleset().id()
    }

    pub(super) fn seats(&self) -> Seats {
        self.after.rules().seats()
    }

    pub(super) fn is_neutral(&self, seat: Seat) -> bool {
        !self.after.rules().seats().contains(seat)
    }

    pub(super) fn view(&self) -> Option<View<'a>> {
        self.before.map(|_| self.after)
    }

    pub(super) fn mover(&self) -> Option<Seat> {
        self.before?.mover
    }

    /// The decision that the move answered.
    pub(super) fn ask(&self) -> Option<Ask> {
        self.before?.ask
    }

    /// Whether the move has left such a decision open.
    pub(super) fn opened(&self, is_meant: impl Fn(Ask) -> bool) -> bool {
        let open =
            self.view().into_iter().flat_map(|view| view.awaited().into_iter().map(move |seat| view.decision(seat)));
        open.flatten().any(|decision| is_meant(decision.ask))
    }

    /// The earlier events of the move that were seen whole, the nearest first.
    pub(super) fn earlier(&self) -> impl Iterator<Item = Event> {
        self.earlier.iter().rev().filter_map(whole)
    }

    pub(super) fn later(&self) -> impl Iterator<Item = Event> {
        self.later.iter().filter_map(whole)
    }

    pub(super) fn previous(&self) -> Option<Event> {
        self.earlier.last().and_then(whole)
    }

    pub(super) fn next(&self) -> Option<Event> {
        self.later.first().and_then(whole)
    }

    /// How often the very same is seen in a row from here on, unless it was seen just before.
    pub(super) fn repeats(&self) -> Option<u16> {
        let more = self.later.iter().take_while(|&&sight| sight == self.sight).count();
        (self.earlier.last() != Some(&self.sight)).then_some(1 + more as u16)
    }

    /// Whether what comes next is a card's being drawn, face up or down.
    pub(super) fn precedes_a_draw(&self) -> bool {
        matches!(self.later.first(), Some(Sight::CardBack { .. } | Sight::Whole(Event::CardMoved { .. })))
    }

    /// Whether the move began with this card's being played.
    pub(super) fn follows(&self, played: Card) -> bool {
        self.earlier()
            .any(|event| matches!(event, Event::CardMoved { card, to: Zone::FaceUp(_), .. } if card == played))
    }

    /// Who held an award until now.
    pub(super) fn holder(&self, award: Award) -> Option<Seat> {
        let handed = self.earlier().find_map(|event| match event {
            Event::AwardMoved { award: moved, holder } if moved == award => Some(holder),
            _ => None,
        });
        handed.unwrap_or_else(|| self.before?.holders[award as usize])
    }

    /// A seat that the move has cost points.
    pub(super) fn loser(&self) -> Option<Seat> {
        let before = self.before?;
        let has_lost = |&seat: &Seat| self.after.public_points(seat) < before.points(seat, Viewer::Spectator);
        self.after.rules().seats().into_iter().find(has_lost)
    }

    /// Whose piece stands on a corner or an edge.
    pub(super) fn owner(&self, place: Place) -> Option<Seat> {
        match place {
            Place::Corner(corner) => self.view()?.pieces().corner_owner(corner),
            Place::Edge(edge) => self.view()?.pieces().edge_owner(edge),
            Place::Hex(_) => None,
        }
    }

    /// A hex, or the land at a corner, as a player would point it out.
    pub(super) fn land_at(&self, place: Place) -> Option<Word> {
        let board = self.view()?.board();
        let land = |hex: Hex| Some((board.terrain(hex).filter(|terrain| terrain.is_land())?, board.number(hex)));
        match place {
            Place::Hex(hex) => Some(Word::Hexes(vec![land(hex)?])),
            Place::Corner(corner) => {
                let mut hexes: Vec<_> = corner.hexes().into_iter().filter_map(land).collect();
                // Two without numbers read as one said twice.
                hexes.dedup_by(|one, other| one == other && one.1 == 0);
                (!hexes.is_empty()).then_some(Word::Corner(hexes))
            }
            Place::Edge(_) => None,
        }
    }
}

fn whole(sight: &Sight) -> Option<Event> {
    match *sight {
        Sight::Whole(event) => Some(event),
        _ => None,
    }
}
