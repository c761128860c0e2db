//! Where a file's records are, and what their columns mean. All is known by shape and by usual
//! words, and nothing by who wrote the file.

mod across;
mod area;
mod columns;
mod header;
mod heading;
mod joined;
mod kind;
mod label;
mod lanes;
mod lexicon;
mod listing;
mod outline;
mod siblings;
mod source;
pub(crate) mod summary;
mod survey;
mod table;
pub(crate) mod titles;

pub use heading::Heading;
pub use lexicon::{RecordKind, Role};

pub(crate) use area::Area;
pub(crate) use columns::Columns;
pub(crate) use header::Header;
pub(crate) use lanes::Lane;
pub(crate) use listing::Listing;
pub(crate) use source::{Layout, Seen, Source};
pub(crate) use table::Table;
