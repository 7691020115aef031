//! How long the collector may run before it gives the frame back.

/// Hands out steps.
pub(crate) trait Budget {
    /// How many steps may be taken before asking again. Zero pauses the collector.
    fn grant(&mut self) -> usize;

    /// Returns what is left of the last grant.
    fn give_back(&mut self, _steps: usize) {}
}

/// Stops the world for as long as it takes.
pub(crate) struct Unlimited;

impl Budget for Unlimited {
    fn grant(&mut self) -> usize {
        usize::MAX
    }
}

/// This many steps. Afterwards it holds the number that were not needed.
pub(crate) struct Steps(pub(crate) usize);

impl Budget for Steps {
    fn grant(&mut self) -> usize {
        std::mem::take(&mut self.0)
    }

    fn give_back(&mut self, steps: usize) {
        self.0 += steps;
    }
}

/// Runs until a clock reaches a deadline. The limit is soft, like the engine's: reading a clock
/// costs more than a step, so it is read only now and then.
pub(crate) struct Until<'a> {
    clock: &'a dyn Fn() -> f64,
    deadline: f64,
    begun: bool,
}

const STEPS_BETWEEN_READINGS: usize = 2048;

impl<'a> Until<'a> {
    pub(crate) fn new(clock: &'a dyn Fn() -> f64, deadline: f64) -> Self {
        Until { clock, deadline, begun: false }
    }
}

impl Budget for Until<'_> {
    fn grant(&mut self) -> usize {
        // The first grant is free, so that any limit at all lets a collection end.
        let late = std::mem::replace(&mut self.begun, true) && (self.clock)() >= self.deadline;
        if late { 0 } else { STEPS_BETWEEN_READINGS }
    }
}
