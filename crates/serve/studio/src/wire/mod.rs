//! What passes between the studio's page and the server. None of it is a stable interface.
//!
//! Lengths are metres, times are seconds from the scenario's start, and money is in its currency.

pub(crate) mod document;
pub(crate) mod fit;
pub(crate) mod forecast;
pub(crate) mod job;
pub(crate) mod optimise;
pub(crate) mod options;
pub(crate) mod outlook;
pub(crate) mod plan;
pub(crate) mod problem;
pub(crate) mod watch;

use document::Fault;

/// How a scenario's local time is spelt, for `strftime`.
pub(crate) const LOCAL_TIME: &str = "%Y-%m-%dT%H:%M";

/// Seeds travel as text, since JavaScript's numbers cannot hold them all.
pub(crate) fn seed_of(text: &str) -> Result<u64, Vec<Fault>> {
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
    use super::{
        document::*, fit::*, forecast::*, job::*, optimise::*, options::*, outlook::*, plan::*,
        watch::*,
    };
    use crate::wire::problem::Problem;
    use ridotto_compile::{BankSketch, DoorSketch, Sketch, WallSketch};
    use ridotto_file::{Edit, Step};
    use ridotto_fit::Change;
    use ridotto_import::{Assumption, DateOrder, DecimalMark, Heading, Inspection, RecordKind};
    use ridotto_typescript::{declarations, require_current};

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
            ScenarioText,
            EditRequest,
            View,
            KeyOrder,
            CurveTerm,
            CurveArgument,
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
            JobCommand<()>,
            JobNews<()>,
            Progress,
            Runs,
            ForecastRequest,
            ForecastResult,
            Estimate,
            Fan,
            DayRow,
            GameRow,
            UnitRow,
            ProfileRow,
            LostRow,
            Table,
            Cell,
            Gap,
            Pair,
            CompareRequest,
            CompareResult,
            SweepRequest,
            SweepResult,
            SweepPoint,
            OptimiseRequest,
            OptimiseResult,
            ridotto_optimise::Lever,
            ridotto_optimise::Change,
            ridotto_optimise::PitSpread,
            ridotto_optimise::TableSpread,
            RecordKind,
            Assumption,
            DateOrder,
            DecimalMark,
            Upload,
            Reading,
            Heading,
            Inspection,
            FitRequest,
            FitResult,
            Change,
            Sheet,
            PlanRequest,
            PlanResult,
            ridotto_plan::Layer,
            ridotto_plan::DrawnFloor,
            ridotto_import::Figure,
            ridotto_outlook::By,
            ridotto_outlook::Options,
            ridotto_outlook::Series,
            ridotto_outlook::PastPeriod,
            ridotto_outlook::FuturePeriod,
            ridotto_outlook::Prediction,
            ridotto_outlook::Backtest,
            ridotto_outlook::Baselines,
            ridotto_outlook::Trial,
            ridotto_outlook::Finding,
            ridotto_outlook::FindingKind,
            OutlookRequest,
            OutlookResult,
            OutlookView,
            FigureView,
        ];
        require_current("studio/wire.ts", &declarations);
    }
}
