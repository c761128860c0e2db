//! Live matches, through real servers on free loopback ports, each in a folder of its own.

mod api;
mod crashes;
#[cfg(unix)]
mod faults;
mod limits;
#[cfg(unix)]
mod moving;
#[cfg(unix)]
mod nodes;
mod openapi;
mod refusals;
mod running;
mod secrecy;
mod support;
