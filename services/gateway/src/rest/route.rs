//! The REST routes that the proto files declare.

use std::borrow::Cow;

use hexhall_proto::{Error, descriptors};
use http::Method;
use percent_encoding::percent_decode_str;
use prost_reflect::{DynamicMessage, FieldDescriptor, MessageDescriptor, MethodDescriptor};

/// Every route, the most specific first.
pub(crate) struct Routes(Vec<Route>);

pub(crate) struct Route {
    pub(crate) rpc: MethodDescriptor,
    pub(crate) grpc_path: String,
    pub(crate) method: Method,
    segments: Vec<Segment>,
    pub(crate) has_body: bool,
    pub(crate) format: Format,
    /// The one field of the response that is sent, if not all of it is.
    pub(crate) response_field: Option<FieldDescriptor>,
}

enum Segment {
    Literal(String),
    Variable(FieldDescriptor),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Json,
    Events,
    Lines,
    Csv,
}

/// The fields that a path gives, with their values.
pub(super) type Variables<'a> = Vec<(&'a FieldDescriptor, String)>;

impl Routes {
    pub(crate) fn from_descriptors() -> Result<Self, Error> {
        let mut routes = Vec::new();
        for service in descriptors().services() {
            // A two-way stream is a WebSocket, and no REST route.
            for rpc in service.methods().filter(|rpc| !rpc.is_client_streaming()) {
                let route = Route::new(&rpc)
                    .ok_or_else(|| Error::internal(format!("{} has no usable HTTP rule", rpc.full_name())))?;
                routes.push(route);
            }
        }
        routes.sort_by_key(|route| route.variables().count());
        Ok(Self(routes))
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Route> {
        self.0.iter()
    }

    /// The route for a request, or else the methods that its path does take.
    pub(super) fn find(&self, method: &Method, path: &str) -> Result<(&Route, Variables<'_>), Vec<&str>> {
        let method = if method == Method::HEAD { &Method::GET } else { method };
        let segments: Vec<Cow<str>> = (path.strip_suffix('/').unwrap_or(path).split('/').skip(1))
            .map(|segment| percent_decode_str(segment).decode_utf8_lossy())
            .collect();
        let mut allowed: Vec<&Route> = Vec::new();
        for route in self.iter().filter(|route| route.fits(&segments)) {
            if route.method == method {
                return Ok((route, route.bind(&segments)));
            }
            allowed.push(route);
        }
        Err(allowed.iter().map(|route| route.method.as_str()).collect())
    }
}

impl Route {
    fn new(rpc: &MethodDescriptor) -> Option<Self> {
        let rule = rule(rpc)?;
        let (method, path) = pattern(&rule)?;
        let segments = path.strip_prefix('/')?.split('/').map(|segment| {
            Some(match segment.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')) {
                Some(name) => Segment::Variable(rpc.input().get_field_by_name(name)?),
                None => Segment::Literal(segment.to_owned()),
            })
        });
        let response_field = match text(&rule, "response_body") {
            Some(name) => Some(rpc.output().get_field_by_name(&name)?),
            None => None,
        };
        Some(Self {
            rpc: rpc.clone(),
            grpc_path: grpc_path(rpc),
            method,
            segments: segments.collect::<Option<_>>()?,
            has_body: match text(&rule, "body").as_deref() {
                None => false,
                Some("*") => true,
                Some(_) => return None,
            },
            format: match (rpc.is_server_streaming(), &response_field) {
                (false, Some(field)) if field.name() == "csv" => Format::Csv,
                (false, _) => Format::Json,
                (true, None) => Format::Events,
                (true, Some(_)) => Format::Lines,
            },
            response_field,
        })
    }

    /// The path as OpenAPI writes it.
    pub(crate) fn template(&self) -> String {
        let segments = self.segments.iter().map(|segment| match segment {
            Segment::Literal(text) => format!("/{text}"),
            Segment::Variable(field) => format!("/{{{}}}", field.json_name()),
        });
        segments.collect()
    }

    pub(crate) fn variables(&self) -> impl Iterator<Item = &FieldDescriptor> {
        self.segments.iter().filter_map(|segment| match segment {
            Segment::Literal(_) => None,
            Segment::Variable(field) => Some(field),
        })
    }

    /// The request's field that `Last-Event-ID` overrides.
    pub(crate) fn cursor(&self) -> Option<FieldDescriptor> {
        let events = self.format == Format::Events;
        self.rpc.input().get_field_by_name("after").filter(|_| events)
    }

    /// The members of a streamed response that is one oneof of messages: its kinds of event.
    pub(crate) fn event_kinds(&self) -> Vec<(FieldDescriptor, MessageDescriptor)> {
        let output = self.rpc.output();
        let whole = output.oneofs().find(|oneof| oneof.fields().len() == output.fields().len());
        let members = whole.iter().flat_map(|oneof| oneof.fields());
        let kinds = members.map(|field| Some((field.clone(), field.kind().as_message()?.clone())));
        kinds.collect::<Option<_>>().unwrap_or_default()
    }

    fn fits(&self, given: &[Cow<str>]) -> bool {
        given.len() == self.segments.len()
            && self.segments.iter().zip(given).all(|(segment, text)| match segment {
                Segment::Literal(literal) => literal == text,
                Segment::Variable(_) => !text.is_empty(),
            })
    }

    fn bind(&self, given: &[Cow<str>]) -> Variables<'_> {
        let bound = self.segments.iter().zip(given).filter_map(|(segment, text)| match segment {
            Segment::Literal(_) => None,
            Segment::Variable(field) => Some((field, text.to_string())),
        });
        bound.collect()
    }
}

pub(crate) fn grpc_path(rpc: &MethodDescriptor) -> String {
    format!("/{}/{}", rpc.parent_service().full_name(), rpc.name())
}

/// Whether the RPC only reads, which its route shows by being a GET.
pub(crate) fn reads(rpc: &MethodDescriptor) -> bool {
    rule(rpc).is_some_and(|rule| rule.has_field_by_name("get"))
}

fn rule(rpc: &MethodDescriptor) -> Option<DynamicMessage> {
    let extension = descriptors().get_extension_by_name("google.api.http")?;
    rpc.options().get_extension(&extension).as_message().cloned()
}

fn pattern(rule: &DynamicMessage) -> Option<(Method, String)> {
    [Method::GET, Method::PUT, Method::POST, Method::DELETE, Method::PATCH]
        .into_iter()
        .find_map(|method| text(rule, &method.as_str().to_lowercase()).map(|path| (method, path)))
}

fn text(rule: &DynamicMessage, field: &str) -> Option<String> {
    let text = rule.get_field_by_name(field)?.as_str()?.to_owned();
    (!text.is_empty()).then_some(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rpc_is_reached_by_its_own_route() {
        let routes = Routes::from_descriptors().unwrap();
        for route in routes.iter() {
            let path = route.template().replace(['{', '}'], "~");
            let (found, variables) = routes.find(&route.method, &path).unwrap();
            assert_eq!(found.grpc_path, route.grpc_path, "{path}");
            for (field, value) in variables {
                assert_eq!(value, format!("~{}~", field.json_name()));
            }
        }
    }
}
