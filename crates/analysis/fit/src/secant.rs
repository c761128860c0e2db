//! The search for one factor, from what each simulation shows.

use crate::habits::Habit;

/// The factor on some habits that steers one goal. All its figures are natural logarithms.
#[derive(Clone)]
pub(crate) struct SecantSearch {
    pub(crate) goal: usize,
    pub(crate) habits: Vec<Habit>,
    pub(crate) setting: f64,
    range: (f64, f64),
    /// The setting before the last turn, and what the simulation then showed.
    pub(crate) last: Option<(f64, f64)>,
    /// The setting since which turning has done next to nothing.
    stalled_at: Option<f64>,
    /// The share of visitors who played before it was turned.
    first_players: Option<f64>,
}

impl SecantSearch {
    pub(crate) fn new(goal: usize, habits: Vec<Habit>) -> Self {
        let (last, stalled_at, first_players) = Default::default();
        // A sitting has other ends, so past a point more patience only makes the profiles absurd.
        let most = if matches!(habits[..], [Habit::Patience(_)]) { 2.5 } else { 6.0 };
        Self { goal, habits, setting: 0.0, range: (-6.0, most), last, stalled_at, first_players }
    }

    pub(crate) fn can_turn(&self) -> bool {
        self.range.0 < self.range.1
    }

    /// Takes a secant step.
    pub(crate) fn turn(&mut self, shown: f64, wanted: f64) {
        const LONGEST_STEP: f64 = 1.4;
        let mut slope = 0.9;
        if let Some((setting, then)) = self.last.filter(|last| (self.setting - last.0).abs() > 0.1)
        {
            let measured = (shown - then) / (self.setting - setting);
            slope = measured.clamp(0.4, 1.5);
            if measured > 0.1 || (self.setting - setting).abs() < 0.4 {
                self.stalled_at = None;
            } else if let Some(before) = self.stalled_at.replace(setting) {
                self.range = (before, before);
            }
        }
        self.last = Some((self.setting, shown));
        let step = ((wanted - shown) / slope).clamp(-LONGEST_STEP, LONGEST_STEP);
        self.setting = (self.setting + step).clamp(self.range.0, self.range.1);
    }

    /// Near a game's minimum, lower stakes only drive players off. Says whether it backed away.
    pub(crate) fn spare_players(&mut self, players: f64, is_near_minimum: bool) -> bool {
        let is_losing = players < 0.85 * *self.first_players.get_or_insert(players);
        let Some((before, _)) =
            self.last.filter(|_| is_losing && is_near_minimum && self.setting < 0.0)
        else {
            return false;
        };
        self.setting = (self.setting + before.clamp(self.setting, 0.0)) / 2.0;
        (self.range, self.last) = ((self.setting, self.setting), None);
        true
    }
}
