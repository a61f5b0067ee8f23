//! Sends spans to a collector over OTLP, as the standard variables say.

use std::env;

use opentelemetry::{Key, KeyValue, trace::TracerProvider};
use opentelemetry_otlp::{Protocol, SpanExporter, WithExportConfig};
use opentelemetry_sdk::{Resource, trace::SdkTracerProvider};
use tracing::{Level, Subscriber};
use tracing_subscriber::{Layer, filter::Targets, registry::LookupSpan};

use crate::StartError;

const NAME: &str = "hexhall";

pub(crate) fn provider() -> Result<Option<SdkTracerProvider>, StartError> {
    if !is_wanted()? {
        return Ok(None);
    }
    // The exporter's HTTP client cannot be built without one, and sqlx is built with this one.
    #[allow(deprecated)]
    rustls::crypto::ring::default_provider().install_default().ok();
    let exporter = if is_any_set(["OTEL_EXPORTER_OTLP_PROTOCOL", "OTEL_EXPORTER_OTLP_TRACES_PROTOCOL"]) {
        SpanExporter::builder().build()
    } else {
        // The standard's default. The library's is JSON.
        SpanExporter::builder().with_http().with_protocol(Protocol::HttpBinary).build()
    };
    let exporter =
        exporter.map_err(|error| StartError(format!("cannot export traces as OTEL_EXPORTER_OTLP_* asks: {error}")))?;
    Ok(Some(SdkTracerProvider::builder().with_resource(resource()).with_batch_exporter(exporter).build()))
}

/// Takes only Hexhall's own spans, whatever `RUST_LOG` says: the exporter's would trace themselves.
pub(crate) fn layer<S: Subscriber + for<'a> LookupSpan<'a>>(provider: &SdkTracerProvider) -> impl Layer<S> + use<S> {
    tracing_opentelemetry::layer()
        .with_tracer(provider.tracer(NAME))
        .with_location(false)
        .with_threads(false)
        .with_tracked_inactivity(false)
        .with_filter(Targets::new().with_target(NAME, Level::INFO))
}

/// The standard's default is a collector on localhost, but most servers have none.
fn is_wanted() -> Result<bool, StartError> {
    if variable("OTEL_SDK_DISABLED") == "true" {
        return Ok(false);
    }
    match variable("OTEL_TRACES_EXPORTER").as_str() {
        "" => Ok(is_any_set(["OTEL_EXPORTER_OTLP_ENDPOINT", "OTEL_EXPORTER_OTLP_TRACES_ENDPOINT"])),
        "otlp" => Ok(true),
        "none" => Ok(false),
        other => Err(StartError(format!("OTEL_TRACES_EXPORTER is {other:?}, and must be otlp or none"))),
    }
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default().trim().to_lowercase()
}

fn is_any_set(names: [&str; 2]) -> bool {
    names.into_iter().any(|name| !variable(name).is_empty())
}

fn resource() -> Resource {
    let given = Resource::builder().build().get(&Key::from_static_str("service.name"));
    let resource = Resource::builder().with_attribute(KeyValue::new("service.version", env!("CARGO_PKG_VERSION")));
    match given {
        Some(name) if !name.as_str().starts_with("unknown_service") => resource.build(),
        _ => resource.with_service_name(NAME).build(),
    }
}
