//! Games that begin from a map and a position of one's own.

use crate::chance::Shuffler;
use crate::modules::base::{awards, setup};
use crate::modules::harvest::storage;
use crate::modules::{artisan, explorers};
use crate::piece::Footing;
use crate::referee::Play;
use crate::refusal::{Checked, ensure};
use crate::{
    Award, Berth, Card, Cargo, Cause, Chance, Corner, Edge, Event, Good, Goods, Hex, Hexes, Layout, Piece, Place,
    Placed, Reason, Refusal, Rules, Seat, Spot, State, Tally, Terrain, Tile, Village, Zone,
};

/// How a sandbox game begins.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sandbox {
    /// The map, or else the ruleset's first-game layout.
    pub layout: Option<Layout>,
    /// The situation, or else the start of setup.
    pub position: Option<Position>,
}

/// A situation after setup, not yet checked. The bank and the decks hold what the seats do not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// Whose turn it is.
    pub active: Seat,
    /// Whether that seat has rolled.
    pub rolled: bool,
    /// The pieces. A robber here replaces the map's.
    pub pieces: Vec<Placed>,
    /// What seats hold.
    pub goods: Vec<(Seat, Goods)>,
    /// The cards that have left their decks, and where they are.
    pub cards: Vec<(Card, Zone)>,
    /// The counters of seats, and of the whole game.
    pub tallies: Vec<(Option<Seat>, Tally, u16)>,
    /// The holders of awards. One that is not named goes to a sole leader.
    pub awards: Vec<(Award, Seat)>,
    /// The tokens that lie in buildings, where they are stored on the board.
    pub stores: Vec<(Corner, Goods)>,
    /// Artisan's tiles outside the bag and the hands.
    pub tiles: Vec<(Spot, Goods)>,
    /// Artisan's completed rows, once for each colour activated.
    pub completed_rows: Vec<(Seat, u8, Option<Good>)>,
    /// The ships that carry cargo: each one's owner, number and edge.
    pub ships: Vec<(Seat, u8, Edge)>,
    /// Their cargo, and that in basins and on hexes, with the owner of each crew on a hex.
    pub cargo: Vec<(Berth, Cargo, Option<Seat>)>,
    /// What shoals and spice hexes show.
    pub sites: Vec<(Hex, u8, Option<Village>)>,
    /// The name of the decision that play goes on from, where `rolled` cannot say it.
    pub phase: String,
}

impl State {
    /// Begins a sandbox game in place of [`start`](Self::start). A position is checked for piece and
    /// card limits and the distance rule, not for being reachable. If it is refused, nothing changes.
    pub fn stage(
        &mut self,
        sandbox: &Sandbox,
        chance: &mut dyn Chance,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let layout = match &sandbox.layout {
            Some(layout) => check_layout(&self.rules, layout).map(|()| layout.clone())?,
            None => (self.rules.first_layout)(&self.rules, &mut Shuffler::new(chance)),
        };
        let (mut state, mut happened) = (self.clone(), Vec::new());
        let mut play = Play::new(&mut state, chance, Some(&mut happened));
        layout.lay(&mut play);
        match &sandbox.position {
            Some(position) => position.arrange(&mut play)?,
            None => {
                let preset = play.rules.setup.is_empty();
                ensure!(
                    sandbox.layout.is_none() || !preset,
                    InvalidSandbox,
                    "preset pieces need the ruleset's own board"
                );
                setup::schedule(&mut play);
            }
        }
        play.settle();
        drop(play);
        *self = state;
        events.append(&mut happened);
        Ok(())
    }
}

fn check_layout(rules: &Rules, layout: &Layout) -> Checked {
    let mut laid = Hexes::EMPTY;
    for &Tile { hex, terrain, number } in &layout.tiles {
        ensure!(
            hex.fits_a_map(),
            InvalidSandbox,
            "the hex {} is too far out: q runs from -3 to 8, r from -3 to 3",
            hex
        );
        ensure!(!laid.contains(hex), InvalidSandbox, "the hex {} is listed twice", hex);
        ensure!(rules.terrains.contains(terrain), InvalidSandbox, "this ruleset has no terrain {}", terrain.name());
        ensure!(
            matches!(number, 0 | 2..=6 | 8..=12),
            InvalidSandbox,
            "the number on {} must be 2 to 12, and not 7",
            hex
        );
        ensure!(number == 0 || terrain.is_numbered(), InvalidSandbox, "the terrain of {} takes no number", hex);
        laid.insert(hex);
    }
    let land = layout.hexes(|tile| tile.terrain.is_land());
    ensure!(!land.is_empty(), InvalidSandbox, "a board needs at least one land hex");
    let mut coast = land.edges() - land.inner_edges();
    for harbor in &layout.harbors {
        ensure!(
            coast.contains(harbor.edge),
            InvalidSandbox,
            "the harbour at {} needs a coastal edge of its own",
            harbor.edge
        );
        let fits = harbor.resource.is_none_or(|good| Good::RESOURCES.contains(good));
        ensure!(fits, InvalidSandbox, "the harbour at {} can only take a resource", harbor.edge);
        coast.remove(harbor.edge);
    }
    let mut shore = (land.edges() - land.inner_edges()).corners();
    for &(corner, number) in &layout.fishing_grounds {
        ensure!(rules.terrains.contains(Terrain::Lake), InvalidSandbox, "this ruleset has no fishing grounds");
        ensure!(
            shore.contains(corner),
            InvalidSandbox,
            "the fishing ground at {} needs a coastal corner of its own",
            corner
        );
        ensure!(
            matches!(number, 2..=6 | 8..=12),
            InvalidSandbox,
            "the number at {} must be 2 to 12, and not 7",
            corner
        );
        shore.remove(corner);
    }
    Ok(())
}

fn check_seat(state: &State, seat: Seat) -> Checked {
    ensure!(state.seats().contains(seat), InvalidSandbox, "this game has no seat {}", seat);
    Ok(())
}

impl Position {
    fn arrange(&self, play: &mut Play<'_>) -> Checked {
        check_seat(play, self.active)?;
        for placed in &self.pieces {
            arrange_piece(play, placed)?;
        }
        self.deal(play)?;
        for &(seat, tally, value) in &self.tallies {
            seat.map_or(Ok(()), |seat| check_seat(play, seat))?;
            let most = play.rules.tallies.iter().find(|&&(known, _)| known == tally).map_or(0, |&(_, most)| most);
            ensure!(
                most > 0 && tally.is_shared() == seat.is_none(),
                InvalidSandbox,
                "the tally {} cannot be set there",
                tally.name()
            );
            ensure!(value <= most, InvalidSandbox, "a tally is over its limit of {}", most);
            play.set_tally(seat, tally, value);
        }
        storage::arrange(play, &self.stores)?;
        artisan::staging::arrange(play, self)?;
        explorers::staging::arrange(play, self)?;
        self.give_awards(play)?;
        (play.rules.resume)(play, self)?;
        // Only now, since a turn's beginning clears some marks.
        for placed in &self.pieces {
            placed.marks.into_iter().for_each(|mark| play.mark(placed.place, mark, true));
        }
        play.rules.audits.iter().try_for_each(|audit| audit(play))
    }

    fn deal(&self, play: &mut Play<'_>) -> Checked {
        for &(seat, goods) in &self.goods {
            check_seat(play, seat)?;
            ensure!(
                play.bank.covers(goods),
                InvalidSandbox,
                "the hands hold {} more than the game has",
                goods - play.bank
            );
            play.grant(seat, goods, Cause::Staged);
        }
        for &(card, zone) in &self.cards {
            if let Zone::Hand(seat) | Zone::FaceUp(seat) = zone {
                check_seat(play, seat)?;
            }
            ensure!(
                play.decks.undrawn[card] > 0,
                InvalidSandbox,
                "the game does not have that many {} cards",
                card.name()
            );
            let zone = match zone {
                Zone::Hand(seat) if play.rules.open_decks.contains(card.deck()) => Zone::FaceUp(seat),
                zone => zone,
            };
            let hidden = matches!(zone, Zone::Hand(_));
            ensure!(
                !(hidden && card.is_shown_when_drawn()),
                InvalidSandbox,
                "the card {} can only lie face up",
                card.name()
            );
            play.move_card(card, Zone::Deck, zone);
        }
        Ok(())
    }

    /// A named holder need not have earned the award, and keeps it until it is next recounted.
    fn give_awards(&self, play: &mut Play<'_>) -> Checked {
        awards::review(play, self.active);
        for &(award, seat) in &self.awards {
            check_seat(play, seat)?;
            ensure!(play.rules.awards.contains(award), InvalidSandbox, "this game has no award {}", award.name());
            play.set_award(award, Some(seat));
        }
        Ok(())
    }
}

fn arrange_piece(play: &mut Play<'_>, &Placed { piece, place, owner, marks }: &Placed) -> Checked {
    let is_shared = play.rules.shared_pieces.contains(piece);
    let is_known = is_shared
        || play.rules.stock[piece] > 0
        || (piece == Piece::TokenWall && play.rules.tokens_pay)
        || play.rules.buildings.iter().any(|building| building.piece == piece);
    ensure!(is_known, InvalidSandbox, "this ruleset has no {}", piece.name());
    ensure!(piece.fits(place), InvalidSandbox, "a {} does not stand on that sort of place", piece.name());
    if let Some(seat) = owner {
        ensure!(play.rules.colors.contains(seat), InvalidSandbox, "this game has no seat {}", seat);
    }
    match (place, owner) {
        (Place::Hex(hex), _) if play.pieces.marker(piece) == Some(hex) => {}
        (Place::Hex(hex), _) => {
            check_room(play, piece, place, None)?;
            play.move_marker(piece, hex, owner);
        }
        (_, None) => return Err(Reason::InvalidSandbox.because("the piece at {} needs an owner").about(place)),
        (_, Some(seat)) => {
            let is_spare = if is_shared { play.pieces.all(piece).is_empty() } else { play.supply(seat, piece) > 0 };
            ensure!(is_spare, NoPiecesLeft, "the position has more {} pieces than there are", piece.name());
            check_room(play, piece, place, owner)?;
            play.put(seat, piece, place);
        }
    }
    for mark in marks {
        ensure!(mark.suits(piece), InvalidSandbox, "the piece at {} cannot have that mark", place);
    }
    Ok(())
}

fn check_room(state: &State, piece: Piece, place: Place, owner: Option<Seat>) -> Checked {
    let (pieces, land) = (&state.pieces, state.board.land());
    ensure!(state.board.has(place), OffBoard, "{} is not on the board", place);
    let (taken, grounded) = match (place, piece.footing()) {
        (Place::Hex(hex), _) => (false, land.contains(hex) != (piece == Piece::Pirate)),
        (Place::Edge(edge), _) => {
            let suits =
                if piece == Piece::Ship { !land.inner_edges().contains(edge) } else { land.edges().contains(edge) };
            (pieces.occupied_edges().contains(edge), suits)
        }
        (Place::Corner(corner), Footing::Addition) => {
            let is_own = owner.is_some_and(|seat| pieces.buildings_of(seat).contains(corner));
            ensure!(is_own, InvalidSandbox, "the piece at {} needs its owner's building, listed before it", corner);
            (pieces.all(piece).contains(corner), true)
        }
        (Place::Corner(corner), footing) => {
            let is_building = footing == Footing::Building;
            let crowded = is_building && state.rules.distance_rule && corner.neighbors().meets(pieces.buildings());
            ensure!(!crowded, TooClose, "the building at {} is one edge from another", corner);
            (pieces.occupied_corners().contains(corner), !is_building || land.corners().contains(corner))
        }
    };
    ensure!(!taken, Occupied, "two pieces stand at {}", place);
    ensure!(grounded, WrongTerrain, "the piece at {} is on the wrong terrain", place);
    Ok(())
}
