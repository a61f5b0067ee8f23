//! The settings that only one module reads.

use std::any::Any;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::Rules;

/// A module's own settings. Its `install` sets them, and that of a module built on it may set them anew.
pub(crate) trait Terms: Any + Copy + Send + Sync + RefUnwindSafe {
    /// What holds until then.
    const USUAL: Self;
}

pub(super) type AnyTerms = Arc<dyn Any + Send + Sync + RefUnwindSafe>;

impl Rules {
    pub(crate) fn terms<T: Terms>(&self) -> T {
        self.terms.iter().rev().find_map(|terms| (&**terms as &dyn Any).downcast_ref().copied()).unwrap_or(T::USUAL)
    }

    pub(crate) fn set_terms<T: Terms>(&mut self, terms: T) {
        self.terms.push(Arc::new(terms));
    }
}
