//! Limits that are enforced from outside, on code that does not keep to them itself.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

use lastmove_core::{Budget, Unknown};
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

use crate::files;

/// Ends the process with "unknown" before the system would kill it without a word, or once it is far past its
/// memory limit. The solvers keep within the limit, but a file or an answer can be too large by itself.
pub(crate) fn guard_memory(budget: Budget) {
    /// No process takes up memory faster than this many bytes a second.
    const FASTEST: f64 = 8e9;
    /// What the program and its buffers may take beside the solvers.
    const OVERHEAD: u64 = 64 << 20;
    const SHORTEST_NAP: Duration = Duration::from_millis(1);
    // Without a thread to spare, the run merely goes unguarded.
    let _ = thread::Builder::new().spawn(move || {
        thread::sleep(2 * SHORTEST_NAP);
        let far_past = (budget.memory() as u64).saturating_mul(2).saturating_add(OVERHEAD);
        let (ceiling, mut system) = (far_past.min(Budget::machine_memory() as u64 / 10 * 9), System::new());
        while let Some(room) = ceiling.checked_sub(resident_bytes(&mut system)) {
            thread::sleep(Duration::from_secs_f64(room as f64 / FASTEST).max(SHORTEST_NAP));
        }
        files::exit_cleanly(Unknown::Memory);
    });
}

/// Runs a job of `lastmove-verify`, which knows of no limits, and watches its time and memory from outside.
///
/// A job that passes a limit cannot be stopped. It is left running, so the process should then exit.
pub fn supervise<T: Send + 'static>(
    budget: &Budget,
    job: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Unknown> {
    /// Reference solvers recurse freely. Only the pages in use are resident.
    const STACK_BYTES: usize = 256 << 20;
    const GLANCE: Duration = Duration::from_millis(10);

    budget.check()?;
    let mut system = System::new();
    let before = resident_bytes(&mut system);
    let (sender, receiver) = mpsc::channel();
    let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || drop(sender.send(job())));
    let worker = worker.map_err(|_| Unknown::Memory)?;
    loop {
        match receiver.recv_timeout(GLANCE) {
            Ok(answer) => return Ok(answer),
            Err(RecvTimeoutError::Timeout) => budget.check()?,
            Err(RecvTimeoutError::Disconnected) => {
                panic::resume_unwind(worker.join().expect_err("a job that sends nothing has panicked"))
            }
        }
        if resident_bytes(&mut system).saturating_sub(before) > budget.memory() as u64 {
            return Err(Unknown::Memory);
        }
    }
}

fn resident_bytes(system: &mut System) -> u64 {
    let Ok(pid) = sysinfo::get_current_pid() else { return 0 };
    let memory = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, memory);
    system.process(pid).map_or(0, sysinfo::Process::memory)
}

/// Ctrl-C asks the search to stop, so that it can report what it has. If it cannot, as when it waits for
/// input, the process ends a little later. A search that is writing its report is ended only by a second Ctrl-C.
pub(crate) fn stop_on_interrupt(budget: Budget) {
    // This fails where Ctrl-C is ignored, as in a background job, and then it should stay ignored.
    let _ = ctrlc::try_set_handler(move || {
        let is_second = budget.progress().is_heeded();
        budget.progress().interrupt();
        thread::sleep(Duration::from_secs(2));
        if is_second || !budget.progress().is_heeded() {
            files::exit_cleanly(Unknown::Interrupted);
        }
    });
}
