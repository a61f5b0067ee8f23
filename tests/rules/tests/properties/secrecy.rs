use std::collections::HashMap;

use hexhall_bots::Luck;
use hexhall_proto::v1 as pb;
use hexhall_rules::{Action, Card, Cause, Event, Good, Seat, Sight, State, Viewer, Zone, redact};

use crate::arbitrary::text;
use crate::legality::strays;
use crate::tables::for_every_table;

#[test]
fn b68_states_that_differ_only_in_secrets_give_the_same_views_errors_and_updates() {
    let (mut unlike_twins, mut shared_moves) = (0, 0);
    for_every_table(6, |playout| {
        while let Some((mover, action)) = playout.choose() {
            if playout.is_worth_a_look(mover, &action) {
                let (state, luck) = (&playout.state, &mut playout.luck);
                let anyone = Seat::new(luck.below(state.rules().players() as u32) as usize).unwrap();
                let viewer = luck.pick(&[Viewer::Seat(mover), Viewer::Seat(anyone), Viewer::Spectator]).unwrap();
                let twin = checked_twin(state, viewer, luck);
                unlike_twins += u32::from(twin != *state);
                if twin.check(mover, &action).is_ok() {
                    shared_moves += 1;
                    check_updates([state, &twin], viewer, (mover, &action), luck);
                }
            }
            playout.play(mover, action);
        }
        playout.state.stop(&mut Vec::new());
        checked_twin(&playout.state, Viewer::Seat(Seat::FIRST), &mut playout.luck);
    });
    assert!(unlike_twins > 0 && shared_moves > 0, "no sample differed from its state, or none allowed a move");
}

/// A state with the viewer's unknowns dealt anew, which the viewer must not be able to tell apart.
fn checked_twin(state: &State, viewer: Viewer, luck: &mut Luck) -> State {
    let sample = |state: &State, mut luck: Luck| state.view(viewer).sample(&mut |bound| luck.below(bound));
    let twin = sample(state, Luck::new(luck.below(u32::MAX).into()));
    assert_eq!(message(state, viewer), message(&twin, viewer), "the views of {viewer:?} differ");
    assert!(sample(state, luck.clone()) == sample(&twin, luck.clone()), "a sample depends on more than the view");

    if let Viewer::Seat(seat) = viewer {
        assert_eq!(state.view(viewer).fallback(), twin.view(viewer).fallback());
        for action in strays(&HashMap::new(), luck) {
            assert_eq!(state.check(seat, &action).err(), twin.check(seat, &action).err(), "{}", text(&action));
        }
    }
    twin
}

fn message(state: &State, viewer: Viewer) -> pb::Game {
    let mut game = pb::Game::default();
    hexhall_wire::fill_game(&state.view(viewer), &mut game);
    game.board = Some(hexhall_wire::board(&state.view(viewer)));
    game
}

/// After the same move with the same luck, what the viewer is sent may first differ only at a revelation.
fn check_updates(states: [&State; 2], viewer: Viewer, (mover, action): (Seat, &Action), luck: &Luck) {
    let [(one, seen), (other, twin_seen)] = states.map(|state| {
        let (mut after, mut events) = (state.clone(), Vec::new());
        after.play(state.check(mover, action).unwrap(), &mut luck.clone(), &mut events);
        let sights: Vec<_> = events.iter().filter_map(|event| Some(redact(event, viewer)?.sight())).collect();
        (after, sights)
    });
    if shown(states[0], &one, viewer, action) != shown(states[1], &other, viewer, action) {
        return;
    }
    let shared = seen.iter().zip(&twin_seen).take_while(|(sight, twin_sight)| sight == twin_sight).count();
    let parting = [seen.get(shared), twin_seen.get(shared)];
    if parting == [None, None] {
        let public = |state: &State| {
            let view = state.view(viewer);
            (hexhall_wire::decisions(&view), view.legal_actions(), view.choices())
        };
        assert_eq!(public(&one), public(&other), "{} tells {viewer:?} a secret by what it asks", text(action));
    } else {
        let revealed = parting.into_iter().flatten().any(|sight| is_revelation(sight, viewer));
        assert!(revealed, "{} tells {viewer:?} a secret: {parting:?}", text(action));
    }
}

/// What a move shows of the hands without turning up a card: those that the viewer may now look into,
/// and whether a victim has the commodity (K81) or the two resources (TK4) that the move calls for.
fn shown(before: &State, after: &State, viewer: Viewer, action: &Action) -> impl PartialEq {
    let look = |seat| {
        let view = after.view(viewer);
        (view.hand(seat), Card::ALL.iter().map(|&card| view.held(seat, card)).collect::<Vec<_>>())
    };
    let is_looking = |mover| after.view(viewer).decision(mover).and_then(|decision| decision.ask.other_seat());
    let looked_at = after.view(viewer).seat().and_then(is_looking).map(look);
    let count = |seat, kinds| before.view(Viewer::Omniscient).hand(seat).unwrap().only(kinds).total();
    let counted = match action {
        Action::OfferAtHarbor(offer) => count(offer.victim, Good::COMMODITIES).min(1),
        Action::ForceTrade(trade) if !trade.commodities => {
            let opponent = before.rules().seats().without(before.view(viewer).turn().active).first().unwrap();
            count(opponent, Good::RESOURCES).min(2)
        }
        _ => 0,
    };
    (looked_at, counted)
}

/// Whether the rules turn a hidden card face up for the viewer.
fn is_revelation(sight: &Sight, viewer: Viewer) -> bool {
    let is_viewer = |seat: Option<Seat>| seat.map(Viewer::Seat) == Some(viewer);
    match *sight {
        Sight::Whole(Event::GoodsMoved { to, cause: Cause::Theft, .. }) => is_viewer(to),
        Sight::Whole(Event::GoodsMoved { from, .. }) => from.is_some() && !is_viewer(from),
        Sight::Whole(Event::CardMoved { to: Zone::Hand(seat), .. }) => is_viewer(Some(seat)),
        Sight::Whole(Event::CardMoved { to: Zone::FaceUp(_), .. }) => true,
        _ => false,
    }
}
