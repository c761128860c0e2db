//! The `ridotto` command.

use ridotto_allocator as _;

fn main() -> std::process::ExitCode {
    ridotto::cli::main()
}
