//! What an orchestrator asks: `/healthz`, `/readyz`, `/metrics` and gRPC's health service.

use std::{sync::Arc, time::Duration};

use axum::{Router, routing::get};
use hexhall_store::{Database, outages, outbox};
use http::{StatusCode, header::CONTENT_TYPE};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tonic::service::RoutesBuilder;
use tonic_health::{ServingStatus, server::HealthReporter};

use crate::{Services, scrape::Scrape};

const PING_LIMIT: Duration = Duration::from_secs(3);
const CHECK_EVERY: Duration = Duration::from_secs(2);
const LAG_LIMIT: Duration = Duration::from_secs(1);
const LONGEST_LAG: Duration = Duration::from_secs(30);

enum Health {
    Ready,
    /// All nodes share the fault, so sending calls elsewhere would only lose the reads that work.
    Degraded(&'static str),
    /// Another node may do better.
    Unready(&'static str),
}

pub(crate) fn router(services: &Services, shutdown: &CancellationToken) -> Router {
    let (database, scrape, shutdown) = (services.database.clone(), Arc::new(Scrape::new(services)), shutdown.clone());
    let ready = |degraded: StatusCode| {
        let (database, shutdown) = (database.clone(), shutdown.clone());
        get(async move || {
            let health =
                if shutdown.is_cancelled() { Health::Unready("shutting down") } else { health(&database).await };
            match health {
                Health::Ready => (StatusCode::OK, "ready\n".to_owned()),
                Health::Degraded(why) => (degraded, format!("degraded: {why}\n")),
                Health::Unready(why) => (StatusCode::SERVICE_UNAVAILABLE, format!("{why}\n")),
            }
        })
    };
    let metrics = async move || ([(CONTENT_TYPE, "text/plain; version=0.0.4")], scrape.answer().await);
    Router::new()
        .route("/healthz", get(async || "ok\n"))
        .route("/readyz", ready(StatusCode::OK))
        .route("/readyz/strict", ready(StatusCode::SERVICE_UNAVAILABLE))
        .route("/metrics", get(metrics))
}

/// Adds gRPC's health service, which follows the database as `/readyz` does.
pub(crate) fn register(routes: &mut RoutesBuilder, database: &Database, shutdown: &CancellationToken) {
    let (reporter, service) = tonic_health::server::health_reporter();
    routes.add_service(service);
    let (database, shutdown) = (database.clone(), shutdown.clone());
    tokio::spawn(async move {
        shutdown.run_until_cancelled(follow(&database, &reporter)).await;
        report(&reporter, false).await;
    });
}

async fn follow(database: &Database, reporter: &HealthReporter) {
    let mut serving = true;
    report(reporter, serving).await;
    loop {
        sleep(CHECK_EVERY).await;
        if matches!(health(database).await, Health::Unready(_)) == serving {
            serving = !serving;
            report(reporter, serving).await;
        }
    }
}

async fn report(reporter: &HealthReporter, serving: bool) {
    let status = if serving { ServingStatus::Serving } else { ServingStatus::NotServing };
    reporter.set_service_status("", status).await;
    for service in hexhall_proto::descriptors().services() {
        reporter.set_service_status(service.full_name(), status).await;
    }
}

async fn health(database: &Database) -> Health {
    let Ok(Ok(present)) = timeout(PING_LIMIT, outages::present(database.pool())).await else {
        return Health::Unready("the database does not answer");
    };
    if !present.down.is_empty() {
        return Health::Degraded("moves cannot be stored, and clocks stand still");
    }
    if present.read_only {
        return Health::Unready("this node's database is read-only, while another node's takes moves");
    }
    match timeout(LAG_LIMIT, outbox::lag(database.pool())).await {
        Ok(Ok(lag)) if lag < LONGEST_LAG => Health::Ready,
        _ => Health::Degraded("lists, ratings and webhooks are behind"),
    }
}
