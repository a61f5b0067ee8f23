//! One version for all its readers. What is public is rendered and encoded once, and only the
//! secrets for each reader. A property test holds the result to [`Table::update`] and [`Table::game`].

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use hexhall_proto::encoded::put_field;
use hexhall_proto::{Error, descriptors, json, v1 as pb};
use hexhall_rules::Viewer;
use hexhall_words::Language;
use prost::Message;
use prost::bytes::Bytes;
use uuid::Uuid;

use crate::{Audience, Table};

// The numbers of the fields that are put in by hand.
const EVENTS: u32 = 2;
const UPDATE_YOU: u32 = 9;
const UPDATE_GAME: u32 = 10;
const UPDATE_CHANGES: u32 = 11;
const GAME_SEATS: u32 = 6;
const REPLY_GAME: u32 = 3;

/// How much of the view a reader gets with each update.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Only `you` and the decisions.
    Decisions,
    /// All of it.
    Game,
    /// All of it once, and then what has changed.
    Changes,
}

/// One reader of a game's updates.
pub struct Reader {
    /// As whom they read.
    pub audience: Audience,
    /// What they asked for.
    pub detail: Detail,
    /// Whether they asked why moves are unavailable.
    pub explain: bool,
    /// The view that they hold, to which the next changes apply.
    pub held: Option<Bytes>,
}

/// What has been rendered so far of one version in one language. Each call takes that version's table.
pub struct Edition {
    language: Language,
    /// The parts of an update that all readers get, and those that the view has too.
    heading: OnceLock<[Vec<u8>; 2]>,
    story: OnceLock<Vec<u8>>,
    scene: OnceLock<Scene>,
    spectators_view: OnceLock<Bytes>,
    /// The changes to that, after the view that they lead from.
    spectators_changes: OnceLock<(Bytes, Vec<u8>)>,
}

/// The public view.
struct Scene {
    seats: Vec<Vec<u8>>,
    rest: Vec<u8>,
}

impl Edition {
    /// One of which nothing is rendered yet.
    pub fn new(language: Language) -> Self {
        let (heading, story, scene, spectators_view, spectators_changes) = Default::default();
        Self { language, heading, story, scene, spectators_view, spectators_changes }
    }

    /// Whether a view can be made without [`name_players`](Self::name_players).
    pub fn has_names(&self) -> bool {
        self.scene.get().is_some()
    }

    /// Gives the view its players' names, which the log does not hold.
    pub fn name_players(&self, table: &Table, names: &HashMap<Uuid, pb::Player>) {
        self.scene(table, names);
    }

    /// The encoded `Update` for a reader.
    pub fn update(&self, table: &Table, reader: &mut Reader) -> Result<Vec<u8>, Error> {
        let Reader { audience, detail, explain, .. } = *reader;
        let [heading, decisions] = self.heading(table);
        let mut out = [heading, &*self.story(table, audience)].concat();
        if detail != Detail::Changes {
            out.extend_from_slice(decisions);
            if let Some(you) = self.you(table, audience, explain && detail == Detail::Decisions) {
                prost::encoding::message::encode(UPDATE_YOU, &you, &mut out);
            }
        }
        if detail != Detail::Decisions {
            let view = self.view(table, audience, explain);
            match &reader.held {
                Some(held) => out.extend_from_slice(&self.changes(held, &view)?),
                None => put_field(&mut out, UPDATE_GAME, &[&view]),
            }
            reader.held = (detail == Detail::Changes).then_some(view);
        }
        Ok(out)
    }

    /// The encoded `SubmitActionResponse` for the mover.
    pub fn reply(&self, table: &Table, audience: Audience, with_game: bool, explain: bool) -> Vec<u8> {
        let mut out = pb::SubmitActionResponse { version: table.version as i32, ..Default::default() }.encode_to_vec();
        out.extend_from_slice(&self.story(table, audience));
        if with_game {
            put_field(&mut out, REPLY_GAME, &[&self.view(table, audience, explain)]);
        }
        out
    }

    fn heading(&self, table: &Table) -> &[Vec<u8>; 2] {
        self.heading.get_or_init(|| {
            let mut update = table.heading(&self.language);
            let (decisions, deadlines) = (std::mem::take(&mut update.decisions), std::mem::take(&mut update.deadlines));
            [update.encode_to_vec(), pb::Update { decisions, deadlines, ..Default::default() }.encode_to_vec()]
        })
    }

    fn story(&self, table: &Table, audience: Audience) -> Cow<'_, [u8]> {
        let tell = |viewer| {
            let mut out = Vec::with_capacity(512);
            table.narrate_each(viewer, &self.language, |event| {
                prost::encoding::message::encode(EVENTS, &event, &mut out)
            });
            out
        };
        match table.viewer(audience) {
            viewer if table.tells_more_to(viewer) => tell(viewer).into(),
            _ => self.story.get_or_init(|| tell(Viewer::Spectator)).into(),
        }
    }

    fn you(&self, table: &Table, audience: Audience, explain: bool) -> Option<pb::You> {
        let mut you = table.own_part(table.viewer(audience))?;
        if explain {
            table.explain(&mut you, &self.language);
        }
        Some(you)
    }

    fn scene(&self, table: &Table, names: &HashMap<Uuid, pb::Player>) -> &Scene {
        self.scene.get_or_init(|| {
            let mut game = pb::Game { board: table.board(), ..table.public_game_in(&self.language) };
            let seats = game.seats.drain(..).zip(&table.chairs).map(|(seat, chair)| {
                let named = chair.player.and_then(|id| names.get(&id)).cloned();
                pb::Seat { player: named.or(seat.player), ..seat }.encode_to_vec()
            });
            Scene { seats: seats.collect(), rest: game.encode_to_vec() }
        })
    }

    fn view(&self, table: &Table, audience: Audience, explain: bool) -> Bytes {
        let make = |audience| {
            let (scene, mut hand) = (self.scene(table, &HashMap::new()), table.hand(audience));
            hand.you.iter_mut().filter(|_| explain).for_each(|you| table.explain(you, &self.language));
            let seen = std::mem::take(&mut hand.seats).into_iter().map(|seat| seat.encode_to_vec());
            let mut out = Vec::new();
            for (public, seen) in scene.seats.iter().zip(seen.chain(std::iter::repeat(Vec::new()))) {
                put_field(&mut out, GAME_SEATS, &[public, &seen]);
            }
            [&out[..], &scene.rest, &hand.encode_to_vec()].concat().into()
        };
        if table.is_onlooker(audience) {
            return self.spectators_view.get_or_init(|| make(Audience::Spectator)).clone();
        }
        make(audience)
    }

    fn changes(&self, held: &Bytes, view: &Bytes) -> Result<Cow<'_, [u8]>, Error> {
        static GAME: LazyLock<Option<prost_reflect::MessageDescriptor>> =
            LazyLock::new(|| descriptors().get_message_by_name("hexhall.v1.Game"));
        let is_shared = self.spectators_view.get().is_some_and(|shared| shared.as_ptr() == view.as_ptr());
        if let Some((_, changes)) = self.spectators_changes.get().filter(|(from, _)| is_shared && from == held) {
            return Ok(changes.into());
        }
        let (game, mut changes) = (GAME.as_ref().ok_or_else(|| Error::internal("no Game"))?, Vec::new());
        json::patch(game, held, view, UPDATE_CHANGES, &mut changes)?;
        if is_shared {
            self.spectators_changes.get_or_init(|| (held.clone(), changes.clone()));
        }
        Ok(changes.into())
    }
}
