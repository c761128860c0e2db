//! A run as the library reports it. Times are seconds, and money is cents.

use super::cents;
use ridotto::{Event, Reason, Scenario, Summary};
use std::collections::BTreeMap;

pub(crate) struct Record {
    /// In the order of arrival.
    pub(crate) visits: Vec<Visit>,
    pub(crate) summary: Summary,
}

#[derive(Debug)]
pub(crate) struct Visit {
    pub(crate) profile: String,
    pub(crate) arrived: f64,
    pub(crate) left: f64,
    pub(crate) brought: i64,
    pub(crate) took: i64,
    pub(crate) reason: Reason,
    pub(crate) sittings: Vec<Sitting>,
    /// The time and place of each step.
    pub(crate) path: Vec<(f64, [f64; 2])>,
}

#[derive(Debug)]
pub(crate) struct Sitting {
    pub(crate) unit: String,
    pub(crate) sat: f64,
    pub(crate) stood: f64,
    pub(crate) reason: Reason,
    pub(crate) bets: Vec<Bet>,
}

#[derive(Debug)]
pub(crate) struct Bet {
    pub(crate) time: f64,
    pub(crate) stake: i64,
    pub(crate) net: i64,
    pub(crate) theo: f64,
}

impl Record {
    pub(crate) fn of(scenario: &Scenario, run: u64) -> Self {
        let (mut run, mut visits) = (scenario.run(1, run), Visits::default());
        while run.step(|time, event| visits.note(time, event)) {}
        Self { visits: visits.0.into_values().collect(), summary: run.finish() }
    }

    pub(crate) fn sittings(&self) -> impl Iterator<Item = &Sitting> {
        self.visits.iter().flat_map(|visit| &visit.sittings)
    }

    pub(crate) fn bets(&self) -> impl Iterator<Item = &Bet> {
        self.sittings().flat_map(|sitting| &sitting.bets)
    }
}

#[derive(Default)]
struct Visits(BTreeMap<u64, Visit>);

impl Visits {
    fn note(&mut self, time: f64, event: Event) {
        let (unended, reason) = (f64::NAN, Reason::StillInside);
        match event {
            Event::Arrived { customer, profile, bankroll, .. } => {
                let visit = Visit {
                    profile: profile.to_owned(),
                    arrived: time,
                    left: unended,
                    brought: cents(bankroll),
                    took: 0,
                    reason,
                    sittings: Vec::new(),
                    path: Vec::new(),
                };
                self.0.insert(customer, visit);
            }
            Event::Moved { customer, to, .. } => self.visit(customer).path.push((time, to)),
            Event::Sat { customer, unit, .. } => {
                let (unit, bets) = (unit.to_owned(), Vec::new());
                let sitting = Sitting { unit, sat: time, stood: unended, reason, bets };
                self.visit(customer).sittings.push(sitting);
            }
            Event::Bet { customer, stake, net, theo, .. } => {
                let bet = Bet { time, stake: cents(stake), net: cents(net), theo: theo * 100.0 };
                self.sitting(customer).bets.push(bet);
            }
            Event::Stood { customer, reason, .. } => {
                let sitting = self.sitting(customer);
                (sitting.stood, sitting.reason) = (time, reason);
            }
            Event::Left { customer, bankroll, reason, .. } => {
                let visit = self.visit(customer);
                (visit.left, visit.took, visit.reason) = (time, cents(bankroll), reason);
            }
            _ => {}
        }
    }

    fn visit(&mut self, customer: u64) -> &mut Visit {
        self.0.get_mut(&customer).expect("they have arrived")
    }

    fn sitting(&mut self, customer: u64) -> &mut Sitting {
        self.visit(customer).sittings.last_mut().expect("they have sat down")
    }
}
