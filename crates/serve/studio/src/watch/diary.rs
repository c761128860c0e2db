//! What a watcher may ask about and the ledger does not keep: recent bets, and where people walked.

use ridotto_model::Time;
use ridotto_sim::{CustomerId, Event, Observer, PlacedBet, Reason, Visit};
use std::collections::{HashMap, VecDeque};

const RECENT_BETS: usize = 12;
/// The footfall map's cells are this many metres wide, or wider on a floor that would have too many.
const FINEST_CELL: f64 = 0.5;
const MOST_CELLS: f64 = 30_000.0;

pub(super) struct Diary {
    /// The latest first, for each customer who is inside or is being followed.
    pub(super) bets: HashMap<CustomerId, VecDeque<(Time, PlacedBet)>>,
    pub(super) followed: Option<CustomerId>,
    /// How the followed customer's visit ended, once it has.
    pub(super) ending: Option<Visit>,
    pub(super) cell: f64,
    pub(super) columns: usize,
    /// Walker steps in each cell, row after row.
    pub(super) footfall: Vec<u64>,
}

impl Diary {
    pub(super) fn new([width, height]: [f64; 2]) -> Self {
        let cell = (width * height / MOST_CELLS).sqrt().max(FINEST_CELL);
        let [columns, rows] = [width, height].map(|side| (side / cell).ceil() as usize);
        let footfall = vec![0; columns * rows];
        Self { bets: HashMap::new(), followed: None, ending: None, cell, columns, footfall }
    }

    pub(super) fn follow(&mut self, customer: Option<CustomerId>) {
        if let Some(gone) = self.ending.take() {
            self.bets.remove(&gone.customer);
        }
        self.followed = customer;
    }
}

impl Observer for Diary {
    fn observe(&mut self, time: Time, event: &Event) {
        match *event {
            Event::Bet(bet) => {
                let recent = self.bets.entry(bet.customer).or_default();
                recent.truncate(RECENT_BETS - 1);
                recent.push_front((time, bet));
            }
            // Those still inside at the end can be asked about afterwards.
            Event::Left(Visit { reason: Reason::StillInside, .. }) => {}
            Event::Left(visit) if self.followed == Some(visit.customer) => {
                self.ending = Some(visit)
            }
            Event::Left(visit) => drop(self.bets.remove(&visit.customer)),
            Event::Moved { to, .. } if time >= Time::ZERO => {
                let column = ((to.x / self.cell) as usize).min(self.columns - 1);
                let place = (to.y / self.cell) as usize * self.columns + column;
                self.footfall.get_mut(place).into_iter().for_each(|steps| *steps += 1);
            }
            _ => {}
        }
    }

    fn follows_bets(&self) -> bool {
        true
    }

    fn follows_walkers(&self) -> bool {
        true
    }
}
