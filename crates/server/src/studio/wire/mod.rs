//! What passes between the studio's page and the server. None of it is a stable interface.
//!
//! Lengths are metres, times are seconds from the scenario's start, and money is in its currency.

pub(super) mod document;
pub(super) mod forecast;
pub(super) mod watch;

use document::Fault;

/// How a scenario's local time is spelt, for `strftime`.
pub(super) const LOCAL_TIME: &str = "%Y-%m-%dT%H:%M";

/// Seeds travel as text, since JavaScript's numbers cannot hold them all.
pub(super) fn seed_of(text: &str) -> Result<u64, Vec<Fault>> {
    text.trim().parse().map_err(|_| {
        vec![Fault {
            line: None,
            path: Vec::new(),
            key: "seed".into(),
            cause: "the seed is not a whole number that fits in 64 bits".into(),
            remedy: "give one such as 1".into(),
        }]
    })
}

#[cfg(test)]
mod tests {
    use super::{document::*, forecast::*, watch::*};
    use crate::problem::Problem;
    use ridotto_casino::{BankSketch, DoorSketch, Edit, Sketch, Step, WallSketch};
    use ts_rs::{Config, TS};

    macro_rules! declarations {
        ($($name:ty),* $(,)?) => { [$(declare::<$name>()),*].join("\n") };
    }

    fn declare<T: TS>() -> String {
        let config = Config::new().with_large_int("number");
        format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config))
    }

    #[test]
    fn the_pages_types_match_ours() {
        let declarations = declarations![
            serde_json::Value,
            Setup,
            Example,
            FileText,
            SaveRequest,
            FileVersion,
            Problem,
            Step,
            Edit,
            EditRequest,
            View,
            Fault,
            Sketch,
            WallSketch,
            DoorSketch,
            BankSketch,
            Clash,
            Odds,
            BetOdds,
            CurvePlot,
            WatchCommand,
            Selection,
            HeatKind,
            WatchNews,
            Cast,
            Status,
            Takings,
            Sample,
            CustomerCard,
            RecentBet,
            UnitCard,
            Player,
            Heat,
            ForecastCommand,
            ForecastNews,
            ForecastResult,
            Estimate,
            Fan,
            GameRow,
            UnitRow,
            ProfileRow,
            LostRow,
        ];
        let source = format!(
            "// Made from the server's types. Renew it with `UPDATE_DOCS=1 cargo test -p ridotto-server`.\n\n{declarations}"
        );
        let source = source.replace(" \n", "\n");
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/src/studio/wire.ts");
        if std::env::var_os("UPDATE_DOCS").is_some() {
            std::fs::write(path, &source).unwrap();
        }
        assert!(
            std::fs::read_to_string(path).unwrap() == source,
            "run this test with UPDATE_DOCS=1"
        );
    }
}
