//! The `onside` command. It is a crate of its own, so it can use only the library's public API.

mod cli;
mod draw;

fn main() -> std::process::ExitCode {
    cli::run()
}
