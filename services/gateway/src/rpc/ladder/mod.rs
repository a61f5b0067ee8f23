//! The RPCs of ranked play.

use tonic::service::RoutesBuilder;

use crate::Services;

/// What the RPCs of ranked play work with.
#[derive(Clone)]
pub struct Ladder {}

pub(crate) fn register(_routes: &mut RoutesBuilder, _services: &Services) {}
