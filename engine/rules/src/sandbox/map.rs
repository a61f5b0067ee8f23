//! What any map of one's own must satisfy.

use super::features;
use crate::layout::Extra;
use crate::refusal::{Checked, ensure};
use crate::{Good, Hexes, Layout, Reason, Rules, Tile};

pub(crate) fn check(rules: &Rules, layout: &Layout) -> Checked {
    let mut laid = Hexes::EMPTY;
    for &Tile { hex, terrain, number } in &layout.tiles {
        ensure!(
            hex.fits_a_map(),
            InvalidSandbox,
            "the hex {} is too far out: q runs from -7 to 8, r from -7 to 7",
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
    features::check(rules, laid, &layout.features)?;
    let mut rest = layout.clone();
    rules.hooks.surveys.iter().try_for_each(|survey| survey(&mut rest))?;
    let unknown = |extra: &Extra| Reason::InvalidSandbox.because("this ruleset has no {}").about(extra.name);
    rest.extras.first().map(unknown).map_or(Ok(()), Err)
}
