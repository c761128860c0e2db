//! Runs random floors with either kind of travel. The books must balance to the cent, and no step
//! may cross a wall or a unit. `cargo bench --bench floors -- FLOORS` tries so many (10,000).

use ridotto::{Event, Scenario, ScenarioBuilder};
use ridotto_chance::{Key, Stream};
use ridotto_study::{every_core, in_order};
use std::collections::BTreeMap;
use std::process::ExitCode;

type Point = [f64; 2];
type Segment = [Point; 2];

const GAMES: [(&str, Point); 3] =
    [("slot", [0.8, 0.8]), ("roulette", [3.0, 1.5]), ("baccarat", [2.4, 1.2])];

fn main() -> ExitCode {
    let wanted: u64 = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(10_000);
    let (mut steps, mut bets, mut faults) = (0, 0, 0);
    let try_floor = |floor: u64| {
        // Most that are strewn at random have an overlap or a seat out of reach.
        let sound = |key: Key| Some([random_floor(key, "walking")?, random_floor(key, "timed")?]);
        let both = (0..).find_map(|attempt| sound(Key::new(floor).number(attempt)))?;
        Some((floor, both.map(|(scenario, edges)| audit(&scenario, &edges))))
    };
    in_order(every_core(), wanted, try_floor, |(floor, audits)| {
        for (travel, audit) in ["walking", "timed"].into_iter().zip(audits) {
            match audit {
                Ok(counts) => (steps, bets) = (steps + counts.0, bets + counts.1),
                Err(fault) => {
                    println!("floor {floor}, {travel}: {fault}");
                    faults += 1;
                }
            }
        }
    });
    println!("{wanted} floors, each both ways: {steps} steps, {bets} bets, {faults} faults");
    ExitCode::from(u8::from(faults > 0))
}

/// Units and slanting walls strewn over a room, with their edges. `None` if the check refuses it.
fn random_floor(key: Key, travel: &str) -> Option<(Scenario, Vec<Segment>)> {
    let stream = &mut key.stream();
    let size = [14.0 + 30.0 * stream.uniform(), 10.0 + 20.0 * stream.uniform()];
    let spot = |stream: &mut Stream| size.map(|side| 1.0 + (side - 5.0) * stream.uniform());
    let mut builder = ScenarioBuilder::new(size, "10m")
        .set("time.warm_up", "0s")
        .set("movement.travel", travel)
        .set("movement.step", [0.25, 0.5, 0.5, 2.0][stream.below(4) as usize])
        .set("movement.max_speed", [0.7, 1.34, 1.34, 5.0][stream.below(4) as usize])
        .set("profiles.casual.stay", "3m")
        .set("profiles.regular.boredom", 20)
        .door("main", [0.0, size[1] / 2.0], "60");
    let mut edges = outline([0.0; 2], size).to_vec();
    for (kind, _) in GAMES {
        builder = builder.game(kind, kind, [1.0, 500.0]);
    }
    builder = builder.set("games.slot.rtp", 0.9);
    for id in 0..1 + stream.below(5) {
        let ((kind, [width, depth]), at) = (GAMES[stream.below(3) as usize], spot(stream));
        // A long bank makes the floor busy enough for distances to be estimated.
        let count =
            if kind == "slot" { 1 + stream.below(((size[0] - at[0]) / width) as u32) } else { 1 };
        let repeat = format!("{{ count = {count}, step = [{width}, 0] }}");
        builder =
            builder.unit(&format!("u{id}"), kind, at).set(&format!("units.u{id}.repeat"), repeat);
        edges.extend(outline(at, [width * f64::from(count), depth]));
    }
    let walls: Vec<Segment> = (0..stream.below(12))
        .map(|_| {
            let from = spot(stream);
            [
                from,
                [0, 1].map(|axis| {
                    (from[axis] + 12.0 * (stream.uniform() - 0.5)).clamp(0.0, size[axis])
                }),
            ]
        })
        .collect();
    let tables: Vec<_> =
        walls.iter().map(|ends| format!("{{ points = {ends:?}, thickness = 0.01 }}")).collect();
    let scenario = builder.set("walls", format!("[{}]", tables.join(", "))).build().ok()?;
    Some((scenario, [edges, walls].concat()))
}

fn outline([left, top]: Point, [width, depth]: Point) -> [Segment; 4] {
    let (right, bottom) = (left + width, top + depth);
    let corners = [[left, top], [right, top], [right, bottom], [left, bottom]];
    [0, 1, 2, 3].map(|side| [corners[side], corners[(side + 1) % 4]])
}

fn cross(a: Segment, b: Segment) -> bool {
    let parts = |[from, to]: Segment, ends: Segment| {
        let side =
            |[x, y]: Point| (to[0] - from[0]) * (y - from[1]) - (to[1] - from[1]) * (x - from[0]);
        side(ends[0]) * side(ends[1]) < 0.0
    };
    parts(a, b) && parts(b, a)
}

/// Follows one run, and gives its counts of steps and bets.
fn audit(scenario: &Scenario, edges: &[Segment]) -> Result<(u64, u64), String> {
    let cents = |amount: f64| (amount * 100.0).round() as i64;
    let (mut bankrolls, mut places) = (BTreeMap::new(), BTreeMap::new());
    let (mut steps, mut bets, mut handle, mut win, mut fault) = (0, 0, 0, 0, None);
    let mut run = scenario.run(1, 0);
    while run.step(|time, event| match event {
        Event::Arrived { customer, bankroll, .. } => {
            _ = bankrolls.insert(customer, cents(bankroll))
        }
        Event::Bet { customer, stake, net, .. } => {
            *bankrolls.entry(customer).or_default() += cents(net);
            (bets, handle, win) = (bets + 1, handle + cents(stake), win - cents(net));
        }
        Event::Left { customer, bankroll, .. }
            if bankrolls.remove(&customer) != Some(cents(bankroll)) =>
        {
            fault = Some(format!("customer {customer} left with {bankroll}"));
        }
        Event::Moved { customer, to, .. } => {
            steps += 1;
            let from = places.insert(customer, to).unwrap_or(to);
            if edges.iter().any(|&edge| cross([from, to], edge)) {
                fault =
                    Some(format!("a step from {from:?} to {to:?} at {time} s crosses something"));
            }
        }
        _ => {}
    }) {}
    let summary = run.finish();
    let sums = |parts: &mut dyn Iterator<Item = &ridotto::Figures>| {
        parts.fold((0, 0), |sums, part| (sums.0 + cents(part.handle), sums.1 + cents(part.win)))
    };
    let books = [
        sums(&mut [&summary.totals].into_iter()),
        sums(&mut summary.by_unit.values()),
        sums(&mut summary.by_profile.values()),
        sums(&mut summary.by_hour.iter()),
    ];
    if books != [(handle, win); 4] || !bankrolls.is_empty() {
        return Err(format!("the bets come to {:?}, and the books to {books:?}", (handle, win)));
    }
    if summary != scenario.run(1, 0).finish() {
        return Err("the books differ when sittings are played ahead".into());
    }
    fault.map_or(Ok((steps, bets)), Err)
}
