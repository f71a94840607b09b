//! Snapshot tests that lock the published results and the pictures: see `tests/`.
