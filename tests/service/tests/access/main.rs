//! Who may call what: every RPC, by every kind of caller, over every protocol.

#![allow(clippy::unwrap_used, clippy::panic, reason = "helpers of tests fail as tests do")]

mod call;
mod scopes;
mod table;
mod world;

use std::collections::BTreeSet;

use call::{Protocol, rpcs};
use table::{CALLERS, TABLE};
use world::{OWNERS_USER_ID, World};

#[test]
fn every_rpc_has_a_row_in_the_table() {
    let listed: BTreeSet<String> = TABLE.iter().map(|row| row.0.to_owned()).collect();
    let missing: Vec<String> = rpcs().map(|rpc| rpc.name().to_owned()).filter(|name| !listed.contains(name)).collect();
    assert!(missing.is_empty(), "say in table.rs who may call {missing:?}");
}

#[tokio::test]
async fn over_rest_each_caller_gets_what_the_table_says() {
    run(Protocol::Rest).await;
}

#[tokio::test]
async fn over_grpc_each_caller_gets_what_the_table_says() {
    run(Protocol::Grpc).await;
}

#[tokio::test]
async fn inside_a_connection_each_caller_gets_what_the_table_says() {
    tokio::join!(run(Protocol::GrpcConnection), run(Protocol::Socket));
}

async fn run(protocol: Protocol) {
    let world = World::new().await;
    let mut wrong = Vec::new();
    for &(rpc, template, expected) in TABLE.iter().filter(|row| protocol.carries(row.0)) {
        let request = world.fill(template).await;
        for ((name, caller), expected) in CALLERS.iter().zip(world.callers()).zip(expected) {
            let (outcome, reply) = protocol.call(&world, caller, rpc, &request).await;
            if outcome != expected {
                wrong.push(format!("{rpc} {template} as {name}: {outcome}, not {expected}"));
            }
            assert!(*name == "the own app" || !reply.contains(OWNERS_USER_ID), "{rpc} as {name}: {reply}");
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
