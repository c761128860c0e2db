//! From the hands being settled to the first lead: trumps, the talon, discards and calls.

use super::{Deal, Step};
use crate::play::{Strain, Table};
use ridotto_rules::cards::{Card, only, or_else, set_of};
use ridotto_rules::{First, Naming, Program, Set, Task, Term, TrumpRule, Who};
use ridotto_turns::Seat;

/// What a deal does next, once no choice is waited for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::play) enum Agenda {
    ShownCard,
    Bidding,
    /// The step at this place in the contract's `then`.
    Task(u8),
    Lead,
    Play,
}

/// Something that followed from a choice.
#[derive(Clone, Copy)]
pub(crate) enum News {
    /// The declarer or the contract has become known.
    Declared,
    /// Trumps are settled, by this seat's choice or else by the rules.
    Trump(Option<Seat>),
    /// A seat gets the card at this place in the layout.
    Takes(Seat, usize),
}

impl Deal {
    pub(in crate::play) fn program<'t>(&self, table: &'t Table) -> &'t Program {
        &self.round(table).programs[usize::from(self.strain.terms)]
    }

    /// The step that waits for a choice, if it is one of a `then`.
    fn task<'t>(&self, table: &'t Table) -> Option<&'t Task> {
        let Agenda::Task(next) = self.agenda else { return None };
        Some(&self.program(table).tasks.get(usize::from(next).checked_sub(1)?)?.0)
    }

    /// Does all that needs no choice, up to the next that does.
    pub(crate) fn proceed(&mut self, table: &Table, news: &mut dyn FnMut(News)) {
        let rules = &table.rules;
        let (step, seat) = loop {
            match self.agenda {
                Agenda::ShownCard => {
                    self.agenda =
                        if rules.rounds.is_empty() { Agenda::Lead } else { Agenda::Bidding };
                    if self
                        .opening
                        .shown
                        .is_some_and(|it| rules.dealing.dealer_chooses & only(it) != 0)
                    {
                        break (Step::NamingTrump, self.opening.dealer);
                    }
                }
                Agenda::Bidding => return self.open_round(table, 0),
                Agenda::Task(place) => {
                    let task = self.program(table).tasks.get(usize::from(place));
                    self.agenda =
                        if task.is_some() { Agenda::Task(place + 1) } else { Agenda::Lead };
                    if let Some(choice) = task.and_then(|(task, _)| self.begin(table, task, news)) {
                        break choice;
                    }
                }
                Agenda::Lead => {
                    self.sides.seat_those_in_play(table);
                    let first = self.find_first(table);
                    (self.first, self.agenda) = (Some(first), Agenda::Play);
                    if rules.dealing.trump == TrumpRule::Chosen && !self.is_trump_named {
                        break (Step::NamingTrump, first);
                    }
                }
                Agenda::Play => {
                    self.start_play(table);
                    break (Step::Playing, self.leader);
                }
            }
        };
        (self.step, self.turn) = (step, seat);
    }

    /// Does a step, or else says who must make which choice.
    fn begin(
        &mut self,
        table: &Table,
        task: &Task,
        news: &mut dyn FnMut(News),
    ) -> Option<(Step, u8)> {
        let (dealer, declarer) = (self.opening.dealer, self.sides.declarer?);
        let seat = |who| if who == Who::Dealer { dealer } else { declarer };
        match *task {
            Task::TakeTurned(who) => {
                self.is_turned_card_taken = true;
                self.take(
                    seat(who).into(),
                    self.opening.shown.map(|_| table.seating.size() - 1),
                    news,
                );
            }
            Task::TakeTalon(who) => self.take_talon(table, seat(who).into(), news),
            Task::DealUpTo(size) => {
                for seat in (1..=table.players()).map(|places| table.onward(dealer.into(), places))
                {
                    let from = usize::from(self.next_draw);
                    self.next_draw += size.saturating_sub(self.hands[seat].count_ones() as u8);
                    self.take(seat, from..self.next_draw.into(), news);
                }
                self.end_of_draws = self.next_draw;
            }
            Task::SitOut => self.sides.goes_alone = true,
            Task::Dummy => self.sides.has_dummy = true,
            Task::Show { is_after_first_trick } => {
                self.sides.shows_hand = Some(is_after_first_trick)
            }
            Task::Discard { who, count, .. } => {
                self.owed = count;
                return Some((Step::Discarding, seat(who)));
            }
            Task::MayTakeTalon => return Some((Step::TakingTalon, declarer)),
            Task::NameTrump => return Some((Step::NamingTrump, declarer)),
            Task::ChooseContract => return Some((Step::ChoosingContract, declarer)),
            Task::Call(_) => return Some((Step::Calling, declarer)),
            Task::MayGoAlone => return Some((Step::GoingAlone, declarer)),
        }
        None
    }

    fn take(
        &mut self,
        seat: Seat,
        places: impl IntoIterator<Item = usize>,
        news: &mut dyn FnMut(News),
    ) {
        for place in places {
            self.hands[seat] |= only(self.layout[place]);
            news(News::Takes(seat, place));
        }
    }

    fn take_talon(&mut self, table: &Table, seat: Seat, news: &mut dyn FnMut(News)) {
        self.is_talon_taken = true;
        self.take(seat, self.talon(table), news);
    }

    /// The moves at any step before the play, but for passing.
    #[inline(never)]
    pub(in crate::play) fn choices(&self, table: &Table) -> u64 {
        let (deck, hand) = (&table.rules.deck, self.hands[self.turn()]);
        let cards = |set: &Set, among| {
            or_else(set.cards(&self.scene_under(table, self.strain, hand)) & among, among)
        };
        match (self.step, self.task(table)) {
            (Step::Bidding, _) => self.legal_bids(table),
            (Step::NamingTrump, Some(_)) => self.nameable(table, self.strain),
            (Step::NamingTrump, None) => set_of(0..deck.no_suit()),
            (Step::Discarding, Some(Task::Discard { among, .. })) => cards(among, hand),
            (Step::Calling, Some(Task::Call(among))) => cards(among, table.seating.cards),
            (Step::ChoosingContract, _) => {
                let all = self.round(table).possible_terms();
                or_else(
                    set_of(all.clone().filter(|&terms| !self.is_forbidden(table, terms))),
                    set_of(all),
                )
            }
            (Step::TakingTalon | Step::GoingAlone, _) => 0b11,
            _ => 0,
        }
    }

    /// As bits, the suits that the mover could make trumps under some terms.
    pub(in crate::play) fn nameable(&self, table: &Table, strain: Strain) -> u64 {
        let (deck, programs) = (&table.rules.deck, &self.round(table).programs);
        let all = set_of(0..deck.no_suit());
        match &programs[usize::from(strain.terms)].naming {
            Naming::Kept
                if strain.terms > 0
                    && self.strain.terms == 0
                    && self.round(table).is_contract_chosen()
                    && !self.is_trump_named =>
            {
                self.nameable(table, Strain { terms: 0, ..strain })
            }
            Naming::Kept => only(strain.trump),
            Naming::Fixed(suit) => only(*suit),
            Naming::Called => all,
            Naming::Choice(set) => {
                let scene = self.scene_under(table, strain, self.hands[self.turn()]);
                or_else(deck.suits_in(set.cards(&scene)), all)
            }
        }
    }

    /// Whether a contract cannot be chosen after the winning bid.
    pub(in crate::play) fn is_forbidden(&self, table: &Table, terms: u8) -> bool {
        let terms = &table.rules.terms[usize::from(terms)];
        terms.forbid.as_ref().is_some_and(|forbid| {
            let mut figures = self.bidder_figures(table);
            figures[Term::Value] = terms.value as f64;
            forbid.holds(&figures)
        })
    }

    /// Makes one of the [`choices`](Self::choices), and does all that follows from it.
    #[inline(never)]
    pub(crate) fn choose(&mut self, table: &Table, action: u8, news: &mut dyn FnMut(News)) {
        let seat = self.turn();
        match (self.step, self.agenda) {
            (Step::Bidding, _) => return self.bid(table, action, news),
            (Step::NamingTrump, _) => self.name_trump(action, Some(seat), news),
            (Step::TakingTalon, _) if action == 1 => self.take_talon(table, seat, news),
            (Step::TakingTalon, Agenda::Task(next)) => {
                let following = self.program(table).tasks.get(usize::from(next));
                self.agenda = Agenda::Task(
                    next + u8::from(matches!(following, Some((Task::Discard { .. }, _)))),
                );
            }
            (Step::Discarding, _) => {
                self.hands[seat] &= !only(action);
                self.discarded[seat] |= only(action);
                self.owed -= 1;
                if self.owed > 0 {
                    return;
                }
            }
            (Step::ChoosingContract, _) => self.adopt(table, action, news),
            (Step::Calling, _) => self.call(table, action, news),
            (Step::GoingAlone, _) => self.sides.goes_alone |= action == 1,
            _ => return,
        }
        self.proceed(table, news);
    }

    /// Takes up a contract's terms, and starts on its steps.
    pub(in crate::play) fn adopt(&mut self, table: &Table, terms: u8, news: &mut dyn FnMut(News)) {
        (self.strain.terms, self.agenda) = (terms, Agenda::Task(0));
        news(News::Declared);
        let is_accepted =
            self.top_rung(table).is_some_and(|rung| rung.suit.is_some() && terms == 0);
        if let (Naming::Fixed(suit), false) = (&self.program(table).naming, is_accepted) {
            self.name_trump(*suit, None, news);
        }
    }

    pub(in crate::play) fn name_trump(
        &mut self,
        suit: u8,
        by: Option<Seat>,
        news: &mut dyn FnMut(News),
    ) {
        (self.strain.trump, self.is_trump_named) = (suit, true);
        news(News::Trump(by));
    }

    fn call(&mut self, table: &Table, card: Card, news: &mut dyn FnMut(News)) {
        self.called = Some(card);
        if self.program(table).naming == Naming::Called {
            self.name_trump(table.rules.deck.suit_of[usize::from(card)], None, news);
        }
    }

    fn find_first(&self, table: &Table) -> u8 {
        let after = |seat: u8| table.onward(seat.into(), 1) as u8;
        let first = match (self.terms(table).first, self.sides.declarer) {
            (First::Declarer, Some(declarer)) => Some(declarer),
            (First::AfterDeclarer, Some(declarer)) => Some(after(declarer)),
            (First::Holder { card, .. }, _) => {
                let holder = || self.hands.iter().position(|hand| hand & only(card) != 0);
                self.first.or_else(|| holder().map(|seat| seat as u8))
            }
            _ => None,
        };
        let first = first.unwrap_or_else(|| after(self.opening.dealer));
        if self.sides.sits_out(first.into()) { self.sides.next[usize::from(first)] } else { first }
    }

    fn start_play(&mut self, table: &Table) {
        self.leader = self.first.unwrap_or_default();
        self.held =
            std::array::from_fn(
                |seat| if self.sides.sits_out(seat) { 0 } else { self.hands[seat] },
            );
        let to_draw = (self.end_of_draws - self.next_draw) / table.players() as u8;
        self.tricks_left = self.hands[usize::from(self.leader)].count_ones() as u8 + to_draw;
        self.take_sides(table);
        self.enough = table.aims.enough(table, self);
    }
}
