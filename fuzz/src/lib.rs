//! What the fuzz targets share.

use std::time::Duration;

use lastmove_core::Budget;

/// Enough to solve a small case. A target passes over whatever needs more.
pub fn budget() -> Budget {
    Budget::default().with_threads(1).with_memory_limit(64 << 20).with_time_limit(Duration::from_millis(20))
}
