//! The scenarios of a comparison: files and examples, in the order in which they were typed.

use clap::{ArgMatches, Args, Command, FromArgMatches};
use ridotto_file::Draft;
use ridotto_syntax::Report;
use std::fmt;
use std::path::PathBuf;

#[derive(Args)]
struct Typed {
    /// The scenario as things are
    a: Option<PathBuf>,
    /// The one to weigh against it [default: A again, for --set-b to change]
    b: Option<PathBuf>,
    /// Use a built-in scenario in place of a file: corner-room, resort or textbook (repeatable)
    #[arg(long, value_name = "NAME", required_unless_present = "a")]
    example: Vec<String>,
}

pub(super) enum Origin {
    File(PathBuf),
    Example(String),
}

impl Origin {
    pub(super) fn draft(&self) -> Result<Draft, Report> {
        match self {
            Self::File(path) => ridotto_catalog::load(path),
            Self::Example(name) => ridotto_catalog::example(name),
        }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(out),
            Self::Example(name) => write!(out, "the example {name}"),
        }
    }
}

/// Written out by hand because derived arguments forget whether a file came before an example.
pub(super) struct Origins(pub(super) Vec<Origin>);

impl FromArgMatches for Origins {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let Typed { a, b, example } = Typed::from_arg_matches(matches)?;
        let places = ["a", "b", "example"].map(|name| matches.indices_of(name));
        let files = a.into_iter().chain(b).map(Origin::File);
        let origins = files.chain(example.into_iter().map(Origin::Example));
        let mut placed: Vec<_> = places.into_iter().flatten().flatten().zip(origins).collect();
        placed.sort_by_key(|&(place, _)| place);
        Ok(Self(placed.into_iter().map(|(_, origin)| origin).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|origins| *self = origins)
    }
}

impl Args for Origins {
    fn augment_args(command: Command) -> Command {
        Typed::augment_args(command)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Typed::augment_args_for_update(command)
    }
}
