//! How a floor differs from the one that stands.

use crate::Lever;
use crate::floor::Floor;
use ridotto_compile::UnitId;
use ridotto_games::Cents;
use ridotto_model::{Repeat, Scenario, Size, Unit, Written};
use std::collections::BTreeMap;

/// What one change is to. Changes to different aspects can be taken or left one by one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Aspect {
    /// That of an entry of `[[units]]`. Places come first, since they are of whole banks.
    Place(usize),
    Hours(UnitId),
    Minimums(UnitId),
    Machine(UnitId),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Setting {
    SwappedWith(usize),
    Open(Vec<bool>),
    Minimums(Vec<Cents>),
    Removed,
    /// By one like this.
    Replaced(UnitId),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Plan(pub(crate) BTreeMap<Aspect, Setting>);

/// How a scenario shows a machine that is removed.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Removal {
    Gone,
    /// It stays, but never opens. The floor's routes are then the same, and runs pair more closely.
    Closed,
}

impl Aspect {
    pub(crate) fn lever(self) -> Lever {
        match self {
            Self::Place(_) => Lever::Layout,
            Self::Hours(_) => Lever::Tables,
            Self::Minimums(_) => Lever::Minimums,
            Self::Machine(_) => Lever::Slots,
        }
    }

    pub(crate) fn unit(self) -> Option<UnitId> {
        match self {
            Self::Place(_) => None,
            Self::Hours(unit) | Self::Minimums(unit) | Self::Machine(unit) => Some(unit),
        }
    }
}

impl Plan {
    pub(crate) fn is_open<'a>(&'a self, floor: &'a Floor, table: UnitId) -> &'a [bool] {
        match self.0.get(&Aspect::Hours(table)) {
            Some(Setting::Open(is_open)) => is_open,
            _ => &floor.tables[&table].is_open,
        }
    }

    pub(crate) fn minimums<'a>(&'a self, floor: &'a Floor, table: UnitId) -> &'a [Cents] {
        match self.0.get(&Aspect::Minimums(table)) {
            Some(Setting::Minimums(minimums)) => minimums,
            _ => &floor.tables[&table].minimums,
        }
    }

    /// Gives a table these counted hours, or the nearest that a pit can work, if there are such.
    pub(crate) fn set_hours(&mut self, floor: &Floor, table: UnitId, mut is_open: Vec<bool>) {
        let (cycle, usual) = (&floor.cycle, &floor.tables[&table].is_open);
        for hour in (0..cycle.hours).filter(|&hour| !cycle.is_counted[hour]) {
            is_open[hour] = usual[hour] && !cycle.is_deserted(hour, &is_open);
        }
        let least = |&is_open: &bool| floor.shortest(is_open);
        let is_usual = |is_open: &[bool]| cycle.counted().all(|hour| is_open[hour] == usual[hour]);
        if !is_usual(&is_open) {
            cycle.smooth(&mut is_open, least);
        }
        if is_usual(&is_open) {
            self.0.remove(&Aspect::Hours(table));
        } else if cycle.is_workable([&is_open, usual], least) {
            self.0.insert(Aspect::Hours(table), Setting::Open(is_open));
        }
    }

    /// Drops the minimums that new hours have made too brief, or of no effect.
    pub(crate) fn fit_minimums_to_hours(&mut self, floor: &Floor) {
        let priced = self.0.keys().filter(|aspect| matches!(aspect, Aspect::Minimums(_)));
        for table in priced.filter_map(|aspect| aspect.unit()).collect::<Vec<_>>() {
            if let Some(Setting::Minimums(minimums)) = self.0.remove(&Aspect::Minimums(table)) {
                self.set_minimums(floor, table, minimums);
            }
        }
    }

    /// Gives a table these minimums, unless one of them would hold too briefly.
    pub(crate) fn set_minimums(&mut self, floor: &Floor, table: UnitId, mut minimums: Vec<Cents>) {
        let (cycle, usual) = (&floor.cycle, &floor.tables[&table].minimums);
        let is_open = self.is_open(floor, table);
        let in_force = |minimums: &[Cents]| {
            let at = |hour: usize| {
                (is_open[hour] && !cycle.is_deserted(hour, is_open)).then(|| minimums[hour])
            };
            (0..cycle.hours).map(at).collect::<Vec<_>>()
        };
        let (in_force, usual) = (in_force(&minimums), in_force(usual));
        let mut prices = in_force.iter().flatten();
        let only = prices.next().filter(|&first| prices.all(|other| other == first));
        only.into_iter().for_each(|&price| minimums.fill(price));
        let least = |price: &Option<Cents>| price.map_or(0, |_| floor.shortest(false));
        if in_force == usual {
            self.0.remove(&Aspect::Minimums(table));
        } else if only.is_some() || cycle.is_workable([&in_force, &usual], least) {
            self.0.insert(Aspect::Minimums(table), Setting::Minimums(minimums));
        }
    }

    /// The same floor, but no table has a new minimum for hours in which it is closed.
    pub(crate) fn tidied(&self, floor: &Floor) -> Self {
        let mut tidy = self.clone();
        for (aspect, setting) in &mut tidy.0 {
            if let (&Aspect::Minimums(table), Setting::Minimums(minimums)) = (aspect, setting)
                && minimums.iter().any(|&minimum| minimum != minimums[0])
            {
                let closed =
                    (0..floor.cycle.hours).filter(|&hour| !self.is_open(floor, table)[hour]);
                closed.for_each(|hour| minimums[hour] = floor.tables[&table].minimums[hour]);
            }
        }
        tidy
    }

    /// The aspects in which two plans differ.
    pub(crate) fn differences<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Aspect> {
        let ours = self.0.iter().filter(|&(aspect, it)| other.0.get(aspect) != Some(it));
        let theirs = other.0.keys().filter(|aspect| !self.0.contains_key(aspect));
        ours.map(|(aspect, _)| aspect).chain(theirs).copied()
    }

    /// A scenario that has the floor's units, with this plan's changes. Their order is kept.
    pub(crate) fn applied(&self, floor: &Floor, model: &Scenario, removal: Removal) -> Scenario {
        let mut model = model.clone();
        let mut of_entries = BTreeMap::<usize, Vec<_>>::new();
        for (&aspect, setting) in &self.0 {
            if let (Aspect::Place(one), &Setting::SwappedWith(other)) = (aspect, setting) {
                [model.units[one], model.units[other]] = swapped(floor, [one, other]);
            } else if let Some(unit) = aspect.unit() {
                of_entries
                    .entry(floor.scenario.units[unit].entry)
                    .or_default()
                    .push((unit, setting));
            }
        }
        for (entry, settings) in of_entries.into_iter().rev() {
            let changed = |mut single: Unit| {
                let id = single.id.clone();
                for (_, setting) in settings.iter().filter(|(unit, _)| floor.units[*unit].id == id)
                {
                    single = setting.changed(floor, single, removal)?;
                }
                Some(single)
            };
            let singles: Vec<_> = model.units[entry].singles().filter_map(changed).collect();
            model.units.splice(entry..=entry, singles);
        }
        model
    }
}

impl Setting {
    /// A single unit with this setting, unless it is gone.
    pub(crate) fn changed(&self, floor: &Floor, mut unit: Unit, removal: Removal) -> Option<Unit> {
        match self {
            Self::SwappedWith(_) => {}
            Self::Open(is_open) => {
                let spelt = floor.cycle.spell(is_open).into_iter();
                unit.open = spelt.filter_map(|hours| Written::new(hours).ok()).collect();
            }
            Self::Minimums(minimums) => set_minimums(floor, &mut unit, minimums),
            Self::Removed if removal == Removal::Gone => return None,
            Self::Removed => unit.open.clear(),
            &Self::Replaced(model) => {
                let Unit { id, at, size, facing, angle, open, zone, .. } = unit;
                let copy = floor.units[model].clone();
                unit = Unit {
                    id,
                    at,
                    size,
                    facing,
                    angle,
                    open,
                    zone,
                    locked: false,
                    recorded: None,
                    ..copy
                };
                add_outlay(floor, &mut unit, floor.scenario.model.optimise.replace_cost);
            }
        }
        Some(unit)
    }
}

/// It changes one key only: `min_bet` if that is enough, and otherwise `min_bet_at`.
fn set_minimums(floor: &Floor, unit: &mut Unit, minimums: &[Cents]) {
    let game = &floor.scenario.model.games[&unit.game];
    let is_constant = minimums.iter().all(|&minimum| minimum == minimums[0]);
    if is_constant && unit.min_bet_at.as_ref().unwrap_or(&game.min_bet_at).is_empty() {
        unit.min_bet = Some(minimums[0].amount());
        return;
    }
    let base = Cents::from_amount(unit.min_bet.unwrap_or(game.min_bet));
    let by_hour = unit.min_bet_at.insert(BTreeMap::new());
    for (hour, price) in minimums.iter().enumerate() {
        if *price != base && !minimums[..hour].contains(price) {
            let is_in: Vec<_> = minimums.iter().map(|minimum| minimum == price).collect();
            by_hour.extend(floor.cycle.spell(&is_in).into_iter().map(|it| (it, price.amount())));
        }
    }
}

/// Two entries, each in the other's place.
pub(crate) fn swapped(floor: &Floor, entries: [usize; 2]) -> [Unit; 2] {
    let [one, other] = entries.map(|entry| &floor.scenario.model.units[entry]);
    [(one, other), (other, one)].map(|(bank, place)| {
        let turned = |lengths: [f64; 2]| place.facing.turn(bank.facing.turn(lengths));
        let repeat = bank.repeat.map(|own| match place.repeat {
            Some(theirs) => Repeat { count: own.count, ..theirs },
            None => own,
        });
        let size = bank.size.map(|Size(lengths)| Size(turned(lengths)));
        let (at, facing, zone) = (place.at, place.facing, place.zone.clone());
        let mut moved = Unit { at, facing, angle: place.angle, size, repeat, zone, ..bank.clone() };
        add_outlay(floor, &mut moved, floor.scenario.model.optimise.move_cost);
        moved
    })
}

fn add_outlay(floor: &Floor, unit: &mut Unit, outlay: f64) {
    if outlay > 0.0 {
        let usual =
            unit.cost_per_hour.unwrap_or(floor.scenario.model.games[&unit.game].cost_per_hour);
        unit.cost_per_hour = Some(((usual + floor.by_the_hour(outlay)) * 1e4).round() / 1e4);
    }
}
