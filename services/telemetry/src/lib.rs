//! Hexhall's logs, traces and metrics.
//!
//! Services write `tracing` spans and events, and count with the names in [`metric`]. Only this
//! crate knows OpenTelemetry and Prometheus, and all of it is idle until a [`Telemetry`] starts.

mod export;
mod logs;
pub mod metric;
pub mod trace;

use opentelemetry_sdk::trace::SdkTracerProvider;
use tracing_subscriber::{layer::SubscriberExt, util::SubscriberInitExt};

pub use logs::LogFormat;
pub use metrics::{counter, gauge, histogram};

/// Why telemetry could not start.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct StartError(String);

/// A server's logs, traces and metrics. A process has one.
pub struct Telemetry {
    traces: Option<SdkTracerProvider>,
}

impl Telemetry {
    /// Starts logging and counting, and exports traces if the `OTEL_*` variables ask for that.
    pub async fn start(format: LogFormat) -> Result<Self, StartError> {
        let traces = export::provider()?;
        let subscriber =
            tracing_subscriber::registry().with(logs::layer(format)).with(traces.as_ref().map(export::layer));
        subscriber.try_init().map_err(|error| StartError(error.to_string()))?;
        metric::start()?;
        Ok(Self { traces })
    }

    /// Sends the spans that are still waiting.
    pub async fn stop(self) {
        if let Some(traces) = self.traces
            && let Ok(Err(error)) = tokio::task::spawn_blocking(move || traces.shutdown()).await
        {
            tracing::warn!(%error, "could not send the last traces");
        }
    }
}

/// Starts logging alone, for a tool.
pub fn start_logs() {
    tracing_subscriber::registry().with(logs::layer(LogFormat::Text)).try_init().ok();
}
