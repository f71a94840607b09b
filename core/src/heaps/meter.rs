//! A search's budget, with a quota of steps and a tally of the memory that it holds.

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
    pace: crate::meter::Meter<'a, GLANCE>,
    /// The search stops soon after this many steps.
    pub quota: u64,
    /// Bytes that stay in use while the present stage runs.
    pub resident: usize,
    /// Bytes that belong to another search, which is waiting for its turn.
    pub reserved: usize,
}

impl<'a> Meter<'a> {
    pub fn new(budget: &'a Budget) -> Self {
        Self { pace: crate::meter::Meter::new(budget), quota: u64::MAX, resident: 0, reserved: 0 }
    }

    pub fn steps(&self) -> u64 {
        self.pace.steps()
    }

    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result<(), Stop> {
        if self.pace.spend(steps)? { self.check_quota() } else { Ok(()) }
    }

    pub fn glance(&mut self) -> Result<(), Stop> {
        self.pace.glance()?;
        self.check_quota()
    }

    fn check_quota(&self) -> Result<(), Stop> {
        if self.steps() > self.quota { Err(Stop::Quota) } else { Ok(()) }
    }

    /// Tells whoever is watching how far the search has come.
    pub fn describe(&self, stage: String) {
        self.pace.budget.progress().describe(stage);
    }

    /// Fails unless this many bytes fit beside the resident ones.
    pub fn fit(&self, bytes: usize) -> Result<(), Stop> {
        if bytes.saturating_add(self.resident + self.reserved) > self.pace.budget.memory() {
            Err(Unknown::Memory.into())
        } else {
            Ok(())
        }
    }
}
