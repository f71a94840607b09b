//! Keeps a search within its budget, at the cost of an addition and a comparison a call.

use crate::{Budget, Unknown};

/// Steps between two readings of the clock. A step takes a few nanoseconds.
const GLANCE: u64 = 1 << 16;

/// Why a search stopped short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stop {
    /// The user's budget ran out.
    Budget(Unknown),
    /// The search passed a limit of size or steps, which is the same on every machine.
    Quota,
}

impl From<Unknown> for Stop {
    fn from(why: Unknown) -> Self {
        Self::Budget(why)
    }
}

impl Stop {
    /// The reason to give where no quota was set, or none is left to raise.
    pub fn unknown(self) -> Unknown {
        match self {
            Self::Budget(why) => why,
            Self::Quota => Unknown::Memory,
        }
    }
}

pub(super) struct Meter<'a> {
    budget: &'a Budget,
    /// Steps so far.
    pub steps: u64,
    /// The search stops soon after this many steps.
    pub quota: u64,
    /// Bytes that stay in use while the present stage runs.
    pub resident: usize,
    /// Bytes that belong to another search, which is waiting for its turn.
    pub reserved: usize,
    reported: u64,
}

impl<'a> Meter<'a> {
    pub fn new(budget: &'a Budget) -> Self {
        Self { budget, steps: 0, quota: u64::MAX, resident: 0, reserved: 0, reported: 0 }
    }

    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result<(), Stop> {
        self.steps += steps as u64;
        if self.steps - self.reported < GLANCE { Ok(()) } else { self.glance() }
    }

    #[cold]
    pub fn glance(&mut self) -> Result<(), Stop> {
        self.budget.progress().advance(self.steps - self.reported);
        self.reported = self.steps;
        self.budget.check()?;
        if self.steps > self.quota { Err(Stop::Quota) } else { Ok(()) }
    }

    /// Tells whoever is watching how far the search has come.
    pub fn describe(&self, stage: String) {
        self.budget.progress().describe(stage);
    }

    /// Fails unless this many bytes fit beside the resident ones.
    pub fn fit(&self, bytes: usize) -> Result<(), Stop> {
        if bytes.saturating_add(self.resident + self.reserved) > self.budget.memory() {
            Err(Unknown::Memory.into())
        } else {
            Ok(())
        }
    }
}
