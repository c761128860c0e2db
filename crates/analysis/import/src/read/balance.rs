//! A win must be what went in less what came out. This works it out, or checks the one stated.

use crate::Role::{self, *};
use ridotto_syntax::wording::grouped;

/// One lane's figures in one row.
#[derive(Default)]
pub(super) struct Figures([Option<f64>; Role::COUNT]);

impl Figures {
    pub(super) fn get(&self, role: Role) -> Option<f64> {
        self.0[role as usize]
    }

    pub(super) fn set(&mut self, role: Role, value: Option<f64>) {
        self.0[role as usize] = value;
    }

    fn or_zero(&self, role: Role) -> f64 {
        self.get(role).unwrap_or(0.0)
    }

    fn in_less_out(&self) -> Option<f64> {
        let less = |a, b| Some(self.get(a)? - self.get(b)?);
        less(Handle, Paid).or_else(|| less(BuyIn, CashOut))
    }

    /// The win that the other figures give, before any free play.
    pub(super) fn worked_out_win(&self) -> Option<f64> {
        let by_player = self.get(PlayerWin).map(|gain| -gain);
        by_player.or_else(|| Some(self.in_less_out()? - self.or_zero(Jackpots)))
    }
}

/// How one table's stated wins compare with its other figures.
#[derive(Default)]
pub(super) struct Balance {
    rows: u64,
    size: f64,
    /// The line of each row that does not balance, with its stated win and the nearest to that.
    pub(super) misses: Vec<(usize, [f64; 2])>,
    /// Rows that balance only before their free play, less those that do only after it.
    gross_rows: i64,
}

impl Balance {
    /// `unit` is what the columns are rounded to, at worst.
    pub(super) fn add(&mut self, figures: &Figures, unit: f64, line: usize) {
        let (Some(win), Some(bare)) = (figures.get(Win), figures.in_less_out()) else { return };
        // Systems differ on whether jackpots are in the coin-out, and on an adjustment's sign.
        let nearest = |free_play: f64| {
            let less_jackpots =
                [0.0, figures.or_zero(Jackpots)].map(|paid| bare - free_play - paid);
            let adjusted =
                |way: f64| [0.0, 1.0, -1.0].map(|sign| way + sign * figures.or_zero(Adjustment));
            let ways = less_jackpots.into_iter().flat_map(adjusted);
            ways.min_by(|a, b| (a - win).abs().total_cmp(&(b - win).abs())).unwrap_or(bare)
        };
        let (gross, net) = (nearest(0.0), nearest(figures.or_zero(FreePlay)));
        let fits = |way: f64| (way - win).abs() <= 2.0 * unit + 1e-4 * win.abs();
        self.rows += 1;
        self.size += win.abs();
        if !fits(gross) && !fits(net) {
            self.misses.push((
                line,
                [win, if (net - win).abs() < (gross - win).abs() { net } else { gross }],
            ));
        } else if gross != net {
            self.gross_rows += if (gross - win).abs() < (net - win).abs() { 1 } else { -1 };
        }
    }

    /// Whether most of the rows balance.
    pub(super) fn holds(&self) -> bool {
        2 * self.misses.len() < self.rows as usize
    }

    pub(super) fn is_gross(&self) -> bool {
        self.gross_rows > 0
    }

    /// The line and the cause at which to stop. `has_totals` says that those will check the wins.
    /// A casino's report may take other things from its win, but never so much as a wrong column would.
    pub(super) fn fault(&self, has_totals: bool, is_report: bool) -> Option<(usize, String)> {
        let &(line, [stated, nearest]) = self.misses.first()?;
        let missed: f64 =
            self.misses.iter().map(|(_, [stated, nearest])| (stated - nearest).abs()).sum();
        let is_minor =
            missed <= if is_report { 0.25 } else { 0.01 } * self.size || has_totals && self.holds();
        let [stated, nearest] = [stated, nearest].map(|win| grouped(win, 2));
        let [misses, rows] =
            [self.misses.len() as f64, self.rows as f64].map(|rows| grouped(rows, 0));
        (!is_minor).then(|| {
            (line, format!(
                "the win is {stated}, but what went in less what came out is {nearest}; {misses} \
                 of {rows} rows do not balance"
            ))
        })
    }
}
