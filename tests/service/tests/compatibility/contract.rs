//! Programs written against a release keep working. `buf breaking` guards the messages and RPCs,
//! and these tests what it does not look at.

use std::collections::BTreeMap;

use hexhall_service_tests::program;
use prost_reflect::DescriptorPool;

use crate::release::Release;

/// Each RPC's `google.api.http` rule.
fn routes(contract: &DescriptorPool) -> BTreeMap<String, String> {
    let http = contract.get_extension_by_name("google.api.http").unwrap();
    let mut routes = BTreeMap::new();
    for service in contract.services() {
        for rpc in service.methods() {
            let rule = serde_json::to_string(rpc.options().get_extension(&http).as_message().unwrap());
            routes.insert(rpc.full_name().to_owned(), rule.unwrap());
        }
    }
    routes
}

#[test]
fn every_released_rpc_keeps_its_route() {
    let today = routes(hexhall_proto::descriptors());
    for release in Release::all() {
        let released = routes(&DescriptorPool::decode(release.read("contract.binpb").as_slice()).unwrap());
        assert!(released["hexhall.v1.PlayerService.CreateGuest"].contains("/v1/guests"));
        for (rpc, route) in &released {
            assert_eq!(today.get(rpc), Some(route), "the route of {rpc} has changed");
        }
    }
}

#[test]
fn every_released_command_keeps_its_flags() {
    let mut helps = BTreeMap::new();
    for release in Release::all() {
        for line in String::from_utf8(release.read("flags.txt")).unwrap().lines() {
            let (command, flag) = line.split_at(line.find("--").unwrap());
            let help = helps.entry(command.to_owned()).or_insert_with(|| {
                let output = program().args(command.split_whitespace()).arg("--help").output().unwrap();
                String::from_utf8(output.stdout).unwrap()
            });
            assert!(help.split_whitespace().any(|word| word == flag), "`hexhall {line}` is gone");
        }
    }
    assert!(helps.contains_key("serve "));
}

/// Another test holds that page equal to the code.
#[test]
fn every_released_error_reason_is_still_given() {
    let page = include_str!("../../../../docs/errors.md");
    for release in Release::all() {
        let reasons = String::from_utf8(release.read("reasons.txt")).unwrap();
        assert!(reasons.contains("NOT_YOUR_TURN"));
        for reason in reasons.lines() {
            assert!(page.contains(&format!("`{reason}`")), "the reason {reason} is gone");
        }
    }
}
