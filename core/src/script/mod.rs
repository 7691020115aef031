//! The interpreter of the reader's C++.

pub(crate) mod engine;

use crate::object::{Address, ObjectId};
use crate::reflect::{FunctionId, RecordId};
use crate::world::{Call, Engine, Outcome, ReaderCode, Value};

#[derive(Default)]
pub(crate) struct Interpreter {}

impl ReaderCode for Interpreter {
    fn start_globals(&self, _: &mut Engine) -> Outcome {
        Ok(())
    }

    fn run(&self, _: &mut Engine, _: FunctionId, _: &Call) -> Outcome<Value> {
        Ok(Value::Void)
    }

    fn construct(&self, _: &mut Engine, _: ObjectId, _: RecordId) -> Outcome {
        Ok(())
    }

    fn destruct(&self, _: &mut Engine, _: ObjectId) -> Outcome {
        Ok(())
    }

    fn call_delegate(&self, _: &mut Engine, _: Address) -> Outcome<bool> {
        Ok(false)
    }

    fn drop_released(&self, _: &mut Engine) -> Outcome {
        Ok(())
    }
}
