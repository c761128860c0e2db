//! Rotas for random small tasks, against trying every one.

use ridotto_chance::{Key, Stream};
use ridotto_rota::{Crew, Shift, Task, Terms, solve};

const HOURS: i64 = 6;

/// Two posts, a crew for each, and a dearer one for both.
fn random_task(stream: &mut Stream) -> Task {
    let mut crew = |posts: &[usize], wage| Crew {
        posts: posts.into(),
        wage,
        count: stream.chance(0.6).then(|| stream.below(3)),
    };
    let crews = vec![crew(&[0], 10.0), crew(&[1], 11.0), crew(&[0, 1], 14.0)];
    let mut needs = || (0..HOURS).map(|_| stream.below(5) / 3).collect();
    let needs = vec![needs(), needs()];
    let lengths = vec![2 + stream.below(2) as u8, 4];
    let terms =
        Terms { lengths, may_start: [true; 24], rest: stream.below(2) as u8, most_shifts: 2 };
    Task { hours: HOURS as usize, repeats: stream.chance(0.5), needs, crews, terms }
}

fn busy(task: &Task, shifts: &[Shift], crew: usize, hour: i64, rest: u8) -> u32 {
    let since = |it: &Shift| {
        if task.repeats { (hour - it.start).rem_euclid(HOURS) } else { hour - it.start }
    };
    let is_on =
        |it: &&Shift| it.crew == crew && (0..i64::from(it.hours + rest)).contains(&since(it));
    shifts.iter().filter(is_on).map(|it| it.count).sum()
}

fn first_short_hour(task: &Task, shifts: &[Shift]) -> Option<i64> {
    (0..HOURS).find(|&hour| {
        let lack = |post: usize| {
            task.needs[post][hour as usize].saturating_sub(busy(task, shifts, post, hour, 0))
        };
        lack(0) + lack(1) > busy(task, shifts, 2, hour, 0)
    })
}

fn is_within_limits(task: &Task, shifts: &[Shift]) -> bool {
    task.crews.iter().enumerate().all(|(crew, Crew { count, .. })| {
        let worked: u32 = shifts.iter().filter(|it| it.crew == crew).map(|it| it.count).sum();
        count.is_none_or(|count| {
            worked <= 2 * count
                && (0..HOURS).all(|hour| busy(task, shifts, crew, hour, task.terms.rest) <= count)
        })
    })
}

fn cost(task: &Task, shifts: &[Shift]) -> f64 {
    shifts
        .iter()
        .map(|it| task.crews[it.crew].wage * f64::from(it.hours) * f64::from(it.count))
        .sum()
}

/// Adds each shift that would help in the first hour that is short, and so on until none is.
fn least_cost(task: &Task, shifts: &mut Vec<Shift>, least: &mut f64) {
    if cost(task, shifts) >= *least || !is_within_limits(task, shifts) {
        return;
    }
    let Some(hour) = first_short_hour(task, shifts) else { return *least = cost(task, shifts) };
    let helps = |&crew: &usize| {
        crew == 2 || busy(task, shifts, crew, hour, 0) < task.needs[crew][hour as usize]
    };
    for crew in (0..3).filter(helps).collect::<Vec<_>>() {
        for &hours in &task.terms.lengths {
            for start in (hour + 1 - i64::from(hours)..=hour).filter(|&it| task.repeats || it >= 0)
            {
                shifts.push(Shift { start: start.rem_euclid(HOURS), hours, crew, count: 1 });
                least_cost(task, shifts, least);
                shifts.pop();
            }
        }
    }
}

#[test]
fn a_rota_covers_its_task_within_the_limits_at_the_least_cost_or_there_is_none() {
    let (mut stream, mut impossible) = (Key::new(1).stream(), 0);
    for _ in 0..150 {
        let (task, mut least) = (random_task(&mut stream), f64::INFINITY);
        least_cost(&task, &mut Vec::new(), &mut least);
        match solve(&task) {
            Ok(rota) => {
                assert!(
                    first_short_hour(&task, &rota.shifts).is_none()
                        && is_within_limits(&task, &rota.shifts)
                );
                assert!(
                    rota.is_cheapest && cost(&task, &rota.shifts) == least,
                    "{least}: {task:?}"
                );
            }
            Err(shortage) => {
                assert!(
                    least.is_infinite() && task.needs[shortage.post][shortage.hour] > 0,
                    "{task:?}"
                );
                impossible += 1;
            }
        }
    }
    assert!((5..75).contains(&impossible), "{impossible}");
}
