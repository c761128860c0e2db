//! Scenario files: from their values to the typed model and back, with every fault at its line.
//!
//! Internal to Ridotto: nothing here is a stable interface.

mod banks;
mod defaults;
mod draft;
mod edit;
mod overrides;
mod portable;
mod rule_files;
mod sparse;
mod stand_ins;
mod values;

pub use draft::{Draft, Outline};
pub use edit::{Edit, Step, UnitChanges, edit, edits_between};
pub use portable::{PortableScenario, check};
pub use rule_files::RuleFinder;
pub use sparse::sparse_values;
pub use values::values;
