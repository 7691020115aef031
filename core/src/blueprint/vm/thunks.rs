//! The library functions that need the machine itself: arrays of any type, Print String and Delay.

use rustc_hash::FxHashSet;

use super::execute::Activation;
use super::values::{Operand, Place};
use crate::object::{Name, ObjectId};
use crate::world::{Call, Engine, Fault, INSTANT, Outcome, Value};

#[derive(Default)]
pub(super) struct Delays {
    pending: Vec<Delay>,
    /// Each node has at most one for each object.
    waiting: FxHashSet<(ObjectId, Name, i64)>,
}

/// The rest of an event, put off. It does not keep its object alive.
pub(super) struct Delay {
    target: ObjectId,
    function: Name,
    node: i64,
    /// The offset to resume at, or -1.
    linkage: i64,
    remaining: f64,
}

impl Activation<'_> {
    pub fn thunk(&mut self, name: &str, operands: Vec<Operand>) -> Outcome<Operand> {
        let mut operands = operands.into_iter().chain(std::iter::repeat_with(|| Operand::Nothing));
        let [first, second, third] = [(); 3].map(|()| operands.next().unwrap_or(Operand::Nothing));
        match (name, first) {
            ("PrintString", _) => self.print(second)?,
            ("Delay", _) => self.delay(&second, &third)?,
            (_, Operand::Place(array)) if name.starts_with("Array_") => {
                return self.array(name, &array, second, third);
            }
            // The array was behind None.
            (_, _) if name.starts_with("Array_") => {}
            _ => return Err(Fault::unsupported(format!("Blueprint cannot call `{name}` in this model"))),
        }
        Ok(Operand::Nothing)
    }

    fn print(&mut self, text: Operand) -> Outcome {
        let text = match text {
            Operand::Text(text) => text,
            Operand::Place(place) => self.engine.heap.text(place.at)?.to_owned(),
            _ => String::new(),
        };
        self.engine.log(text, self.span())
    }

    fn delay(&mut self, duration: &Operand, info: &Operand) -> Outcome {
        let heap = &self.engine.heap;
        let Operand::Struct(info) = info else { return Ok(()) };
        let [linkage, node, function, _] = &info[..] else { return Ok(()) };
        let (linkage, node, function) =
            (linkage.value(heap)?.int(), node.value(heap)?.int(), function.value(heap)?.name());
        let remaining = duration.value(heap)?.float();
        let mut delays = self.vm.delays.borrow_mut();
        if delays.waiting.insert((self.this, function, node)) {
            delays.pending.push(Delay { target: self.this, function, node, linkage, remaining });
            self.note(|_| format!("Leaves the rest to be resumed in {} s.", remaining as f32));
        } else {
            self.note(|_| "This Delay is waiting already, so nothing happens.".into());
        }
        Ok(())
    }

    fn array(&mut self, name: &str, array: &Place, second: Operand, third: Operand) -> Outcome<Operand> {
        let length = self.engine.heap.len(array.at)?;
        match (name, third) {
            ("Array_Add", _) => array.push(self.engine, second)?,
            ("Array_Clear", _) => array.store(self.engine, Operand::Nothing)?,
            ("Array_Remove", _) => {
                if let Some(index) = self.index(&second, length)? {
                    self.engine.heap.remove(array.at, index, 1)?;
                }
            }
            ("Array_Get", Operand::Place(item)) => {
                let at = self
                    .index(&second, length)?
                    .map(|index| self.engine.heap.element(array.at, index))
                    .transpose()?;
                let element = at.map(|at| array.element(&self.engine.heap, at));
                item.store(self.engine, element.map_or(Operand::Nothing, Operand::Place))?;
                self.note(|this| format!("The element is `{}`.", item.text(this.engine)));
            }
            _ => {}
        }
        Ok(Operand::Value(Value::Int(length as i64)))
    }

    /// A bad index is a complaint here, and not the crash that it is in C++.
    fn index(&mut self, index: &Operand, length: usize) -> Outcome<Option<usize>> {
        let index = index.value(&self.engine.heap)?.int();
        let valid = usize::try_from(index).ok().filter(|index| *index < length);
        if valid.is_none() {
            self.complain(
                "blueprint-index",
                format!("Attempted to access index {index} from an array of length {length}"),
            )?;
        }
        Ok(valid)
    }
}

impl Delays {
    /// Takes out those that are due.
    pub fn advance(&mut self, seconds: f64) -> Vec<Delay> {
        self.pending.iter_mut().for_each(|delay| delay.remaining -= seconds);
        let due: Vec<Delay> = self.pending.extract_if(.., |delay| delay.remaining <= INSTANT).collect();
        for delay in &due {
            self.waiting.remove(&(delay.target, delay.function, delay.node));
        }
        due
    }
}

impl Delay {
    /// Enters the ubergraph again, as an event's stub would.
    pub fn resume(self, engine: &mut Engine) -> Outcome {
        if self.linkage < 0 || !engine.heap.is_usable(self.target) {
            return Ok(());
        }
        let (class, name) = (engine.heap.class_of(self.target)?, engine.heap.spelling(self.function));
        let Some(ubergraph) = engine.registry.find_reflected_function(class, name) else { return Ok(()) };
        let call = Call { this: self.target.address(), args: &[Value::Int(self.linkage)], ..Call::default() };
        engine.hand_over(|engine| engine.call(ubergraph, &call)).map(drop)
    }
}
