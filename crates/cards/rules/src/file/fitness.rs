//! Checks that the steps after the bidding can be carried out at every seating, and leave even hands.

use super::{Naming, Partner, Program, Round, Rules, Seating, Task, Terms, Who};
use ridotto_syntax::{Faults, Path};
use std::mem::discriminant;

/// A place, a cause and a remedy.
type Misfit = (Path, String, &'static str);

pub(super) fn check_fitness(rules: &Rules, faults: &mut Faults) {
    let mut found: Vec<Misfit> = Vec::new();
    for (place, round) in rules.rounds.iter().enumerate() {
        for terms in round.possible_terms() {
            let path = match terms {
                0 => Path::of("bidding").join(place).join("style"),
                _ => Path::of("contracts").join(usize::from(terms) - 1).join("name"),
            };
            let sequel = Sequel::new(rules, round, terms.into(), path);
            let fault = sequel.check_order().and_then(|()| {
                rules.seatings.iter().try_for_each(|seating| sequel.check_at(seating))
            });
            found.extend(fault.err().filter(|new| found.iter().all(|old| old.0 != new.0)));
        }
    }
    found.into_iter().for_each(|(path, cause, remedy)| faults.add(path, cause, remedy));
}

/// All that follows one round under one contract.
struct Sequel<'a> {
    rules: &'a Rules,
    terms: &'a Terms,
    programs: Vec<&'a Program>,
    /// Where a fault goes that is in no one step.
    path: Path,
    /// Where its `partner` is written.
    partner_path: Path,
}

fn require(holds: bool, path: &Path, cause: &str, remedy: &'static str) -> Result<(), Misfit> {
    if holds { Ok(()) } else { Err((path.clone(), cause.to_owned(), remedy)) }
}

impl<'a> Sequel<'a> {
    fn new(rules: &'a Rules, round: &'a Round, terms: usize, path: Path) -> Self {
        let before = round.programs.first().filter(|_| round.is_contract_chosen());
        let programs = before.into_iter().chain([&round.programs[terms]]).collect();
        let has_own_partner =
            |&place: &usize| !rules.written["contracts"][place]["partner"].is_null();
        let owner = terms.checked_sub(1).filter(has_own_partner);
        let partner_path = owner
            .map_or(Path::of("sides"), |place| Path::of("contracts").join(place))
            .join("partner");
        Self { rules, terms: &rules.terms[terms], programs, path, partner_path }
    }

    fn tasks(&self) -> impl Iterator<Item = &'a (Task, Path)> {
        self.programs.iter().flat_map(|program| &program.tasks)
    }

    fn has_holder(&self) -> bool {
        matches!(self.terms.partner, Partner::Holder(_) | Partner::HolderOfCalled)
    }

    fn check_order(&self) -> Result<(), Misfit> {
        let is_drawn = self.rules.dealing.draw;
        for (number, program) in self.programs.iter().enumerate() {
            for (place, (task, path)) in program.tasks.iter().enumerate() {
                let earlier = self.tasks().take_while(|other| !std::ptr::eq(&other.0, task));
                let is_repeat =
                    earlier.map(|other| discriminant(&other.0)).any(|it| it == discriminant(task));
                match task {
                    Task::ChooseContract => require(
                        self.programs.len() == 2 && number == 0 && place + 1 == program.tasks.len(),
                        path,
                        "the contract can be chosen only in a round's last step",
                        "move it there, and give each contract the steps that follow",
                    )?,
                    Task::NameTrump => require(
                        matches!(program.naming, Naming::Choice(_)),
                        path,
                        "there are no suits to name trumps from",
                        "add `trump = \"any\"`",
                    )?,
                    Task::Call(_) | Task::Show { .. } | Task::Dummy => {}
                    _ => require(
                        !is_drawn,
                        path,
                        "this step cannot be used where cards are drawn",
                        "remove it, or `draw`",
                    )?,
                }
                let may_repeat = matches!(task, Task::Discard { .. } | Task::DealUpTo(_));
                require(
                    may_repeat || !is_repeat,
                    path,
                    "this can be done only once in a deal",
                    "remove it",
                )?;
            }
        }
        let needs_call = self.terms.partner == Partner::HolderOfCalled
            || self.programs.iter().any(|program| program.naming == Naming::Called);
        require(
            !needs_call || self.tasks().any(|(task, _)| matches!(task, Task::Call(_))),
            &self.path,
            "the partner or trumps hang on a called card, and here none is called",
            "add a step such as `declarer calls any` to its `then`",
        )?;
        require(
            !(is_drawn && self.has_holder()),
            &Path::of("deal").join("draw"),
            "the partner's card might still be in the stock when the play starts",
            "deal out every card",
        )
    }

    fn check_at(&self, seating: &Seating) -> Result<(), Misfit> {
        let at = |cause: &str| format!("with {} players, {cause}", seating.players);
        let sizes = || seating.sides.iter().map(Vec::len);
        require(
            self.terms.partner == Partner::Team || sizes().all(|size| size == 1),
            &self.partner_path,
            &at("there are fixed teams as well as a `partner`"),
            "remove `teams`, or `partner`",
        )?;
        for (task, path) in self.tasks() {
            let has_partner = match task {
                Task::MayGoAlone => self.has_holder() || sizes().all(|size| size > 1),
                Task::SitOut => sizes().all(|size| size > 1),
                Task::Dummy => sizes().all(|size| size == 2),
                _ => true,
            };
            require(
                has_partner,
                path,
                &at("the declarer has no known partner"),
                "seat them in `teams` of two",
            )?;
        }
        for &hand in &seating.hands {
            for (declarer, takes_talon) in [(0, true), (1, true), (0, false)] {
                self.count_cards(seating, hand, declarer, takes_talon)?;
            }
        }
        Ok(())
    }

    /// Follows the size of each hand through the steps. Seat 0 deals.
    fn count_cards(
        &self,
        seating: &Seating,
        hand: usize,
        declarer: usize,
        takes_talon: bool,
    ) -> Result<(), Misfit> {
        let (dealing, at) = (&self.rules.dealing, |cause: String| {
            format!("with {} players, {cause}", seating.players)
        });
        let mut hands = vec![hand; seating.players];
        let left = seating.size().saturating_sub(seating.players * hand + dealing.talon);
        let (mut stock, mut is_skipped) = (left.saturating_sub(dealing.turns_up.into()), false);
        let seat = |who: Who| if who == Who::Dealer { 0 } else { declarer };
        let (mut last, mut talon) = (&self.path, dealing.talon);
        for (task, path) in self.tasks() {
            match *task {
                Task::TakeTurned(who) => hands[seat(who)] += left.min(1),
                Task::TakeTalon(who) => hands[seat(who)] += std::mem::take(&mut talon),
                Task::MayTakeTalon if takes_talon => hands[declarer] += std::mem::take(&mut talon),
                Task::Discard { .. } if is_skipped => {}
                Task::Discard { who, count, .. } => {
                    let (held, count) = (hands[seat(who)], usize::from(count));
                    let cause =
                        at(format!("{count} cards cannot be discarded from a hand of {held}"));
                    require(count < held, path, &cause, "discard fewer")?;
                    hands[seat(who)] -= count;
                }
                Task::DealUpTo(size) => {
                    let needed: usize =
                        hands.iter().map(|&held| usize::from(size).saturating_sub(held)).sum();
                    let cause = at(format!("this takes {needed} cards, and the stock has {stock}"));
                    require(needed <= stock, path, &cause, "deal fewer")?;
                    hands.iter_mut().for_each(|held| *held = (*held).max(size.into()));
                    stock -= needed;
                }
                _ => {}
            }
            is_skipped = *task == Task::MayTakeTalon && !takes_talon;
            last = path;
        }
        let [least, most] = [hands.iter().min(), hands.iter().max()].map(|it| it.unwrap_or(&0));
        let cause = at(format!("these steps leave hands of {least} and of {most} cards"));
        require(
            least == most,
            last,
            &cause,
            "discard as many as are taken, or end with `deal up to N`",
        )
    }
}
