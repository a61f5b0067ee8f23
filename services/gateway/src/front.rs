//! Tells the protocols apart.

use std::{convert::Infallible, sync::Arc, time::Duration};

use axum::{Router, body::Body, extract::Request, response::Response};
use hexhall_proto::Error;
use hexhall_store::Database;
use http::{HeaderName, HeaderValue, header::CONTENT_TYPE};
use tokio_util::sync::CancellationToken;
use tonic_web::GrpcWebLayer;
use tower::{Layer, ServiceExt, service_fn};
use tower_http::cors::{AllowHeaders, AllowMethods, AllowOrigin, CorsLayer};

use crate::{
    Config, Services,
    budget::{Metered, Peer},
    built_in_languages, compression, connect,
    crowd::Crowd,
    dispatch::{self, Dispatcher},
    oauth, openapi, probes, rest, rpc, web,
};

pub(crate) struct Front {
    api: bool,
    dispatcher: Arc<Dispatcher>,
    routes: rest::Routes,
    pages: Router,
    cors: CorsLayer,
    origins: Vec<HeaderValue>,
    clock: Database,
}

impl Front {
    pub(crate) fn new(config: &Config, services: &Services, shutdown: &CancellationToken) -> Result<Self, Error> {
        let mut grpc = tonic::service::Routes::builder();
        probes::register(&mut grpc, &services.database, shutdown);
        if config.api {
            rpc::register(&mut grpc, services)?;
        }
        let grpc = grpc.routes().prepare();
        let languages = config.languages.clone().map_or_else(built_in_languages, Ok).map_err(Error::internal)?;
        let dispatcher = Dispatcher::start(config, services.identity.clone(), grpc, languages.clone(), shutdown);

        let routes = rest::Routes::from_descriptors()?;
        let mut pages = probes::router(services, shutdown);
        if config.api {
            pages = pages.merge(openapi::router(&routes)).merge(web::router(languages));
        }
        Ok(Self {
            api: config.api,
            dispatcher,
            routes,
            pages: pages.fallback(rest::no_route).with_state(()),
            cors: cors(config),
            origins: config.cors_origins.clone(),
            clock: services.database.clone(),
        })
    }

    pub(crate) async fn answer(
        self: Arc<Self>,
        request: Request,
        peer: Arc<Peer>,
    ) -> Result<Response<Metered>, Infallible> {
        let _call = peer.begin_call(&request);
        let response = if content_type(&request).starts_with("application/grpc") && !is_grpc_web(&request) {
            self.answer_grpc(request, &peer).await
        } else {
            let service = service_fn(|request| self.clone().answer_browser(request, peer.clone()));
            // Boxed, or every gRPC call would carry the room for it.
            Box::pin(self.cors.layer(service).oneshot(request)).await?
        };
        Ok(dispatch::pace(response).map(|body| peer.meter(body)))
    }

    async fn answer_grpc(&self, request: Request, peer: &Arc<Peer>) -> Response {
        if self.api && request.uri().path() == connect::PATH {
            return Box::pin(connect::grpc::answer(&self.dispatcher, &self.clock, request, peer)).await;
        }
        self.dispatcher.grpc(request, peer).await
    }

    /// Everything that a browser can send.
    async fn answer_browser(self: Arc<Self>, request: Request, peer: Arc<Peer>) -> Result<Response, Infallible> {
        if is_grpc_web(&request) {
            let grpc = service_fn(move |request: http::Request<tonic::body::Body>| {
                let (this, peer) = (self.clone(), peer.clone());
                async move { Ok::<_, Infallible>(this.answer_grpc(request.map(Body::new), &peer).await) }
            });
            let response = GrpcWebLayer::new().layer(grpc).oneshot(request).await?;
            return Ok(response.map(Body::new));
        }
        let (path, takes_gzip) = (request.uri().path(), compression::is_accepted(request.headers()));
        let response = if self.api && path == connect::socket::PATH {
            let upgraded = connect::socket::answer(&self.dispatcher, &self.clock, &self.origins, request, &peer).await;
            upgraded.unwrap_or_else(|status| rest::error_response(&status))
        } else if self.api && path == oauth::TOKEN_PATH {
            return Ok(oauth::answer(&self.dispatcher, request, &peer).await);
        } else if self.api && path.starts_with("/v1/") {
            rest::answer(&self.routes, &self.dispatcher, request, &peer).await
        } else {
            let is_file = path != "/metrics";
            let mut page = self.pages.clone().oneshot(request).await?;
            if is_file && page.status().is_success() {
                page.extensions_mut().insert(Crowd);
            }
            page
        };
        Ok(compression::apply(takes_gzip, response).await)
    }
}

fn content_type(request: &Request) -> &str {
    let value = request.headers().get(CONTENT_TYPE);
    value.and_then(|value| value.to_str().ok()).unwrap_or_default()
}

fn is_grpc_web(request: &Request) -> bool {
    content_type(request).starts_with("application/grpc-web")
}

/// Any origin is a safe default, because a token is never sent unless the page sends it.
fn cors(config: &Config) -> CorsLayer {
    let exposed = ["grpc-status", "grpc-message", "grpc-status-details-bin", "retry-after", "etag"];
    CorsLayer::new()
        .allow_origin(match config.cors_origins.as_slice() {
            [] => AllowOrigin::any(),
            origins => AllowOrigin::list(origins.iter().cloned()),
        })
        .allow_methods(AllowMethods::mirror_request())
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers(exposed.map(HeaderName::from_static))
        .max_age(Duration::from_hours(2))
}
