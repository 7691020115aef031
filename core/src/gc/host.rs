//! The calls that the collector makes into the engine, and through it into the reader's code.

use std::convert::Infallible;

use crate::object::{Address, Heap, Holder, ObjectId};

/// Whoever owns the heap. A callback may change it in any way but by collecting. An error ends the
/// slice, and a later one carries on after the call that failed.
pub(crate) trait Host {
    type Error;

    fn heap(&mut self) -> &mut Heap;

    /// `AddReferencedObjects`, of an `FGCObject` or of an object whose class declares one.
    fn report(&mut self, _reporter: Holder, _references: &mut Vec<Address>) -> Result<(), Self::Error> {
        Ok(())
    }

    fn begin_destroy(&mut self, _object: ObjectId) -> Result<(), Self::Error> {
        Ok(())
    }

    fn is_ready_for_finish_destroy(&mut self, _object: ObjectId) -> Result<bool, Self::Error> {
        Ok(true)
    }

    fn finish_destroy(&mut self, _object: ObjectId) -> Result<(), Self::Error> {
        Ok(())
    }

    /// The C++ destructors. The object's memory is freed as soon as this returns.
    fn destruct(&mut self, _object: ObjectId) -> Result<(), Self::Error> {
        Ok(())
    }
}

/// A heap alone is a host whose objects run no code.
impl Host for Heap {
    type Error = Infallible;

    #[inline(always)]
    fn heap(&mut self) -> &mut Heap {
        self
    }
}
