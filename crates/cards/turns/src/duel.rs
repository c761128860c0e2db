//! Bots against bots, with every shuffle played from every seat so that luck cancels.

use crate::{AnyGame, Bot, Refusal};
use ridotto_chance::Key;

/// What one bot has achieved. The sums are whole numbers, so their order changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    matches: u64,
    wins: u64,
    draws: u64,
    score: i128,
    shuffles: u64,
    /// Over the shuffles, the sums of wins², of wins × matches and of matches².
    moments: [u64; 3],
}

/// Plays shuffle `number` of a duel in its first `rotations` seatings, and adds to each bot's tally.
pub fn play_shuffle(
    game: &dyn AnyGame,
    bots: &[Bot],
    seed: u64,
    number: u64,
    rotations: usize,
    tallies: &mut [Tally],
) -> Result<(), Refusal> {
    let key = Key::new(seed).name("duel").number(number);
    let (mut seated, mut wins) = (bots.to_vec(), vec![0; bots.len()]);
    for rotation in 0..rotations {
        let outcome = game.play_out(&seated, key.hash(), key.number(rotation as u64))?;
        for (bot, tally) in tallies.iter_mut().enumerate() {
            let seat = (bot + rotation) % bots.len();
            let is_first = outcome.places[seat] == 0;
            wins[bot] += u64::from(is_first && !outcome.is_draw);
            tally.draws += u64::from(is_first && outcome.is_draw);
            tally.score += i128::from(outcome.scores[seat]);
        }
        seated.rotate_right(1);
    }
    for (tally, wins) in tallies.iter_mut().zip(wins) {
        tally.add(&Tally::of_shuffle(wins, rotations as u64));
    }
    Ok(())
}

impl Tally {
    fn of_shuffle(wins: u64, matches: u64) -> Self {
        let moments = [wins * wins, wins * matches, matches * matches];
        Self { matches, wins, shuffles: 1, moments, ..Self::default() }
    }

    /// Adds the results of other shuffles.
    pub fn add(&mut self, other: &Self) {
        self.matches += other.matches;
        self.wins += other.wins;
        self.draws += other.draws;
        self.score += other.score;
        self.shuffles += other.shuffles;
        self.moments = [0, 1, 2].map(|index| self.moments[index] + other.moments[index]);
    }

    /// How many matches it played.
    pub fn matches(&self) -> u64 {
        self.matches
    }

    /// The share of them that its side won alone.
    pub fn win_rate(&self) -> f64 {
        self.wins as f64 / self.matches as f64
    }

    /// The share in which its side tied for first place.
    pub fn draw_rate(&self) -> f64 {
        self.draws as f64 / self.matches as f64
    }

    /// Its side's mean score.
    pub fn mean_score(&self) -> f64 {
        self.score as f64 / self.matches as f64
    }

    /// Wilson's 95% interval for the win rate, at the number of independent matches that would vary
    /// as much as the shuffles did. Replays of one shuffle are not independent.
    pub fn ci95(&self) -> [f64; 2] {
        const Z: f64 = 1.959_963_984_540_054;
        /// With fewer shuffles, their variance is too unsure to narrow the interval.
        const ENOUGH_SHUFFLES: u64 = 30;
        let (rate, matches) = (self.win_rate(), self.matches as f64);
        let [wins_squared, product, matches_squared] = self.moments.map(|sum| sum as f64);
        let scatter = wins_squared - 2.0 * rate * product + rate * rate * matches_squared;
        let count = if scatter > 1e-9 {
            let effective = rate * (1.0 - rate) * matches * matches / scatter;
            if self.shuffles < ENOUGH_SHUFFLES { effective.min(matches) } else { effective }
        } else {
            matches
        };
        let pull = Z * Z / count;
        let reach = (pull * rate * (1.0 - rate) + pull * pull / 4.0).sqrt();
        let end = |sign: f64| (rate + pull / 2.0 + sign * reach) / (1.0 + pull);
        [end(-1.0).clamp(0.0, rate), end(1.0).clamp(rate, 1.0)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn interval(shuffles: impl Iterator<Item = (u64, u64)>) -> [f64; 2] {
        let mut tally = Tally::default();
        shuffles.for_each(|(wins, matches)| tally.add(&Tally::of_shuffle(wins, matches)));
        tally.ci95().map(|end| (end * 1e4).round() / 1e4)
    }

    /// Newcombe (1998), Statistics in Medicine 17, gives the score interval of 81 in 263.
    #[test]
    fn independent_matches_get_wilsons_interval_and_copies_add_nothing() {
        for copies in [1, 4] {
            let shuffles = (0..263).map(|number| (u64::from(number < 81) * copies, copies));
            assert_eq!(interval(shuffles), [0.2553, 0.3662]);
        }
    }
}
