//! The RPCs of games.

use tonic::service::RoutesBuilder;

use crate::Services;

/// What the RPCs of games work with.
#[derive(Clone)]
pub struct Games {}

pub(crate) fn register(_routes: &mut RoutesBuilder, _services: &Services) {}
