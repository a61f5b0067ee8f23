//! Maps drawn at random.

use hexhall_bots::Luck;
use hexhall_proto::json::from_value;
use hexhall_rule_tests::geometry::edges_of;
use hexhall_rule_tests::{Value, json};
use hexhall_rules::{Design, Ruleset};

/// A map of 5 to 14 hexes each way, which may be unplayable.
pub(crate) fn drawn(ruleset: &Ruleset, luck: &mut Luck) -> Design {
    let has_ships = ruleset.id().contains("seafarers");
    let mut terrains = ["forest", "hills", "pasture", "fields", "mountains"].repeat(2);
    terrains.extend(["desert", "sea"]);
    terrains.extend(["sea", "sea", "sea", "gold", "unexplored"].into_iter().filter(|_| has_ships));
    let (width, height) = (5 + luck.below(10) as i32, 5 + luck.below(10) as i32);
    let (has_start, mut hexes, mut features) = (luck.below(2) == 0, Vec::new(), Vec::new());
    let mut harbors: Vec<Value> = Vec::new();

    for (q, r) in (-7..width - 7).flat_map(|q| (-7..height - 7).map(move |r| (q, r))) {
        let (hex, terrain) = (format!("{q},{r}"), luck.pick(&terrains).unwrap());
        let is_land = !["sea", "unexplored"].contains(&terrain);
        let number = luck.pick(&[2, 3, 4, 5, 6, 8, 9, 10, 11, 12]).filter(|_| is_land && terrain != "desert");
        hexes.push(json!({"hex": hex, "terrain": terrain, "number": number}));
        for (kind, number, is_wanted) in [
            ("start", 0, has_start && luck.below(4) > 0),
            ("pool", 1 + luck.below(2), luck.below(2) == 0),
            ("bonus", luck.below(4), has_ships && luck.below(9) == 0),
        ] {
            features.extend((is_land && is_wanted).then(|| json!({"kind": kind, "place": hex, "number": number})));
        }
        if is_land && r == -7 && q % 2 == 0 {
            harbors.push(json!({"edge": edges_of(&hex)[5], "resource": luck.pick(&["", "ore", "wool"])}));
        }
    }
    let settings = json!({
        "victoryPoints": 6 + luck.below(10),
        "shuffleHarbors": luck.below(2) == 0,
        "pieces": {"road": 2 + luck.below(24), "settlement": 2 + luck.below(11), "city": 2 + luck.below(11)},
        "bank": {"grain": 5 + luck.below(40)},
    });
    let map = json!({"board": {"hexes": hexes, "harbors": harbors, "features": features}, "settings": settings});
    hexhall_wire::design_from(&from_value(&map).unwrap()).unwrap().1
}
