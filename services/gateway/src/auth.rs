//! What a handler knows of its caller. `dispatch` has refused any bad token by then.

use std::net::{IpAddr, Ipv4Addr};

use hexhall_identity::{Caller, Player, Scope, parse_id};
use hexhall_proto::Error;
use tonic::Request;
use uuid::Uuid;

/// Rides with every request to its handler.
#[derive(Clone, Copy)]
pub(crate) struct Admitted {
    pub(crate) caller: Caller,
    pub(crate) address: IpAddr,
}

/// Whom limits count against: a player or a key, or else an address.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Holder {
    Owner(Uuid),
    Address(IpAddr),
}

impl Admitted {
    pub(crate) fn holder(&self) -> Holder {
        self.caller.owner_id().map_or(Holder::Address(self.address), Holder::Owner)
    }
}

pub(crate) fn caller<T>(request: &Request<T>) -> &Caller {
    let admitted = request.extensions().get::<Admitted>();
    admitted.map_or(&Caller::Nobody, |admitted| &admitted.caller)
}

pub(crate) fn player<T>(request: &Request<T>) -> Result<&Player, Error> {
    caller(request).require_player()
}

/// A request from the operator, for a tool that calls [`Services`](crate::Services) in process.
pub fn operator_request<T>(message: T) -> Request<T> {
    let mut request = Request::new(message);
    request.extensions_mut().insert(Admitted { caller: Caller::Operator(None), address: Ipv4Addr::LOCALHOST.into() });
    request
}

pub(crate) fn address<T>(request: &Request<T>) -> IpAddr {
    let admitted = request.extensions().get::<Admitted>();
    admitted.map_or(Ipv4Addr::UNSPECIFIED.into(), |admitted| admitted.address)
}

/// The app that a request names, if the caller is the operator or has a key of it with `scope`.
pub(crate) fn own_app(caller: &Caller, app_id: &str, scope: Scope) -> Result<Uuid, Error> {
    let app = parse_id("appId", app_id)?;
    caller.require_access(app, scope).map(|()| app)
}
