//! What an orchestrator asks: `/healthz`, `/readyz`, `/metrics` and gRPC's health service.

use std::{sync::Arc, time::Duration};

use axum::{Router, routing::get};
use hexhall_store::Database;
use http::{StatusCode, header::CONTENT_TYPE};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tonic::service::RoutesBuilder;
use tonic_health::{ServingStatus, server::HealthReporter};

use crate::{Services, scrape::Scrape};

const PING_LIMIT: Duration = Duration::from_secs(3);
const CHECK_EVERY: Duration = Duration::from_secs(2);

pub(crate) fn router(services: &Services, shutdown: &CancellationToken) -> Router {
    let (database, scrape, shutdown) = (services.database.clone(), Arc::new(Scrape::new(services)), shutdown.clone());
    let ready = async move || {
        if shutdown.is_cancelled() {
            (StatusCode::SERVICE_UNAVAILABLE, "shutting down\n")
        } else if answers(&database).await {
            (StatusCode::OK, "ready\n")
        } else {
            (StatusCode::SERVICE_UNAVAILABLE, "the database does not answer\n")
        }
    };
    let metrics = async move || ([(CONTENT_TYPE, "text/plain; version=0.0.4")], scrape.answer().await);
    Router::new().route("/healthz", get(async || "ok\n")).route("/readyz", get(ready)).route("/metrics", get(metrics))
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
        if answers(database).await != serving {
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

async fn answers(database: &Database) -> bool {
    matches!(timeout(PING_LIMIT, database.ping()).await, Ok(Ok(())))
}
