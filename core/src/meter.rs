//! Keeps a search within its budget, at the cost of an addition and a comparison a call.

use crate::{Budget, Unknown};

/// Counts steps. Every `GLANCE` of them, it reports them as progress and looks at the clock.
pub(crate) struct Meter<'a, const GLANCE: u64> {
    pub budget: &'a Budget,
    steps: u64,
    reported: u64,
}

impl<'a, const GLANCE: u64> Meter<'a, GLANCE> {
    pub fn new(budget: &'a Budget) -> Self {
        Self { budget, steps: 0, reported: 0 }
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Returns whether it looked, so that the caller can weigh its tables just as seldom.
    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result<bool, Unknown> {
        self.steps += steps as u64;
        if self.steps - self.reported < GLANCE { Ok(false) } else { self.glance().map(|()| true) }
    }

    #[cold]
    pub fn glance(&mut self) -> Result<(), Unknown> {
        self.report();
        self.budget.check()
    }

    fn report(&mut self) {
        self.budget.progress().advance(self.steps - self.reported);
        self.reported = self.steps;
    }
}

impl<const GLANCE: u64> Drop for Meter<'_, GLANCE> {
    fn drop(&mut self) {
        self.report();
    }
}
