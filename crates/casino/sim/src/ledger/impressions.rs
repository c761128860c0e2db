//! The prices that each profile paid and the choice that it found, which decide how often it comes.

use super::Ledger;
use crate::Played;
use ridotto_chance::Key;
use ridotto_compile::{CheckedScenario, Profile, ProfileId, TiVec, UnitGroup};
use ridotto_games::Kind;
use ridotto_model::{Experience, Experiences, KindExperience, Stakes};
use serde::{Deserialize, Serialize};

/// One profile's.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Impressions {
    /// By [`Kind::index`]: those who came for it, those shut out, and the sum of their choice.
    sought: [[f64; 3]; Kind::ALL.len()],
    /// By game.
    stakes: Vec<Stakes>,
}

impl Impressions {
    pub(super) fn of_each(scenario: &CheckedScenario) -> TiVec<ProfileId, Self> {
        let stakes = vec![Stakes::default(); scenario.games.len()];
        vec![Self { sought: Default::default(), stakes }; scenario.profiles.len()].into()
    }

    pub(super) fn note_arrival(&mut self, favourite: Kind, choice: Option<f64>) {
        let [seekers, shut_out, sum] = &mut self.sought[favourite.index()];
        *seekers += 1.0;
        *shut_out += f64::from(choice.is_none());
        *sum += choice.unwrap_or(0.0);
    }

    pub(super) fn note_play(&mut self, group: &UnitGroup, sums: &Played) {
        let (handle, theo) = (sums.handle.amount(), sums.theo / 100.0);
        let leisure = handle * sums.willing * group.offer.round_length(1).seconds();
        self.stakes[usize::from(group.game)].add(&Stakes { handle, leisure, theo }, 1.0);
    }

    pub(super) fn add(&mut self, other: &Self) {
        let sought = self.sought.iter_mut().flatten().zip(other.sought.iter().flatten());
        sought.for_each(|(ours, theirs)| *ours += theirs);
        self.stakes.iter_mut().zip(&other.stakes).for_each(|(ours, theirs)| ours.add(theirs, 1.0));
    }
}

impl Ledger {
    /// What each profile met, summed over all of its runs.
    pub fn experiences(&self) -> Experiences {
        let scenario = &*self.scenario;
        let of_profile = |(Profile { name, keys, .. }, own): (&Profile, &Impressions)| {
            let of_kind = |&kind: &Kind| {
                let [seekers, shut_out, choice] = own.sought[kind.index()];
                let games = scenario.games.iter().zip(&own.stakes);
                let played =
                    games.filter(|(game, stakes)| game.kind == kind && stakes.handle > 0.0);
                let games = played.map(|(game, &stakes)| (game.name.clone(), stakes)).collect();
                (seekers > 0.0 || scenario.lineup.kinds.contains_key(&kind)).then(|| {
                    (kind.name().to_owned(), KindExperience { seekers, shut_out, choice, games })
                })
            };
            let tastes = [keys.odds_taste, keys.prize_taste, keys.limits_taste, keys.stretch];
            let tastes = tastes.iter().fold(Key::new(0), |key, it| key.number(it.to_bits())).hash();
            let experience = Experience {
                tastes: format!("{tastes:016x}"),
                comps: keys.comps,
                free_play: keys.free_play,
                kinds: Kind::ALL.iter().filter_map(of_kind).collect(),
            };
            (name.clone(), experience)
        };
        scenario.profiles.iter().zip(&self.impressions).map(of_profile).collect()
    }
}
