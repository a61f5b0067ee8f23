//! The one way to a handler, whatever the protocol: authenticate, limit, call, count.

mod address;
mod admit;
mod method;
mod rate;
mod scopes;
mod shares;
mod streams;

use std::{
    collections::HashMap,
    panic::AssertUnwindSafe,
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{body::Body, extract::Request, response::Response};
use bytes::Bytes;
use futures::FutureExt;
use hexhall_identity::Identity;
use hexhall_proto::Error;
use hexhall_telemetry::trace;
use hexhall_words::{Language, Languages};
use http::{
    HeaderMap,
    header::{ACCEPT_LANGUAGE, CONTENT_LANGUAGE},
};
use http_body_util::BodyExt;
use ipnet::IpNet;
use tokio::{sync::Semaphore, time::timeout};
use tokio_util::sync::CancellationToken;
use tonic::{Code, Status, service::Routes, transport::Channel};
use tower::{BoxError, ServiceExt};
use tracing::Instrument;

pub(crate) use self::{address::subscriber, shares::pace, streams::StreamPermit};
use self::{
    method::Method,
    rate::RateLimiter,
    shares::{Bulky, Shares},
    streams::Streams,
};
use crate::{Config, auth::Admitted, body, budget::Peer, compression, language};

/// Beyond this many calls at once, waiting would only make every one of them late.
const MAX_CALLS_IN_FLIGHT: usize = 4096;
const TIME_LIMIT: Duration = Duration::from_secs(30);

pub(crate) struct Dispatcher {
    methods: HashMap<String, Method>,
    routes: Routes,
    command_node: Option<Channel>,
    identity: Identity,
    trusted_proxies: Vec<IpNet>,
    rates: Option<RateLimiter>,
    streams: Arc<Streams>,
    shares: Arc<Shares>,
    in_flight: Semaphore,
    pub(crate) languages: Languages,
}

/// A call, apart from its message.
pub(crate) struct Call<'a> {
    /// As gRPC spells it: `/hexhall.v1.PlayerService/GetMe`.
    pub(crate) path: &'a str,
    pub(crate) headers: HeaderMap,
    pub(crate) peer: &'a Arc<Peer>,
    /// The token that an EventSource put in the URL.
    pub(crate) url_token: Option<&'a str>,
    pub(crate) language: &'a Language,
}

impl Dispatcher {
    pub(crate) fn start(
        config: &Config,
        identity: Identity,
        routes: Routes,
        languages: Languages,
        shutdown: &CancellationToken,
    ) -> Arc<Self> {
        let connect = |url: &http::Uri| Channel::builder(url.clone()).connect_lazy();
        let this = Arc::new(Self {
            methods: method::all(),
            routes,
            command_node: config.command_url.as_ref().map(connect),
            trusted_proxies: config.trusted_proxies.clone(),
            rates: config.rate_limits.map(RateLimiter::new),
            streams: Streams::start(config, identity.revocations(), shutdown),
            identity,
            shares: Shares::new(config),
            in_flight: Semaphore::new(MAX_CALLS_IN_FLIGHT),
            languages,
        });
        let dispatcher = this.clone();
        tokio::spawn(shutdown.clone().run_until_cancelled_owned(async move {
            if let Some(rates) = &dispatcher.rates {
                rates.forget_the_idle().await;
            }
        }));
        this
    }

    /// Answers a gRPC request.
    pub(crate) async fn grpc(&self, request: Request, peer: &Arc<Peer>) -> Response {
        if !self.methods.contains_key(request.uri().path()) {
            return self.standard_service(request, peer).await;
        }
        let (mut head, body) = request.into_parts();
        let (mut charge, is_gzip) = (peer.charge(0), compression::grpc::take_encoding(&mut head.headers));
        let frame =
            if is_gzip { body::read_gzip(body, &mut charge).await } else { body::read(body, &mut charge).await };
        let language = language::choose(&self.languages, None, &head.headers);
        let call = Call { path: head.uri.path(), headers: head.headers, peer, url_token: None, language };
        compression::grpc::apply(is_gzip, self.call(call, || frame).await.unwrap_or_else(Status::into_http))
    }

    /// Admits a `Connect`, or with its permit the same one under another token.
    pub(crate) async fn admit_connection(
        &self,
        call: Call<'_>,
        replaced: Option<&StreamPermit>,
    ) -> Result<StreamPermit, Status> {
        let method = self.methods.get(call.path).ok_or_else(|| Status::unimplemented(call.path))?;
        let (started, span) = (Instant::now(), method.span(&call.headers));
        let admitted = self.admit(method, &call, replaced).instrument(span.clone()).await;
        let permit = admitted.and_then(|(_, permit)| permit.ok_or_else(|| Error::internal("a stream has no permit")));
        let permit = permit.map_err(|error| language::translate(error.into(), call.language));
        method.record(&span, permit.as_ref().map_or_else(Status::code, |_| Code::Ok), started.elapsed());
        permit
    }

    /// Health, reflection, or no method at all. Their streams take no permit, so they stay charged.
    async fn standard_service(&self, request: Request, peer: &Arc<Peer>) -> Response {
        let charge = peer.begin_call(&request);
        let Ok(response) = self.routes.clone().oneshot(request.map(|body| body::stream(body, peer))).await;
        response.map(|body| charge.until_dropped(Body::new(body)))
    }

    /// Makes a call. `frame` gives its message in gRPC's framing, and runs only if it is admitted.
    ///
    /// A response has passed the handler. Only a stream can still fail, in its trailers.
    pub(crate) async fn call(
        &self,
        call: Call<'_>,
        frame: impl FnOnce() -> Result<Bytes, Error>,
    ) -> Result<Response, Status> {
        let method = self.methods.get(call.path).ok_or_else(|| Status::unimplemented(call.path))?;
        let (started, span) = (Instant::now(), method.span(&call.headers));
        let language = call.language;
        let attempt = AssertUnwindSafe(language::speaking(language, self.attempt(method, call, frame))).catch_unwind();
        let outcome = match timeout(TIME_LIMIT, attempt.instrument(span.clone())).await {
            Ok(Ok(outcome)) => outcome,
            Ok(Err(_)) => Err(Error::internal(format!("{} panicked", method.path)).into()),
            Err(_) => Err(busy("TIMED_OUT", "The call took too long, and may have been applied.")),
        };
        let code = outcome.as_ref().map_or_else(Status::code, |_| Code::Ok);
        method.record(&span, code, started.elapsed());
        outcome.map_err(|status| language::translate(status, language))
    }

    async fn attempt(
        &self,
        method: &Method,
        call: Call<'_>,
        frame: impl FnOnce() -> Result<Bytes, Error>,
    ) -> Result<Response, Status> {
        let (admitted, permit) = self.admit(method, &call, None).await?;
        let share = self.shares.of(admitted.holder());
        let _own_place = share.begin_call()?;
        let bulky = match (method.is_bulky, method.streams) {
            (true, false) => Some(Bulky::Reply(Arc::new(share.turn().await?))),
            (true, true) => Some(Bulky::Stream(share.clone())),
            (false, _) => None,
        };
        // Taken last, so that a call that is refused or waits its turn keeps no other out.
        let _nodes_place = self.in_flight.try_acquire().map_err(|_| busy("OVERLOADED", "The server is overloaded."))?;
        let mut response = self.invoke(method, call.headers, admitted, frame()?).await?;
        if let Some(status) = Status::from_header_map(response.headers())
            && status.code() != Code::Ok
        {
            return Err(explain(status));
        }
        if method.gives_a_secret {
            response.extensions_mut().insert(compression::Secret);
        }
        if let Some(bulky) = bulky {
            response.extensions_mut().insert(bulky);
        }
        Ok(match permit {
            Some(permit) => response.map(|body| permit.guard(body, call.peer.charge(0))),
            None => response.map(Body::new),
        })
    }

    async fn invoke(
        &self,
        method: &Method,
        headers: HeaderMap,
        admitted: Admitted,
        frame: Bytes,
    ) -> Result<http::Response<tonic::body::Body>, Status> {
        let mut request = http::Request::new(tonic::body::Body::new(Body::from(frame)));
        *request.method_mut() = http::Method::POST;
        *request.uri_mut() = method.path.clone();
        if let Some(node) = self.command_node.as_ref().filter(|_| method.changes_a_game) {
            *request.headers_mut() = forwarded(&headers);
            return forward(node.clone(), request).await.map_err(|error| {
                tracing::warn!(?error, "could not reach a command node");
                busy("COMMAND_UNAVAILABLE", "The service that takes moves did not answer.")
            });
        }
        *request.headers_mut() = headers;
        request.extensions_mut().insert(admitted);
        let Ok(response) = self.routes.clone().oneshot(request).await;
        Ok(response)
    }
}

/// Takes the reply whole. Left unread, it would block the connection that all callers share.
async fn forward(
    node: Channel,
    request: http::Request<tonic::body::Body>,
) -> Result<http::Response<tonic::body::Body>, BoxError> {
    let (head, body) = node.oneshot(request).await?.into_parts();
    Ok(http::Response::from_parts(head, tonic::body::Body::new(body.collect().await?)))
}

/// The headers for another node, which checks the caller's own token again.
fn forwarded(headers: &HeaderMap) -> HeaderMap {
    let mut forwarded = HeaderMap::new();
    forwarded.insert("content-type", http::HeaderValue::from_static("application/grpc"));
    forwarded.insert("te", http::HeaderValue::from_static("trailers"));
    for name in ["authorization", "traceparent", "tracestate"] {
        if let Some(value) = headers.get(name) {
            forwarded.insert(name, value.clone());
        }
    }
    forwarded.insert(ACCEPT_LANGUAGE, language::header(&language::current()));
    trace::pass_on(&mut forwarded);
    forwarded
}

/// tonic blames the server for a message that it cannot decode. Our own errors all have details.
fn explain(status: Status) -> Status {
    if status.details().is_empty() && matches!(status.code(), Code::Internal | Code::OutOfRange) {
        let message = format!("The request is not a valid message: {}", status.message());
        return Error::invalid("MALFORMED_MESSAGE", message).into();
    }
    // Reading the status back made metadata of the response's other headers.
    let mut plain = Status::with_details(status.code(), status.message(), Bytes::copy_from_slice(status.details()));
    if let Some(language) = status.metadata().get(CONTENT_LANGUAGE.as_str()) {
        plain.metadata_mut().insert("content-language", language.clone());
    }
    plain
}

fn busy(reason: &'static str, what: &str) -> Status {
    Error::unavailable(reason, format!("{what} Send the same request again."))
        .with_retry_after(Duration::from_secs(1))
        .into()
}
