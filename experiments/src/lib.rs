//! The `lastmove` command.
