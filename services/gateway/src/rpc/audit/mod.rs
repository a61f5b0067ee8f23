//! The RPCs of audit and replay.

use tonic::service::RoutesBuilder;

use crate::Services;

/// What the RPCs of audit and replay work with.
#[derive(Clone)]
pub struct Audit {}

pub(crate) fn register(_routes: &mut RoutesBuilder, _services: &Services) {}
