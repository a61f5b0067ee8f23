//! The state that only one module knows.

use std::any::Any;
use std::fmt::Debug;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

/// What a module keeps besides goods, cards, pieces and counters.
pub(crate) trait Part: Any + Clone + Debug + Eq + Send + Sync + RefUnwindSafe {
    /// How it stands before its first event, and in a game without the module.
    const BLANK: &'static Self;
}

/// At most one [`Part`] of each type. Clones share a part until one of them changes it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Parts(Vec<Arc<dyn AnyPart>>);

trait AnyPart: Any + Debug + Send + Sync + RefUnwindSafe {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<P: Part> AnyPart for P {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl Parts {
    pub(crate) fn add<P: Part>(&mut self) {
        self.0.push(Arc::new(P::BLANK.clone()));
    }

    #[inline]
    pub(crate) fn get<P: Part>(&self) -> &P {
        self.0.iter().find_map(|part| (&**part as &dyn Any).downcast_ref()).unwrap_or(P::BLANK)
    }

    pub(crate) fn edit<P: Part>(&mut self, edit: impl FnOnce(&mut P)) {
        let Some(index) = self.0.iter().position(|part| (&**part as &dyn Any).is::<P>()) else { return };
        if Arc::strong_count(&self.0[index]) > 1 {
            self.0[index] = Arc::new(self.get::<P>().clone());
        }
        if let Some(part) = Arc::get_mut(&mut self.0[index]).and_then(|part| (part as &mut dyn Any).downcast_mut()) {
            edit(part);
        }
    }
}

impl PartialEq for Parts {
    fn eq(&self, other: &Self) -> bool {
        self.0.len() == other.0.len() && self.0.iter().zip(&other.0).all(|(ours, theirs)| ours.equals(&**theirs))
    }
}

impl Eq for Parts {}
