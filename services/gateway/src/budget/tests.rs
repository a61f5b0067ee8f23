use axum::body::Body;
use http_body_util::BodyExt;
use uuid::Uuid;

use super::{reply::SLICE_BYTES, sweep::STALL_LIMIT, *};
use crate::{auth::Holder, server::IDLE_LIMIT};

const MIB: usize = 1 << 20;
const SECOND: Duration = Duration::from_secs(1);

/// A connection from the address `192.0.2.host` that has called, with a player's token or without.
fn connect(budget: &Arc<Budget>, host: u8, player: Option<u128>) -> Arc<Peer> {
    let peer = budget.connect([192, 0, 2, host].into());
    drop(peer.begin_call(&http::Request::new(())));
    if let Some(player) = player {
        peer.usage().holder = Holder::Owner(Uuid::from_u128(player));
    }
    peer
}

fn count_cut(charges: &[Charge]) -> usize {
    charges.iter().filter(|charge| charge.peer.cut.is_cancelled()).count()
}

#[test]
fn many_small_holdings_are_cut_before_a_neighbours_large_one() {
    let budget = Budget::with_limits(32 * MIB, usize::MAX);
    let download = [connect(&budget, 1, Some(1)).charge(10 * MIB)];
    let mut greedy: Vec<_> = (0..22).map(|_| connect(&budget, 1, None).charge(MIB)).collect();
    budget.sweep(Instant::now());
    assert_eq!(count_cut(&greedy), 0);

    greedy.push(connect(&budget, 1, None).charge(MIB));
    // What has been cut is not counted a second time, although it is not yet freed.
    for _ in 0..2 {
        budget.sweep(Instant::now());
        assert_eq!((count_cut(&download), count_cut(&greedy)), (0, 3));
    }
    drop((download, greedy));
    assert_eq!(budget.held.load(Relaxed), 0);
}

#[test]
fn spreading_over_many_tokens_shifts_no_blame_to_another_address() {
    let budget = Budget::with_limits(32 * MIB, usize::MAX);
    let download = [connect(&budget, 1, Some(0)).charge(10 * MIB)];
    let greedy: Vec<_> = (1..=30).map(|player| connect(&budget, 2, Some(player)).charge(MIB)).collect();
    budget.sweep(Instant::now());
    assert_eq!((count_cut(&download), count_cut(&greedy)), (0, 10));
}

#[test]
fn a_new_call_outlives_the_unfinished_ones_of_its_address() {
    let budget = Budget::with_limits(32 * MIB, usize::MAX);
    let unfinished: Vec<_> = (0..32).map(|_| connect(&budget, 1, None).charge(MIB)).collect();
    unfinished.iter().for_each(|charge| charge.peer.usage().waiting_since -= SECOND);
    let sign_up = [connect(&budget, 1, None).charge(MIB)];
    budget.sweep(Instant::now());
    assert_eq!((count_cut(&sign_up), count_cut(&unfinished)), (0, 3));
}

#[test]
fn one_reply_larger_than_the_budget_is_still_sent() {
    let budget = Budget::with_limits(32 * MIB, usize::MAX);
    let export = [connect(&budget, 1, None).charge(100 * MIB)];
    budget.sweep(Instant::now());
    assert_eq!(count_cut(&export), 0);
}

#[tokio::test]
async fn a_stalled_reader_is_cut_and_a_slow_or_idle_one_is_not() {
    let budget = Budget::with_limits(32 * MIB, usize::MAX);
    let peers = [(); 3].map(|()| connect(&budget, 1, None));
    let mut replies = peers.clone().map(|peer| peer.meter(Body::from(vec![0; 3 * SLICE_BYTES])));
    for (reply, peer) in replies.iter_mut().zip(&peers) {
        reply.frame().await;
        peer.usage().waiting_since -= STALL_LIMIT;
    }
    let [_stalled, slow, finished] = &mut replies;
    slow.frame().await;
    assert_eq!(finished.collect().await.unwrap().to_bytes().len(), 2 * SLICE_BYTES);

    let are_cut = || peers.each_ref().map(|peer| peer.cut.is_cancelled());
    budget.sweep(Instant::now() + SECOND);
    assert_eq!(are_cut(), [true, false, false]);
    budget.sweep(Instant::now() + STALL_LIMIT + SECOND);
    assert_eq!(are_cut(), [true, true, false]);
}

#[tokio::test]
async fn a_reply_is_charged_until_its_last_slice_is_written() {
    let budget = Budget::with_limits(32 * MIB, usize::MAX);
    let mut reply = connect(&budget, 1, None).meter(Body::from(vec![0; MIB]));
    let queued = reply.frame().await;
    drop(reply);
    assert!(budget.held.load(Relaxed) >= MIB);
    drop(queued);
    assert_eq!(budget.held.load(Relaxed), 0);
}

#[test]
fn a_connection_that_never_calls_is_cut() {
    let budget = Budget::with_limits(32 * MIB, usize::MAX);
    let (silent, idle) = (budget.connect([192, 0, 2, 1].into()), connect(&budget, 1, None));
    budget.sweep(Instant::now() + IDLE_LIMIT + SECOND);
    assert!(silent.cut.is_cancelled() && !idle.cut.is_cancelled());
}

#[test]
fn a_holder_with_too_many_connections_loses_the_least_used() {
    let budget = Budget::with_limits(32 * MIB, 2);
    let peers = [Some(1), None, None, None].map(|player| connect(&budget, 1, player));
    peers[0].usage().waiting_since -= 2 * SECOND;
    peers[2].usage().waiting_since -= SECOND;
    budget.sweep(Instant::now());
    assert_eq!(peers.map(|peer| peer.cut.is_cancelled()), [false, false, true, false]);
}
