//! Games to test with, and a forger's tools.

use std::sync::LazyLock;

use hexhall_bots::Bot;
use hexhall_proto::json;
use hexhall_proto::v1::{self as pb, Export, Mover, Record};
use hexhall_rules::Viewer;
use hexhall_rules::action::BuyDevelopmentCard;
use hexhall_table::{Command, Decided, Link, Order, Seed, Table};
use prost::Message;
use serde_json::json;
use time::{Duration, OffsetDateTime};
use uuid::Uuid;

use crate::signer::from_hex;
use crate::{Signer, Trust, export};

pub(super) const ANN: Uuid = Uuid::from_u128(0xa);
pub(super) const BO: Uuid = Uuid::from_u128(0xb);

/// One finished game, shared by the tests that need no other.
pub(super) static GAME: LazyLock<Export> = LazyLock::new(|| Played::to_the_end("base", 3, 1, 1).export(&server()));

pub(super) fn server() -> Signer {
    Signer::new([1; 32])
}

pub(super) fn trusting(signer: &Signer) -> Trust {
    let mut trust = Trust::default();
    trust.add_keys(hex::encode(signer.public_key()).as_bytes()).unwrap();
    trust
}

/// A game of Ann, Bo and bots, with a clock that Ann and Bo sometimes let run out.
pub(super) struct Played {
    pub(super) table: Table,
    log: Vec<(Vec<u8>, Link)>,
    choices: u64,
}

impl Played {
    /// `seed` decides the draws, and `choices` what the players do.
    pub(super) fn start(ruleset: &str, players: usize, seed: u8, choices: u64) -> Self {
        let mut occupants = vec![json!({"playerId": ANN.to_string(), "entropy": "Ann's"})];
        occupants.resize(players - 1, json!({"bot": "medium"}));
        let terms = json!({"clock": {"decisionSeconds": 60}});
        let create = json!({"ruleset": ruleset, "players": players, "occupants": occupants, "terms": terms});
        let order =
            Order::by_player(ANN, Command::Create(json::from_value(&create).unwrap()), OffsetDateTime::UNIX_EPOCH);
        let Decided { table, body, .. } = Table::create(Uuid::max(), Seed::new([seed; 32]), &order, &[]).unwrap();
        let mut game = Self { log: vec![(body, table.link())], table, choices };
        let join = pb::JoinCommand { entropy: "Bö's \u{1}\"{\\".into(), ..pb::JoinCommand::default() };
        game.submit(&Order::by_player(BO, Command::Join(join), OffsetDateTime::UNIX_EPOCH));
        game
    }

    pub(super) fn to_the_end(ruleset: &str, players: usize, seed: u8, choices: u64) -> Self {
        let mut game = Self::start(ruleset, players, seed, choices);
        while !game.table.is_over() {
            game.step();
        }
        game
    }

    pub(super) fn step(&mut self) {
        let (table, now) = (&self.table, self.table.update_time() + Duration::SECOND);
        let (due, duty) = table.next_duty().unwrap();
        let state = table.state().unwrap();
        let seats = state.rules().seats().into_iter().zip(table.chairs());
        let mut people = seats.filter(|(seat, _)| state.view(Viewer::Seat(*seat)).has_move());
        let person = people.find_map(|(seat, chair)| Some((seat, chair.player().filter(|_| !chair.has_left())?)));
        let whim = self.choices + u64::from(table.version());
        let dawdles = whim.is_multiple_of(17) && !state.in_setup();
        let order = match person.filter(|_| due > now && !dawdles) {
            Some((seat, player)) => {
                // Whatever the bots like, the game must have development cards to forge.
                let view = state.view(Viewer::Seat(seat));
                let buy = Some(BuyDevelopmentCard.into()).filter(|buy| whim.is_multiple_of(2) && view.allows(buy));
                let action = buy.or_else(|| Bot::Medium.choose(&view, whim));
                let action = action.as_ref().map(hexhall_wire::action_to);
                let made =
                    pb::MoveCommand { seat: seat.index() as i32, action, mover: Mover::Player.into(), outcome: None };
                Order::by_player(player, Command::Move(made), now)
            }
            None => {
                Order::by_server(table.command_for(duty, |view, seed| Bot::Medium.choose(view, seed)).unwrap(), due)
            }
        };
        self.submit(&order);
    }

    pub(super) fn submit(&mut self, order: &Order) {
        let Decided { table, body, .. } = self.table.decide(order).unwrap().unwrap();
        self.log.push((body, table.link()));
        self.table = table;
    }

    pub(super) fn records(&self) -> Vec<Record> {
        self.log.iter().map(|(body, _)| Record::decode(body.as_slice()).unwrap()).collect()
    }

    pub(super) fn last_record(&self) -> Record {
        Record::decode(self.log.last().unwrap().0.as_slice()).unwrap()
    }

    pub(super) fn export(&self, signer: &Signer) -> Export {
        let name = |player| if player == ANN { "Änn 🎲".to_owned() } else { "Bo".to_owned() };
        let names = self.table.chairs().iter().map(|chair| chair.player().map(name).unwrap_or_default());
        export(&self.table, self.log.clone(), names, signer).unwrap()
    }
}

pub(super) fn seed_of(export: &Export) -> Seed {
    Seed::new(from_hex(&export.seed).unwrap())
}

/// Makes the bytes say what the readable records say.
pub(super) fn encode_again(export: &mut Export) {
    for exported in &mut export.records {
        exported.body = exported.record.as_ref().unwrap().encode_to_vec();
    }
}

/// Builds a chain over the bytes, as anyone can who has the revealed seed.
pub(super) fn chain_again(export: &mut Export) -> Link {
    let seed = seed_of(export);
    export.records.iter_mut().fold(Link::default(), |previous, exported| {
        let link = seed.link(&previous, &exported.body);
        exported.link = hex::encode(link);
        link
    })
}
