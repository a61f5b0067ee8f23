//! Tells the protocols apart.

use std::{convert::Infallible, sync::Arc, time::Duration};

use axum::{Router, body::Body, extract::Request, response::Response};
use hexhall_proto::Error;
use http::{HeaderName, header::CONTENT_TYPE};
use tokio_util::sync::CancellationToken;
use tonic_web::GrpcWebLayer;
use tower::{Layer, ServiceExt, service_fn};
use tower_http::cors::{AllowHeaders, AllowMethods, AllowOrigin, CorsLayer};

use crate::{
    Config, Services,
    budget::{Metered, Peer},
    built_in_languages,
    dispatch::{self, Dispatcher},
    openapi, probes, rest, rpc, web,
};

pub(crate) struct Front {
    api: bool,
    dispatcher: Arc<Dispatcher>,
    routes: rest::Routes,
    pages: Router,
    cors: CorsLayer,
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
        })
    }

    pub(crate) async fn answer(
        self: Arc<Self>,
        request: Request,
        peer: Arc<Peer>,
    ) -> Result<Response<Metered>, Infallible> {
        let _call = peer.begin_call(&request);
        let response = if content_type(&request).starts_with("application/grpc") && !is_grpc_web(&request) {
            self.dispatcher.grpc(request, &peer).await
        } else {
            let service = service_fn(|request| self.clone().answer_browser(request, peer.clone()));
            // Boxed, or every gRPC call would carry the room for it.
            Box::pin(self.cors.layer(service).oneshot(request)).await?
        };
        Ok(dispatch::pace(response).map(|body| peer.meter(body)))
    }

    /// Everything that a browser can send.
    async fn answer_browser(self: Arc<Self>, request: Request, peer: Arc<Peer>) -> Result<Response, Infallible> {
        if is_grpc_web(&request) {
            let grpc = service_fn(move |request: http::Request<tonic::body::Body>| {
                let (dispatcher, peer) = (self.dispatcher.clone(), peer.clone());
                async move { Ok::<_, Infallible>(dispatcher.grpc(request.map(Body::new), &peer).await) }
            });
            let response = GrpcWebLayer::new().layer(grpc).oneshot(request).await?;
            Ok(response.map(Body::new))
        } else if self.api && request.uri().path().starts_with("/v1/") {
            Ok(rest::answer(&self.routes, &self.dispatcher, request, &peer).await)
        } else {
            self.pages.clone().oneshot(request).await
        }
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
    let exposed = ["grpc-status", "grpc-message", "grpc-status-details-bin", "retry-after"];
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
