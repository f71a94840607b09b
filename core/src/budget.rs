//! What a search may spend, and how it reports back while it runs.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use rayon::{ThreadPool, ThreadPoolBuilder};
use sysinfo::{Process, ProcessRefreshKind, ProcessesToUpdate, System};

use crate::InstructionSet;

/// Why a search gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unknown {
    /// The time limit passed.
    #[error("out of time")]
    Time,
    /// The job needs more memory than the limit, or more threads than the system will start.
    #[error("out of memory")]
    Memory,
    /// Somebody called [`Progress::interrupt`].
    #[error("interrupted")]
    Interrupted,
}

/// The threads, time, memory and instructions that a search may use.
///
/// Clones share one deadline, one thread pool and one [`Progress`].
///
/// ```
/// use lastmove_core::{Budget, Unknown};
/// use std::time::Duration;
///
/// let budget = Budget::default().with_threads(1).with_time_limit(Duration::ZERO);
/// assert_eq!(budget.check(), Err(Unknown::Time));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Budget {
    threads: Option<NonZero<usize>>,
    deadline: Option<Instant>,
    memory: Option<usize>,
    instructions: InstructionSet,
    progress: Arc<Progress>,
    pool: Arc<OnceLock<Option<ThreadPool>>>,
}

impl Budget {
    /// Uses this many threads. The default, and the meaning of 0, is one a core.
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: NonZero::new(threads), pool: Arc::default(), ..self }
    }

    /// Gives up this long from now. The default is never.
    pub fn with_time_limit(self, limit: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(limit), ..self }
    }

    /// Keeps tables within this many bytes. The default is half of the
    /// [machine's memory](Self::machine_memory).
    pub fn with_memory_limit(self, bytes: usize) -> Self {
        Self { memory: Some(bytes), ..self }
    }

    /// Uses these vector instructions. The default is the fastest set that the processor has.
    pub fn with_instructions(self, instructions: InstructionSet) -> Self {
        Self { instructions, ..self }
    }

    /// How many threads a search may use.
    pub fn threads(&self) -> usize {
        static CORES: LazyLock<usize> =
            LazyLock::new(|| std::thread::available_parallelism().map_or(1, NonZero::get));
        self.threads.map_or_else(|| *CORES, NonZero::get)
    }

    /// How many bytes a search may use.
    pub fn memory(&self) -> usize {
        self.memory.unwrap_or_else(|| Self::machine_memory() / 2)
    }

    /// The machine's memory in bytes or, if that is less, the limit of the container or cgroup of this process.
    pub fn machine_memory() -> usize {
        static BYTES: LazyLock<usize> = LazyLock::new(|| {
            let (mut system, pids) = (System::new(), Vec::from_iter(sysinfo::get_current_pid()));
            system.refresh_memory();
            let nothing = ProcessRefreshKind::nothing().without_tasks();
            system.refresh_processes_specifics(ProcessesToUpdate::Some(&pids), false, nothing);
            let limits =
                system.processes().values().filter_map(Process::cgroup_limits).chain(system.cgroup_limits());
            let least = limits.map(|limits| limits.total_memory).fold(system.total_memory(), u64::min);
            usize::try_from(least).unwrap_or(usize::MAX)
        });
        *BYTES
    }

    /// The vector instructions that a search uses.
    pub fn instructions(&self) -> InstructionSet {
        self.instructions
    }

    /// The time left, if there is a limit.
    pub fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    /// Where another thread can watch the search, or stop it.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Fails once the time is up or the search was interrupted. Costs one reading of the clock.
    pub fn check(&self) -> Result<(), Unknown> {
        if self.progress.interrupted.load(Relaxed) {
            self.progress.heeded.store(true, Relaxed);
            Err(Unknown::Interrupted)
        } else if self.time_left().is_some_and(|left| left.is_zero()) {
            Err(Unknown::Time)
        } else {
            Ok(())
        }
    }

    /// Runs `job` so that rayon's parallel iterators inside it use this budget's threads.
    pub fn install<T: Send>(&self, job: impl FnOnce() -> T + Send) -> Result<T, Unknown> {
        let pool =
            self.pool.get_or_init(|| ThreadPoolBuilder::new().num_threads(self.threads()).build().ok());
        Ok(pool.as_ref().ok_or(Unknown::Memory)?.install(job))
    }
}

/// The state of a running search, safe to read from any thread.
#[derive(Debug, Default)]
pub struct Progress {
    steps: AtomicU64,
    stage: Mutex<String>,
    interrupted: AtomicBool,
    heeded: AtomicBool,
}

impl Progress {
    /// The work done so far, in the game's own unit, such as positions searched.
    pub fn steps(&self) -> u64 {
        self.steps.load(Relaxed)
    }

    /// Counts more work as done.
    pub fn advance(&self, steps: u64) {
        self.steps.fetch_add(steps, Relaxed);
    }

    /// How far the search has come, in a few words. It is empty for a search that has only its steps.
    pub fn stage(&self) -> String {
        self.stage.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Replaces those words.
    pub fn describe(&self, stage: String) {
        *self.stage.lock().unwrap_or_else(PoisonError::into_inner) = stage;
    }

    /// Makes the search stop soon, with [`Unknown::Interrupted`].
    ///
    /// ```
    /// use lastmove_core::{Budget, Unknown, heaps::Solver};
    /// let budget = Budget::default();
    /// let solver = Solver::new(&budget);
    /// let search = std::thread::spawn(move || solver.grundy(&"0.6".parse().unwrap(), None));
    /// budget.progress().interrupt();
    /// assert_eq!(search.join().unwrap().unwrap_err().why, Unknown::Interrupted);
    /// ```
    pub fn interrupt(&self) {
        self.interrupted.store(true, Relaxed);
    }

    /// Whether a search has noticed the interruption, and so is winding up.
    pub fn is_heeded(&self) -> bool {
        self.heeded.load(Relaxed)
    }
}
