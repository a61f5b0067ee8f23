//! Whether the service works again, on each node and with no restart.

use std::time::{Duration, Instant};

use hexhall_service_tests::{Reply, eventually};
use serde_json::json;
use tokio::time::{sleep, timeout};

use crate::{deployment::Deployment, player::text};

/// What docs/operations.md promises.
const RECOVERY_LIMIT: Duration = Duration::from_secs(30);

/// Returns how long it took until play, lists and logouts worked.
pub(crate) async fn recovered(service: &Deployment) -> Duration {
    let started = Instant::now();
    let trials = async { tokio::join!(try_out(service, 0), try_out(service, 1)) };
    timeout(RECOVERY_LIMIT, trials).await.expect("play, lists and logouts work again in time");
    started.elapsed()
}

async fn try_out(service: &Deployment, node: usize) {
    let (here, there) = (&service.nodes[node].app, &service.nodes[1 - node].app);
    let trial = service.trials.replace(service.trials.get() + 1);
    let guest = json!({"displayName": "Trial", "requestId": format!("trial-{trial:026}")});
    let player =
        here.logged_in(&answered(async || here.anonymous().post("/v1/guests", guest.clone()).await).await.ok());
    answered(async || player.via(there).get("/v1/me").await).await.ok();

    let sandbox = json!({"players": 3, "sandbox": {}, "requestId": "trial"});
    let game = answered(async || player.post("/v1/games", sandbox.clone()).await).await.ok()["game"].take();
    let (path, first) = (format!("/v1/games/{}/actions", text(&game["id"])), &game["you"]["legalActions"][0]);
    answered(async || player.post(&path, json!({"action": first, "commandId": "trial"})).await).await.ok();

    eventually("the list has the move", async || {
        let list = answered(async || player.get("/v1/games").await).await.ok();
        (list["games"][0]["version"] == 2).then_some(())
    })
    .await;

    // A 401 means that an earlier attempt went through.
    let logout = answered(async || player.delete("/v1/sessions/current").await).await;
    assert!([200, 401].contains(&logout.status), "{logout:?}");
    let is_refused = async || (player.via(there).get("/v1/me").await.status == 401).then_some(());
    eventually("the other node refuses the token", is_refused).await;
}

/// Repeats a call for as long as it gets a 503.
pub(crate) async fn answered(call: impl AsyncFn() -> Reply) -> Reply {
    eventually("a call is answered", async || {
        let reply = call().await;
        if reply.status == 503 {
            sleep(Duration::from_millis(100)).await;
        }
        Some(reply).filter(|reply| reply.status != 503)
    })
    .await
}
