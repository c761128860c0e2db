//! What passes between the studio's page and the server. None of it is a stable interface.
//!
//! Lengths are metres, times are seconds from the scenario's start, and money is in its currency.

pub(super) mod document;
pub(super) mod forecast;
pub(super) mod watch;

#[cfg(test)]
mod tests {
    use super::{document::*, forecast::*, watch::*};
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
            Wall,
            Door,
            Bank,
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
