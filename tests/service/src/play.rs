//! A player for any ruleset.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::Client;

/// Plays a seat to the game's end, knowing no rule: every move is an entry of `legalActions`.
/// `game` is its path. Returns the updates after version `after`.
pub async fn play(player: &Client, game: &str, after: i64) -> Vec<Value> {
    let (mut updates, mut rng, mut acted_on) = (Vec::new(), StdRng::seed_from_u64(0), 0);
    let mut stream = player.stream(&format!("{game}/stream?after={after}")).await;
    while let Some(event) = stream.next().await {
        let update = event.data;
        let version = update["version"].as_i64().unwrap_or_else(|| panic!("not an update: {update}"));
        let legal = update["you"]["legalActions"].as_array().filter(|legal| !legal.is_empty());
        assert!(legal.is_some() || update["you"]["decisionId"].is_null(), "awaited with nothing to do: {update}");
        if let Some(legal) = legal.filter(|_| version > acted_on) {
            let request = json!({"action": choose(legal, &mut rng), "expectedVersion": version, "omitGame": true});
            let reply = player.post(&format!("{game}/actions"), request.clone()).await;
            // After a conflict, a later update is on its way.
            assert!([200, 409].contains(&reply.status), "{request} was listed, and got {}", reply.text);
            acted_on = version;
        }
        updates.push(update);
    }
    updates
}

/// Likes buildings best, and ending the turn least.
fn choose<'a>(legal: &'a [Value], rng: &mut StdRng) -> &'a Value {
    let first_of = |kind: &str| legal.iter().find(|action| action.get(kind).is_some());
    let had_enough = rng.random_ratio(1, 3);
    let preferred =
        first_of("buildCity").or(first_of("buildSettlement")).or(first_of("endTurn").filter(|_| had_enough));
    preferred.or_else(|| legal.choose(rng)).unwrap()
}
