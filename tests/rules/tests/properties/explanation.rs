//! Points by source, previews and the reasons for what is unavailable are true, and tell no secret.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use hexhall_bots::Luck;
use hexhall_proto::v1 as pb;
use hexhall_rules::action::Verb;
use hexhall_rules::catalog::{Preview, Topic};
use hexhall_rules::{Action, Berth, Card, Choice, Event, Goods, Seat, Spot, State, Viewer};

use crate::arbitrary::text;
use crate::legality::strays;
use crate::tables::for_every_table;

#[test]
fn the_sources_of_points_add_up_for_every_viewer() {
    let mut seen = BTreeSet::new();
    for_every_table(10, |playout| {
        let sum = |parts: &[(Topic, i32)]| parts.iter().map(|&(_, points)| points).sum::<i32>();
        while playout.advance() {
            for seat in playout.state.rules().seats() {
                let (own, public) = (playout.state.view(Viewer::Seat(seat)), playout.state.view(Viewer::Spectator));
                let parts = own.point_sources(seat);
                assert_eq!(sum(&parts), playout.state.points(seat));
                assert_eq!(sum(&public.point_sources(seat)), public.public_points(seat));
                assert_eq!(own.public_point_sources(seat), public.point_sources(seat));
                seen.extend(parts.into_iter().map(|(source, _)| source.sort()));
            }
        }
        let mut game = pb::Game::default();
        hexhall_wire::fill_game(&playout.state.view(Viewer::Seat(Seat::FIRST)), &mut game);
        let (seats, you) = (game.seats.into_iter(), game.you.unwrap());
        for (points, parts) in
            seats.map(|seat| (seat.points, seat.point_sources)).chain([(you.points, you.point_sources)])
        {
            assert_eq!(points, parts.iter().map(|part| part.points).sum::<i32>());
        }
    });
    assert!(seen.contains("piece") && seen.len() > 1, "points came only from {seen:?}");
}

/// A state that the seat cannot tell from this one.
fn twin(state: &State, seat: Seat, luck: &mut Luck) -> State {
    state.view(Viewer::Seat(seat)).sample(&mut |bound| luck.below(bound))
}

#[test]
fn a_preview_is_what_the_move_then_does_whatever_is_hidden_and_whatever_is_drawn() {
    let mut previews = HashMap::<bool, u32>::new();
    for_every_table(11, |playout| {
        while let Some((seat, action)) = playout.choose() {
            if playout.is_worth_a_look(seat, &action) {
                let (state, luck) = (&playout.state, &mut playout.luck);
                let (preview, twin) = (state.preview(seat, &action).unwrap(), twin(state, seat, luck));
                assert_eq!(twin.preview(seat, &action).as_ref(), Ok(&preview), "{} tells a secret", text(&action));
                for state in [state, &twin] {
                    check_preview(state, (seat, &action), &preview, luck);
                }
                *previews.entry(preview.is_uncertain).or_default() += 1;
            }
            playout.play(seat, action);
        }
    });
    assert!(previews[&false] > previews[&true], "too few previews are certain: {previews:?}");
}

/// A certain preview is the whole move, and an uncertain one is how it begins.
fn check_preview(before: &State, (seat, action): (Seat, &Action), preview: &Preview, luck: &mut Luck) {
    let (mut after, mut events) = (before.clone(), Vec::new());
    after.play(before.check(seat, action).unwrap(), luck, &mut events);
    let mut so_far = before.clone();
    let mut steps = events.iter().map(|event| {
        so_far.apply(event);
        agrees(preview, before, &so_far, seat)
    });
    let is_true = if preview.is_uncertain {
        agrees(preview, before, before, seat) || steps.any(|agrees| agrees)
    } else {
        agrees(preview, before, &after, seat)
    };
    assert!(is_true, "{} does not do {preview:?}, but {events:?}", text(action));

    for &(lost, count) in preview.loses.iter().filter(|(lost, _)| lost.sort() != "card") {
        let gone: u16 = events.iter().map(|event| leaving(event, seat, lost.id())).sum();
        assert!(gone >= count, "{} does not lose {count} of {lost}", text(action));
    }
}

/// How many pieces or tiles of this name an event takes out of play.
fn leaving(event: &Event, seat: Seat, name: &str) -> u16 {
    match *event {
        Event::PieceRemoved { piece, owner, .. } => (owner == Some(seat) && piece.name() == name).into(),
        Event::CargoMoved { cargo, to: Berth::Stock, .. } => (cargo.name() == name).into(),
        Event::ShipSailed { to: None, .. } => (name == "ship").into(),
        Event::TilesMoved { to: Spot::Bag, tiles, .. } => name.parse().map_or(0, |color| tiles[color]),
        _ => 0,
    }
}

fn agrees(preview: &Preview, before: &State, after: &State, seat: Seat) -> bool {
    let (before, after) = (before.view(Viewer::Seat(seat)), after.view(Viewer::Seat(seat)));
    let [had, has]: [Goods; 2] = [before, after].map(|view| view.hand(seat).unwrap() + view.tokens(seat));
    let mut points: BTreeMap<Topic, i32> = before.point_sources(seat).into_iter().collect();
    preview.points.iter().for_each(|&(source, change)| *points.entry(source).or_default() += change);
    points.retain(|_, points| *points != 0);
    let loses_card = |&card: &Card| {
        let fewer = before.held(seat, card).unwrap().saturating_sub(after.held(seat, card).unwrap())
            + before.face_up(seat, card).saturating_sub(after.face_up(seat, card));
        let foretold = preview.loses.iter().find(|&&(lost, _)| lost == card.into());
        u16::from(fewer) == foretold.map_or(0, |&(_, count)| count)
    };
    (had - has, has - had) == (preview.pays, preview.gains)
        && points == after.point_sources(seat).into_iter().collect()
        && Card::ALL.iter().all(loses_card)
}

#[test]
fn what_is_unavailable_has_the_reason_that_sending_it_gets_and_tells_no_secret() {
    let mut examples = 0;
    for_every_table(12, |playout| {
        while let Some((mover, action)) = playout.choose() {
            if playout.is_worth_a_look(mover, &action) {
                let (state, luck) = (&playout.state, &mut playout.luck);
                let anyone = Seat::new(luck.below(state.rules().players() as u32) as usize).unwrap();
                let seat = if luck.below(4) == 0 { anyone } else { mover };
                let unavailable = state.view(Viewer::Seat(seat)).unavailable();
                assert_eq!(unavailable, twin(state, seat, luck).view(Viewer::Seat(seat)).unavailable());
                check_unavailable(state, seat, luck);
                examples += unavailable.iter().filter(|entry| entry.example.is_some()).count();
            }
            playout.play(mover, action);
        }
    });
    assert!(examples > 0, "no reason needed an example");
}

fn check_unavailable(state: &State, seat: Seat, luck: &mut Luck) {
    let view = state.view(Viewer::Seat(seat));
    let (unavailable, legal, strays) = (view.unavailable(), view.legal_actions(), strays(&HashMap::new(), luck));
    let chosen = view.choices().into_iter().map(|choice| match choice {
        Choice::Goods { verb, .. } => verb,
        _ => Verb::OfferTrade,
    });
    let open: BTreeSet<Verb> = legal.iter().map(Action::verb).chain(chosen).collect();
    let closed = Verb::ALL.iter().copied().filter(|&verb| state.rules().has(verb) && !open.contains(&verb));
    let explained: Vec<Verb> =
        unavailable.iter().filter(|entry| entry.form.is_none()).map(|entry| entry.verb).collect();
    assert_eq!(explained, closed.collect::<Vec<_>>(), "a module's primer must have an attempt at each");

    for entry in unavailable {
        // An example is sent as a client would send it. Without one, any form must do.
        let sent = entry.example.map(|example| hexhall_wire::action_from(&hexhall_wire::action_to(&example)).unwrap());
        let sent = sent.or_else(|| strays.iter().copied().find(|stray| stray.verb() == entry.verb));
        let sent = sent.unwrap_or_else(|| panic!("no form of {} can be made up", entry.verb));
        assert_eq!((sent.verb(), state.check(seat, &sent).err()), (entry.verb, Some(entry.refusal)), "{}", text(&sent));
        if let Some((field, value)) = entry.form {
            let has_form = |action: &Action| text(action).contains(&format!(r#""{field}":"{value}""#));
            let mut alike = legal.iter().filter(|action| action.verb() == entry.verb);
            assert!(has_form(&sent) && !alike.any(has_form), "{field} {value} of {}", entry.verb);
        }
    }
}
