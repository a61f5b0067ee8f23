//! How Seafarers explains itself.

use super::areas::Areas;
use super::pirate::{ChasePirate, MovePirate};
use super::ship::{BuildShip, MoveShip};
use crate::action::Verb;
use crate::catalog::{Catalog, Primer, Topic};
use crate::modules::base::road;
use crate::modules::knights::catalog::chaser;
use crate::referee::At;
use crate::{Action, Cause, Mark, Piece, Rules, Tally, Terrain};

pub(super) static PRIMER: Primer = Primer { attempts, ..Primer::new("seafarers", describe) };

fn describe(rules: &Rules, catalog: &mut Catalog) {
    catalog.figures.push(("bonus", rules.terms::<Areas>().bonus.into()));
    catalog.guide(&["ships"]);
    catalog.add(rules.terrains.contains(Terrain::Unexplored).then_some(Topic::new("guide", "fog")));
    catalog.add(rules.has_tally(Tally::SpecialPoints).then_some(Topic::new("guide", "islands")));
    catalog.entry(Cause::Gold);
    catalog.add(rules.terrains.contains(Terrain::Unexplored).then_some(Cause::Discovery));
    catalog.entry(Mark::New);
    catalog.amend(Tally::SpecialPoints, |tally| tally.points = Some(1));
    catalog.per_turn(1, &[Verb::MoveShip]);
    catalog.sell_piece(rules, Piece::Ship, Verb::BuildShip);
}

fn attempts(at: At<'_>) -> Vec<Action> {
    let ahead = (road::heads_now(at, Piece::Ship).edges() & at.board.edges()) - at.pieces.occupied_edges();
    let Some(edge) = ahead.first().or(at.board.edges().first()) else { return Vec::new() };
    let from = at.pieces.routes(at.seat, Piece::Ship).first().unwrap_or(edge);
    let mut attempts: Vec<Action> = vec![BuildShip { edge }.into(), MoveShip { from, to: edge }.into()];
    attempts.extend(at.board.hexes().first().map(|hex| Action::from(MovePirate { hex, victim: None })));
    attempts.extend(chaser(at, Piece::Pirate).map(|corner| Action::from(ChasePirate { corner })));
    attempts
}
