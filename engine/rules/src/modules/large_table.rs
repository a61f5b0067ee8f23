//! Five and six players (B70 to B82, K87 to K90). It changes nothing at a smaller table.

use super::base::island::{self, Print};
use crate::action::Verb;
use crate::agenda::AskKind;
use crate::catalog::Primer;
use crate::grid::hexes;
use crate::rules::Module;
use crate::{Card, Good, Goods, OptionSpec, Rules, RulesError, Seat, State, TurnKind};

const PAIRED_PLAYERS: OptionSpec = OptionSpec::flag(
    "pairedPlayers",
    false,
    "With five or six players, a second player acts in each turn, in place of the special build phase.",
);

pub(crate) static MODULE: Module = Module {
    options: &[PAIRED_PLAYERS],
    install: |rules| {
        if rules.players() >= 5 {
            island::choose(rules, &LARGE)?;
        }
        install(rules)
    },
};

/// For a scenario that brings its own larger map (S79).
pub(crate) static ON_ANY_MAP: Module = Module { options: &[PAIRED_PLAYERS], install };

static LARGE: Print = Print {
    beginner: &[
        (-3, 0, "      H10 P6  D"),
        (-2, -1, "    H6  G2  M9  H11"),
        (-1, -2, "  F3  M11 F5  G10 P4"),
        (0, -3, "D   P5  G4  M6  P3  G8"),
        (1, -3, "  F12 M10 P2  H4  F11"),
        (2, -3, "    F8  G3  F9  G5"),
        (3, -3, "      H9  P12 M8"),
    ],
    harbors: "0,-3,NW 3:1; 1,-3,NE wool; 2,-2,NE 3:1; 3,0,W 3:1; 1,2,NW brick; 0,3,W wool; -2,4,NW lumber; \
              -4,4,NE 3:1; -3,2,W grain; -4,1,NE 3:1; -2,-1,W ore",
    beginner_harbors: None,
    letters: &[2, 5, 4, 6, 3, 9, 8, 11, 11, 10, 6, 3, 8, 4, 8, 10, 11, 12, 10, 5, 4, 9, 5, 9, 12, 3, 2, 6],
    spiral: &hexes([
        (2, -3),
        (1, -3),
        (0, -3),
        (-1, -2),
        (-2, -1),
        (-3, 0),
        (-3, 1),
        (-3, 2),
        (-3, 3),
        (-2, 3),
        (-1, 3),
        (0, 2),
        (1, 1),
        (2, 0),
        (2, -1),
        (2, -2),
        (1, -2),
        (0, -2),
        (-1, -1),
        (-2, 0),
        (-2, 1),
        (-2, 2),
        (-1, 2),
        (0, 1),
        (1, 0),
        (1, -1),
        (0, -1),
        (-1, 0),
        (-1, 1),
        (0, 0),
    ]),
    starts: 1,
    pieces: &[
        ["-2,-1,N", "-2,-1,NE", "-2,1,N", "-2,1,NW"],
        ["2,-1,N", "2,-1,NW", "0,0,N", "1,-1,W"],
        ["-3,2,S", "-3,3,NW", "-1,1,N", "-1,1,NW"],
        ["2,0,S", "1,1,NE", "0,1,N", "1,0,W"],
        ["1,-4,S", "1,-3,W", "-1,0,N", "0,-1,W"],
        ["0,2,S", "-1,3,NE", "-1,2,N", "-1,2,NE"],
    ],
};

fn install(rules: &mut Rules) -> Result<(), RulesError> {
    let paired = rules.options.is_on(&PAIRED_PLAYERS);
    if rules.players() < 5 {
        return if paired { Err(RulesError::Conflict("pairedPlayers needs five or six players")) } else { Ok(()) };
    }
    if rules.course.setup.is_empty() {
        // The preset pieces of a sixth colour stay as obstacles.
        rules.colors = (0..Seat::MOST).filter_map(Seat::new).collect();
    }
    rules.bank += (Goods::each(5, Good::RESOURCES) + Goods::each(6, Good::COMMODITIES)).only(rules.bank.kinds());
    for (card, more) in [(Card::Knight, 6), (Card::RoadBuilding, 1), (Card::YearOfPlenty, 1), (Card::Monopoly, 1)] {
        if rules.decks[card] > 0 {
            rules.decks[card] += more;
        }
    }
    if paired {
        rules.course.next_turn = next_of_pair;
        rules.allow(AskKind::PairedAct, rules.answers[AskKind::Act] - rules.answers[AskKind::Bargain]);
    } else {
        rules.course.next_turn = next_with_slots;
        rules.allow(AskKind::SpecialBuild, [Verb::Pass]);
    }
    rules.hooks.primers.push(&PRIMER);
    Ok(())
}

static PRIMER: Primer = Primer::new("large_table", |rules, catalog| {
    catalog.guide(&["large_table"]);
    catalog.entry(if rules.options.is_on(&PAIRED_PLAYERS) { TurnKind::Paired } else { TurnKind::SpecialBuild });
});

fn next_with_slots(state: &State) -> (Seat, TurnKind) {
    let (turn, players) = (state.turn, state.rules.players());
    match turn.active.left(1, players) {
        seat if seat == turn.roller => (seat.left(1, players), TurnKind::Regular),
        seat => (seat, TurnKind::SpecialBuild),
    }
}

fn next_of_pair(state: &State) -> (Seat, TurnKind) {
    let (turn, players) = (state.turn, state.rules.players());
    match turn.kind {
        TurnKind::Regular => (turn.roller.left(3, players), TurnKind::Paired),
        _ => (turn.roller.left(1, players), TurnKind::Regular),
    }
}
