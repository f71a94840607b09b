//! The claims of the post "Capture Time".

fn main() -> std::process::ExitCode {
    let about = "Recomputes the claims about capture time in Cops and Robbers";
    lastmove::command::experiment(env!("CARGO_BIN_NAME"), about, |budget, out| {
        lastmove::reproduce::Reproduce::only("cops").run(budget, out)
    })
}
