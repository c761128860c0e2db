//! What a hand is worth in a contract, learned by playing that contract in random deals.
//!
//! A least-squares line gives each kind of card, and a hand's shape, a weight. The deals are then
//! cut into bands by that strength, and each band keeps the mean lead that every bid brought.

use super::appraisal::{Appraisal, Prospects, SHAPES};
use super::deal::Agenda;
use super::{Deal, Opening, Step, Strain, Table};
use ridotto_chance::{Key, Stream};
use ridotto_rules::cards::{Cards, MOST_CARDS, each, only, set_of};
use ridotto_rules::{Style, Task, Who};

const MOST_DEALS: usize = 1_200;
/// Deals times contracts times bids. It keeps the learning under a second or so for any rule file.
const MOST_WORK: usize = 400_000;
/// Where the bands end, in hundredths of the deals. Rare bids need fine bands at either end.
const BANDS: [usize; 15] = [2, 5, 10, 20, 30, 40, 50, 60, 70, 78, 85, 91, 95, 98, 100];

/// A hand as a bidder sees it.
#[derive(Clone, Copy)]
struct Holding {
    cards: Cards,
    shape: [f32; SHAPES],
}

/// One deal that was played to learn from.
struct Trial {
    holding: Holding,
    /// How good the hand turned out: the best bid in hindsight, or in an auction the mean lead.
    outcome: f32,
    leads: Prospects,
}

impl Table {
    /// By rung, the lead that the mover's hand is expected to bring in a contract.
    pub(super) fn appraise(&self, deal: &Deal, strain: Strain) -> &Prospects {
        let (round, hand) = (deal.auction.round, deal.opening.hand);
        let row = usize::from(round) * self.seating.largest_hand() + usize::from(hand) - 1;
        let cell = &self.appraisals.0[row * self.contracts.len() + self.strain_index(strain)];
        let appraisal =
            cell.get_or_init(|| Box::new(Appraisal::learn(self, (round, hand), strain)));
        let strength = appraisal.strength(&Holding::of(self, deal, strain));
        let band = appraisal.bands.partition_point(|(most, _)| *most < strength);
        appraisal
            .bands
            .get(band)
            .or(appraisal.bands.last())
            .map_or(&[f32::NEG_INFINITY; 64], |it| &it.1)
    }
}

impl Holding {
    fn of(table: &Table, deal: &Deal, strain: Strain) -> Self {
        let (order, seat, dealer) =
            (&table.contract(strain).order, deal.turn(), deal.opening.dealer.into());
        let program = &deal.round(table).programs[usize::from(strain.terms)];
        let gets_turned_card = deal.step == Step::Bidding
            && (program.has(&Task::TakeTurned(Who::Declarer))
                || (seat == dealer && program.has(&Task::TakeTurned(Who::Dealer))));
        let cards =
            deal.hands[seat] | deal.opening.shown.filter(|_| gets_turned_card).map_or(0, only);
        let trumps = (cards & order.trumps).count_ones() as f32;
        let (mut voids, mut singletons, mut longest) = (0.0, 0.0, 0);
        for suit in order.suits.iter().filter(|&&suit| suit != 0 && suit & order.trumps == 0) {
            let length = (cards & suit).count_ones();
            (voids, singletons) =
                (voids + f32::from(length == 0), singletons + f32::from(length == 1));
            longest = longest.max(length);
        }
        let ruffs = trumps.min(3.0) / 3.0;
        let is_ours = deal.sides.are_together(seat, dealer);
        let shape = [
            trumps * trumps / 8.0,
            voids * ruffs,
            singletons * ruffs,
            longest as f32,
            f32::from(seat == dealer),
            f32::from(is_ours),
            f32::from(seat == table.onward(dealer, 1)),
        ];
        Self { cards, shape }
    }
}

impl Appraisal {
    fn strength(&self, Holding { cards, shape }: &Holding) -> f32 {
        let of_shape = shape.iter().zip(self.by_shape).map(|(count, weight)| count * weight);
        each(*cards).map(|card| self.by_card[usize::from(card)]).chain(of_shape).sum()
    }

    fn learn(table: &Table, (number, hand): (u8, u8), strain: Strain) -> Self {
        let round = &table.rules.rounds[usize::from(number)];
        let fits = |&rung: &u8| {
            let rung = &round.rungs[usize::from(rung)];
            (rung.terms == strain.terms || round.is_contract_chosen())
                && rung.suit.is_none_or(|suit| suit == strain.trump)
                && !(rung.is_held_to_hand && rung.number > hand.into())
        };
        let rungs = set_of((0..round.rungs.len() as u8).filter(fits));
        let work = round.possible_terms().len() * (8 + rungs.count_ones() as usize);
        let wanted = if rungs == 0 { 0 } else { (MOST_WORK / work).min(MOST_DEALS) };
        let mut stream = Key::new(0).name("appraisal").stream();
        // A deal is of no use if its turned card rules these trumps out.
        let trial = |count: usize| {
            Trial::play(
                table,
                (number, hand, count % table.players()),
                (strain, rungs),
                &mut stream,
            )
        };
        let mut trials: Vec<Trial> = (0..12 * wanted).filter_map(trial).take(wanted).collect();

        let mut appraisal = Self::fitted(table, strain, &trials);
        trials.iter_mut().for_each(|trial| trial.outcome = appraisal.strength(&trial.holding));
        trials.sort_by(|a, b| a.outcome.total_cmp(&b.outcome));
        let mut start = 0;
        for end in BANDS.map(|share| trials.len() * share / 100) {
            let band = &trials[std::mem::replace(&mut start, end)..end];
            let mean = |rung: usize| {
                band.iter().map(|trial| trial.leads[rung]).sum::<f32>() / band.len() as f32
            };
            appraisal
                .bands
                .extend(band.last().map(|last| (last.outcome, std::array::from_fn(mean))));
        }
        appraisal
    }

    /// The weights that best foretell the outcomes, by ridge regression and Gauss–Seidel sweeps.
    /// Cards that differ only in their side suit share a weight.
    fn fitted(table: &Table, strain: Strain, trials: &[Trial]) -> Self {
        const SWEEPS: usize = 100;
        const RIDGE: f64 = 2.0;
        let (contract, mut kinds) = (table.contract(strain), Vec::new());
        let kind_of: [usize; MOST_CARDS] = std::array::from_fn(|card| {
            let alone = only(card as u8);
            let kind = (
                contract.order.trumps & alone != 0,
                contract.order.strength[card],
                contract.points_of(alone),
            );
            kinds.extend(Some(kind).filter(|kind| !kinds.contains(kind)));
            SHAPES + kinds.iter().position(|known| *known == kind).unwrap_or_default()
        });
        let size = SHAPES + kinds.len();
        let mean = trials.iter().map(|trial| f64::from(trial.outcome)).sum::<f64>()
            / trials.len().max(1) as f64;
        // Each row of the normal equations ends with its right-hand side.
        let mut rows = vec![vec![0.0; size + 1]; size];
        for Trial { holding, outcome, .. } in trials {
            let mut counts = Vec::from_iter(holding.shape.map(f64::from));
            counts.resize(size, 0.0);
            each(holding.cards).for_each(|card| counts[kind_of[usize::from(card)]] += 1.0);
            counts.push(f64::from(*outcome) - mean);
            for (row, own) in rows.iter_mut().zip(&counts).filter(|(_, own)| **own != 0.0) {
                row.iter_mut().zip(&counts).for_each(|(sum, other)| *sum += own * other);
            }
        }
        let mut weights = vec![0.0; size];
        for (place, row) in (0..SWEEPS).flat_map(|_| rows.iter().enumerate()) {
            weights[place] = 0.0;
            let explained: f64 = row.iter().zip(&weights).map(|(sum, weight)| sum * weight).sum();
            weights[place] = (row[size] - explained) / (row[place] + RIDGE);
        }
        let by_shape = std::array::from_fn(|place| weights[place] as f32);
        Self { by_card: kind_of.map(|kind| weights[kind] as f32), by_shape, bands: Vec::new() }
    }
}

impl Trial {
    /// Seat 0 gets the contract in a new deal, which all play by the shrewd rule.
    fn play(
        table: &Table,
        (number, hand, dealer): (u8, u8, usize),
        (strain, rungs): (Strain, u64),
        stream: &mut Stream,
    ) -> Option<Self> {
        let layout = table.shuffled(|bound| stream.below(bound));
        let shown = table.place_of_shown(dealer, hand.into()).map(|place| layout[place]);
        let opening =
            Opening { number: 1, dealer: dealer as u8, hand, shown, ..Opening::default() };
        let mut deal = Deal::new(table, &layout, opening);
        deal.open_round(table, number);
        deal.attend_to(0);
        deal.strains(table).find(|&possible| possible == strain)?;
        let (round, holding) = (deal.round(table), Holding::of(table, &deal, strain));
        if round.style == Style::EveryoneBids {
            deal.agenda = Agenda::Lead;
        } else {
            deal.declare(table, rungs.trailing_zeros() as u8, 0, &mut |_| {});
        }
        deal.proceed(table, &mut |_| {});
        while deal.step.is_before_play() {
            deal.make(table, deal.pursue(table, strain, deal.moves(table)));
        }
        let played = |mut deal: Deal| {
            deal.play_tricks(table, |deal, moves| deal.shrewd(table, moves));
            deal
        };
        let (mut finished, has_spare) = (played(deal), stream.chance(0.5));

        let mut leads = [f32::NEG_INFINITY; 64];
        for rung in each(rungs) {
            let is_nil = round.rungs[usize::from(rung)].number == 0 && table.aims.is_exact(rung);
            // Other bids are near what a hand takes by trying, but one that bids nothing ducks.
            leads[usize::from(rung)] = if is_nil && round.style == Style::EveryoneBids {
                deal.enough[0] = 0;
                played(deal).lead_after_bidding(table, rung, has_spare)
            } else {
                finished.lead_after_bidding(table, rung, has_spare)
            };
        }
        let known = || {
            each(rungs).map(|rung| (rung, leads[usize::from(rung)])).filter(|it| it.1.is_finite())
        };
        let outcome = match round.style {
            Style::EveryoneBids => known().max_by(|a, b| a.1.total_cmp(&b.1))?.0.into(),
            // The lowest bids are the ones that matter, and high ones would swamp them.
            _ => known().take(4).map(|it| it.1).sum(),
        };
        Some(Self { holding, outcome, leads })
    }
}

impl Deal {
    /// Seat 0's lead in this finished deal, had it bid this rung. The others bid what they took,
    /// but for a trick that a partner `has_spare`.
    fn lead_after_bidding(&mut self, table: &Table, rung: u8, has_spare: bool) -> f32 {
        let round = self.round(table);
        if round.style == Style::EveryoneBids {
            let nearest = |tricks: u8| {
                round.rungs.iter().rposition(|it| it.number <= tricks.into()).unwrap_or(0) as u8
            };
            for seat in 1..table.players() {
                let is_partner = self.sides.are_together(0, seat);
                let spare = u8::from(has_spare && is_partner && self.tricks[seat] > 1);
                self.auction.bids[seat] = Some(nearest(self.tricks[seat] - spare));
            }
            self.auction.bids[0] = Some(rung);
        } else {
            self.auction.top = Some((rung, 0));
            if round.is_contract_chosen() && self.is_forbidden(table, self.strain.terms) {
                return f32::NEG_INFINITY;
            }
        }
        let lead = self.lead_of(table, 0);
        if round.doubling.is_none() || lead >= 0.0 {
            return lead as f32;
        }
        // A contract that fails is doubled about half of the time.
        let doubled = Self { auction: self.auction.doubled(), ..*self };
        f64::midpoint(lead, doubled.lead_of(table, 0)) as f32
    }
}
