//! The `lastmove` command.

fn main() -> std::process::ExitCode {
    lastmove::command::main()
}
