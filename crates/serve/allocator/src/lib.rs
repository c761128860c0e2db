//! The command's allocator. A busy match server spent a fifth of its time in the system's.
//!
//! It has a crate of its own so that it is optimised, which the command is not. Only `main.rs` may
//! name it: a program that uses the library chooses its own.

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
