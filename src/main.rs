//! The `ridotto` command.

fn main() -> std::process::ExitCode {
    ridotto::cli::main()
}
