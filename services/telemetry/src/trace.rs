//! Carries a trace from one process to the next, in the W3C's `traceparent` form.

use std::collections::HashMap;

use http::{HeaderMap, HeaderName, HeaderValue};
use opentelemetry::{
    Context,
    propagation::{Extractor, TextMapPropagator},
    trace::TraceContextExt,
};
use opentelemetry_sdk::propagation::TraceContextPropagator;
use tracing::{Span, field};
use tracing_opentelemetry::OpenTelemetrySpanExt;

const TRACEPARENT: &str = "traceparent";

/// Makes a new span part of its caller's trace, and fills its `trace_id` field for the log.
/// A malformed header is ignored.
pub fn continue_from(span: &Span, headers: &HeaderMap) {
    let caller = TraceContextPropagator::new().extract(&Headers(headers));
    // This fails only where no traces are exported, and the caller's id is still worth logging.
    let context = if span.set_parent(caller.clone()).is_ok() { span.context() } else { caller };
    let known = context.span();
    if known.span_context().is_valid() {
        span.record("trace_id", field::display(known.span_context().trace_id()));
    }
}

/// Names the current span as the parent in a request to another node.
pub fn pass_on(headers: &mut HeaderMap) {
    for (name, value) in carrier(&Span::current().context()) {
        if let (Ok(name), Ok(value)) = (HeaderName::try_from(name), HeaderValue::try_from(value)) {
            headers.insert(name, value);
        }
    }
}

/// The current span's `traceparent` if it is being exported, to store with work that is done later.
pub fn traceparent() -> Option<String> {
    let context = Span::current().context();
    let is_exported = context.span().span_context().is_sampled();
    is_exported.then(|| carrier(&context).remove(TRACEPARENT)).flatten()
}

/// Links a new span to each stored `traceparent` whose work it does. It joins the first one's trace.
pub fn follow(span: &Span, traceparents: &[String]) {
    let mut causes = traceparents.iter().map(|traceparent| context_of(traceparent)).peekable();
    if let Some(first) = causes.peek() {
        span.set_parent(first.clone()).ok();
    }
    causes.for_each(|cause| span.add_link(cause.span().span_context().clone()));
}

fn context_of(traceparent: &str) -> Context {
    TraceContextPropagator::new().extract(&HashMap::from([(TRACEPARENT.to_owned(), traceparent.to_owned())]))
}

fn carrier(context: &Context) -> HashMap<String, String> {
    let mut carrier = HashMap::new();
    TraceContextPropagator::new().inject_context(context, &mut carrier);
    carrier
}

struct Headers<'a>(&'a HeaderMap);

impl Extractor for Headers<'_> {
    fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name)?.to_str().ok()
    }

    fn keys(&self) -> Vec<&str> {
        self.0.keys().map(HeaderName::as_str).collect()
    }
}
