use super::*;
use crate::chance::FirstOfEach;
use crate::{Event, Ruleset, Sandbox, Value, Viewer};

fn base() -> Rules {
    Rules::new("base".parse().unwrap(), 4, &[]).unwrap()
}

fn started(rules: Rules) -> (State, Vec<Event>) {
    let (mut state, mut log) = (State::new(Arc::new(rules)), Vec::new());
    state.start(&mut FirstOfEach, &mut log);
    (state, log)
}

/// Folds a log whose notes have been stored as text.
fn folded(rules: Rules, log: &[Event]) -> State {
    let mut state = State::new(Arc::new(rules));
    for event in log {
        match event {
            Event::Noted(note) => state.apply(&Event::Noted(note.to_string().parse().unwrap())),
            fact => state.apply(fact),
        }
    }
    state
}

/// As if a later release had corrected three counts.
fn corrected() -> Rules {
    let mut rules = base();
    (rules.bank[Good::Ore], rules.decks[Card::Knight], rules.decks[Card::Monopoly]) = (21, 15, 0);
    rules.pinned = Supply::pinned(&rules);
    rules
}

#[test]
fn correcting_a_count_leaves_a_stored_game_as_it_was() {
    let (stored, log) = started(base());
    assert_eq!(folded(corrected(), &log), stored);
}

#[test]
fn a_game_with_corrected_counts_has_them_in_its_log() {
    let (mut sandbox, mut staged) = (State::new(Arc::new(corrected())), Vec::new());
    sandbox.stage(&Sandbox::default(), &mut FirstOfEach, &mut staged).unwrap();
    for (game, log) in [started(corrected()), (sandbox, staged)] {
        assert_eq!((game.bank, game.decks.undrawn), (corrected().bank, corrected().decks));
        assert_eq!(folded(base(), &log), game);
    }
}

#[test]
fn the_pinned_counts_are_those_of_the_first_revision() {
    let options = [("spice", 1), ("spiceSupply", 7), ("tokenSupply", 33)]
        .map(|(key, value)| (key.to_owned(), if key == "spice" { Value::Flag(true) } else { Value::Number(value) }));
    for ruleset in Ruleset::all() {
        let tables = ruleset.players().flat_map(|players| [(players, &[][..]), (players, &options)]);
        for rules in tables.filter_map(|(players, options)| Rules::new(ruleset, players, options).ok()) {
            let is_listed = rules.pinned != Supply::default();
            assert!(!is_listed || rules.pinned == Supply { bank: rules.bank, decks: rules.decks }, "{rules:?}");
        }
    }
}

#[test]
fn clones_share_the_board_until_one_changes_it() {
    let (game, _) = started(base());
    let (mut clone, hex) = (game.clone(), "0,0".parse().unwrap());
    let action = game.view(Viewer::Seat(Seat::FIRST)).legal_actions()[0];
    clone.play_unrecorded(game.check(Seat::FIRST, &action).unwrap(), &mut FirstOfEach);
    assert!(Arc::ptr_eq(&clone.board, &game.board));

    clone.apply(&Event::HexLaid { hex, terrain: crate::Terrain::Sea, number: 0 });
    assert!(game.board.land().contains(hex) && !clone.board.land().contains(hex));
}

#[test]
fn a_state_is_a_quarter_smaller_than_the_first_releases_7072_bytes() {
    assert!(size_of::<State>() <= 7072 * 3 / 4, "{}", size_of::<State>());
}

#[test]
fn a_hook_takes_any_number_of_functions() {
    let mut rules = base();
    for _ in 0..20 {
        rules.hooks.point_bonuses.push((crate::Tally::Defender.into(), |_, _| 1));
    }
    assert_eq!(started(rules).0.points(Seat::FIRST), 20);
}
