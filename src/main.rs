//! The `onside` command. Its code is in the library's crate, so that the Python package has it too.

fn main() -> std::process::ExitCode {
    onside::unstable::command::run(std::env::args_os()).into()
}
