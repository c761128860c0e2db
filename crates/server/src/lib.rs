//! x
#![allow(dead_code)]
mod studio;
