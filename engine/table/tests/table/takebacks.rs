//! A takeback restores what was, tells nobody anything, and can be decided again from the log.

use hexhall_bots::Bot;
use hexhall_proto::v1::{self as pb, CreateCommand};
use hexhall_rules::{Ruleset, Seat, State, Viewer};
use hexhall_table::{Audience, Command, Order, Table, standing_records};
use serde_json::json;

use crate::sitting::{Sitting, casual, person, ranked};

fn with_takebacks(mut command: CreateCommand) -> CreateCommand {
    command.terms.as_mut().unwrap().takebacks = Some(true);
    command
}

fn offered(sitting: &Sitting, seat: usize) -> Option<i32> {
    sitting.table.game(Audience::Player(person(seat))).you.unwrap().takeback_version
}

fn take_back(sitting: &mut Sitting, seat: usize, version: i32) -> Result<(), &'static str> {
    sitting.by(seat, Command::TakeBack(pb::TakeBackCommand { version }))
}

/// A view without what every record changes.
fn timeless(table: &Table, audience: Audience) -> pb::Game {
    let mut game = table.game(audience);
    game.decisions.iter_mut().for_each(|decision| decision.id = 0);
    game.you.iter_mut().for_each(|you| (you.decision_id, you.takeback_version) = (you.decision_id.map(|_| 0), None));
    pb::Game { version: 0, link: String::new(), ..game }
}

/// Whether a move's record shows chance, a card, or another seat's goods.
fn shows_something(record: &pb::Record, seat: i32) -> bool {
    record.events.iter().any(|event| match event.kind.as_ref().unwrap() {
        pb::event::Kind::Bookkeeping(note) => note.starts_with("draw"),
        pb::event::Kind::DeckCardMoved(_) => true,
        pb::event::Kind::CardsMoved(moved) => [moved.from, moved.to].into_iter().flatten().any(|other| other != seat),
        _ => false,
    })
}

#[test]
fn in_every_ruleset_a_takeback_restores_each_view_and_tells_nothing_new() {
    for (ruleset, seed) in Ruleset::all().iter().zip(1..) {
        let command = CreateCommand { ruleset: ruleset.id().into(), ..with_takebacks(casual(4)) };
        let (mut sitting, mut taken) = (Sitting::open(command, None, seed).unwrap(), 0);
        for step in 0..160_u64 {
            let before = sitting.table.clone();
            let Some(seat) = before.state().unwrap().awaited().into_iter().next() else { break };
            let action = Bot::Random.choose(&before.state().unwrap().view(Viewer::Seat(seat)), step).unwrap();
            sitting.make(seat.index(), hexhall_wire::action_to(&action)).unwrap();
            let Some(version) = offered(&sitting, seat.index()) else { continue };
            assert!(!shows_something(&sitting.log.last().unwrap().record, seat.index() as i32), "{action:?}");
            if step % 3 > 0 {
                continue;
            }
            take_back(&mut sitting, seat.index(), version).unwrap();
            taken += 1;
            let seats = (0..4).filter_map(Seat::new).map(Audience::Seat);
            for audience in seats.chain([Audience::Spectator, Audience::OpenHands]) {
                assert_eq!(timeless(&sitting.table, audience), timeless(&before, audience), "{}", ruleset.id());
                assert_eq!(sitting.table.events(audience), sitting.table.events(Audience::Spectator));
            }
            assert!(sitting.table.state().unwrap().decision_id(seat) > before.state().unwrap().decision_id(seat));
        }
        assert!(taken > 0, "{}", ruleset.id());
        assert_follows_from_its_log(&sitting);
    }
}

fn assert_follows_from_its_log(sitting: &Sitting) {
    let mut folded: Option<Table> = None;
    for live in &sitting.log {
        if let Some(table) = &folded {
            assert!(table.decide(&Order::of(&live.record).unwrap()).unwrap().unwrap().body == live.body);
        }
        folded = Some(Table::fold(folded, Some(sitting.seed), &live.body, live.table.link()).unwrap().0);
    }
    let last = sitting.table.state().unwrap();
    assert!(folded.unwrap().state() == Some(last));

    let records: Vec<_> = sitting.log.iter().map(|live| live.record.clone()).collect();
    let mut plain = State::new(last.rules().clone());
    let events = standing_records(&records).flat_map(|record| &record.events);
    events.filter_map(|event| hexhall_wire::event_from(event).ok()).for_each(|event| plain.apply(&event));
    let [plain, last] = [&plain, last].map(|state| state.view(Viewer::Omniscient));
    assert!(plain.pieces() == last.pieces() && plain.turn() == last.turn());
}

#[test]
fn a_takeback_crosses_neither_a_roll_nor_anothers_move() {
    let mut sitting = Sitting::new(with_takebacks(casual(4)));
    sitting.step(&[0]);
    sitting.step(&[0]);
    assert_eq!(take_back(&mut sitting, 1, 3), Err("NO_TAKEBACK"));
    assert_eq!(take_back(&mut sitting, 0, 2), Err("STALE_VERSION"));
    assert_eq!([take_back(&mut sitting, 0, 3), take_back(&mut sitting, 0, 2)], [Ok(()), Ok(())]);
    assert_eq!(offered(&sitting, 0), None);

    (0..3).for_each(|_| sitting.step(&[0, 1]));
    assert_eq!((offered(&sitting, 0), offered(&sitting, 1)), (None, Some(8)));
    let mut sitting = sitting.after_setup();
    sitting.act(0, json!({"roll": {}})).unwrap();
    let version = sitting.table.version() as i32;
    assert_eq!(take_back(&mut sitting, 0, version), Err("NO_TAKEBACK"));
}

#[test]
fn takebacks_are_a_casual_games_option_and_have_a_limit() {
    assert_eq!(Sitting::open(with_takebacks(ranked()), None, 0).err().unwrap().reason(), "INVALID_FIELD");
    let mut without = Sitting::new(casual(4));
    without.step(&[0]);
    assert_eq!(take_back(&mut without, 0, 2), Err("NO_TAKEBACK"));

    let mut sitting = Sitting::new(with_takebacks(casual(4)));
    let outcomes = (1..=31).map(|nth| {
        sitting.step(&[0]);
        take_back(&mut sitting, 0, 2 * nth).is_ok()
    });
    assert_eq!(outcomes.filter(|&worked| worked).count(), 30);
}
