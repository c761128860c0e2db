//! The profiles' stakes, moods, stays, bankrolls and buy-ins, each scaled by one factor for all of them.

use crate::fitted::{FittedScenario, rounded};
use crate::tally::Ending;
use ridotto_compile::CheckedScenario;
use ridotto_games::Kind;
use ridotto_model::{Amount, PerKind, Profile, Share, Stake, Written, limits};
use std::collections::BTreeMap;

/// Something about every profile that a fit can scale.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Habit {
    Stake(Kind),
    /// How long it takes before this ends a sitting.
    Patience(Ending),
    BuyIn,
}

impl Habit {
    fn key(self) -> &'static str {
        match self {
            Self::Stake(_) => "stake",
            Self::Patience(Ending::Boredom) => "boredom",
            Self::Patience(Ending::Frustration) => "frustration",
            Self::Patience(Ending::Stay) => "stay",
            Self::Patience(Ending::Money) => "bankroll",
            Self::BuyIn => "buy_in",
        }
    }

    /// A stake that is a share of the bankroll must move against it, so that the bet stays the same.
    fn touches(self, key: &str) -> bool {
        key == self.key() || (key, self.key()) == ("stake", "bankroll")
    }
}

/// One habit's factor, and the reason for it.
pub(crate) struct Scaling {
    pub(crate) habit: Habit,
    pub(crate) factor: f64,
    pub(crate) evidence: String,
}

/// Sets every profile to its given values times these factors.
pub(crate) fn write(start: &CheckedScenario, scalings: &[Scaling], model: &mut FittedScenario) {
    let scalings = scalings.iter().filter(|scaling| scaling.factor != 1.0);
    model.scenario.profiles.clone_from(&start.model.profiles);
    for profile in model.scenario.profiles.values_mut() {
        scalings.clone().for_each(|scaling| scale(profile, scaling, start));
    }
    for key in ["stake", "bankroll", "boredom", "frustration", "stay", "buy_in"] {
        let own = scalings.clone().filter(|scaling| scaling.habit.touches(key));
        let mut reasons: Vec<&str> = own.map(|scaling| &*scaling.evidence).collect();
        reasons.dedup();
        for name in start.model.profiles.keys() {
            model.explain(["profiles", name, key].map(Into::into), &reasons.join("; "));
        }
    }
}

fn scale(profile: &mut Profile, &Scaling { habit, factor, .. }: &Scaling, start: &CheckedScenario) {
    let slowed = |rate: f64| rounded((rate / factor).min(1e3), 4);
    match habit {
        Habit::BuyIn => profile.buy_in = rounded((profile.buy_in * factor).clamp(1.0, 1e6), 1),
        Habit::Patience(Ending::Boredom) => profile.boredom = slowed(profile.boredom),
        Habit::Patience(Ending::Frustration) => profile.frustration = slowed(profile.frustration),
        Habit::Patience(Ending::Stay) => {
            let minutes =
                |stay: f64| Written::minutes((stay * factor).round().clamp(1.0, 1e6) as u32);
            profile.stay = profile.stay.map(|stay| minutes(stay.minutes()));
        }
        Habit::Patience(Ending::Money) => {
            profile.bankroll =
                profile.bankroll.map(|&sum| scaled_amount(sum, factor, limits::BANKROLL));
            let stakes: Vec<&mut Stake> = match &mut profile.stake {
                PerKind::All(stake) => vec![stake],
                PerKind::Each(stakes) => stakes.values_mut().collect(),
            };
            for share in stakes.into_iter().filter(|stake| matches!(stake, Stake::Share(_))) {
                *share = scaled_stake(*share, 1.0 / factor);
            }
        }
        Habit::Stake(kind) => {
            let stake_at = |kind| Some((kind, *profile.stake.get(kind)?));
            let mut stakes: BTreeMap<_, _> = Kind::ALL.into_iter().filter_map(stake_at).collect();
            // A kind that is left out is played at the minimum, which cannot be lowered.
            let games = start.games.iter().filter(|game| game.kind == kind && factor > 1.0);
            let least = games
                .map(|game| game.min_bet)
                .min()
                .map(|least| Stake::Amount(Amount(least.amount())));
            if let Some(stake) = stakes.get(&kind).copied().or(least) {
                stakes.insert(kind, scaled_stake(stake, factor));
            }
            profile.stake = PerKind::Each(stakes);
        }
    }
}

fn scaled_stake(stake: Stake, factor: f64) -> Stake {
    match stake {
        Stake::Amount(amount) => Stake::Amount(scaled_amount(amount, factor, limits::STAKE)),
        Stake::Share(Share { percent }) => {
            Stake::Share(Share { percent: rounded((percent * factor).clamp(1e-4, 100.0), 6) })
        }
    }
}

fn scaled_amount(Amount(amount): Amount, factor: f64, most: f64) -> Amount {
    Amount(rounded((amount * factor).clamp(0.01, most), 2))
}
