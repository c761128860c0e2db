//! The rota that covers a scenario's opening hours.

use crate::cache::Cache;
use crate::{Game, GameId, Period, TiVec, UnitGroup};
use ridotto_model::{Scenario, Staff, Time};
use ridotto_rota::{Crew, Rota, Shift, Shortage, Task, Terms, solve};
use ridotto_syntax::wording::{plain, quoted, suggest};
use ridotto_syntax::{Faults, Path};
use std::sync::Arc;

const SUPERVISOR: &str = "supervisor";
const HOURS_A_WEEK: usize = 168;

static ROTAS: Cache<Task, Rota> = Cache::new();

/// Who works when. For a run of a week or more it is one week, which repeats.
pub struct Staffing {
    task: Task,
    /// The name of each crew.
    skills: Vec<String>,
    /// The hour on the clock in which the run starts.
    first_hour: Time,
    rota: Arc<Rota>,
}

/// Some people of one skill who work the same hours.
pub struct StaffShift<'a> {
    /// When they start, in the run's first week.
    pub start: Time,
    /// For how long they work.
    pub hours: u8,
    /// What the scenario calls them.
    pub skill: &'a str,
    /// How many they are.
    pub count: u32,
    /// What they cost together.
    pub wages: f64,
}

impl Staffing {
    /// `None` if the scenario has no wage, or if its staff cannot cover its hours.
    pub(crate) fn new(
        model: &Scenario,
        period: &Period,
        (games, groups): (&TiVec<GameId, Game>, &[UnitGroup]),
        faults: &mut Faults,
    ) -> Option<Self> {
        let staff = &model.staff;
        let tables: Vec<_> = games
            .iter_enumerated()
            .filter(|it| !it.1.manners.is_machine && !it.1.is_at_terminals)
            .collect();
        let names: Vec<_> = tables.iter().map(|(_, game)| game.name.as_str()).collect();
        check_keys(staff, &names, faults);
        let wage = staff.wage.filter(|_| faults.is_empty())?;

        let start = period.in_week(Time::ZERO).0;
        let first_hour = Time::HOUR.times(start.whole(Time::HOUR)) - start;
        let in_run = (period.duration - first_hour - Time(1)).whole(Time::HOUR) as usize + 1;
        let of_game = |&(id, _): &(GameId, &Game)| {
            let groups: Vec<_> = groups.iter().filter(|group| group.game == id).collect();
            open_tables(&groups, period, first_hour, in_run)
        };
        let open: Vec<_> = tables.iter().map(of_game).collect();
        let (hours, repeats) = (in_run.min(HOURS_A_WEEK), in_run >= HOURS_A_WEEK);
        let (skills, crews) = crews(staff, &names, wage).into_iter().unzip();
        let may_start = std::array::from_fn(|hour| {
            let on_clock = (start.whole(Time::HOUR) + hour as i64).rem_euclid(24) as u8;
            staff.starts.as_ref().is_none_or(|starts| starts.contains(&on_clock))
        });
        let mut lengths = staff.shifts.clone();
        lengths.sort_unstable();
        lengths.dedup();
        let terms =
            Terms { lengths, may_start, rest: staff.rest, most_shifts: staff.shifts_a_week };
        let task = Task { hours, repeats, needs: needs(staff, &names, &open, hours), crews, terms };
        let solved = || solve(&task).map(Arc::new).inspect(|rota| ROTAS.keep(task.clone(), rota));
        let skills: Vec<String> = skills;
        match ROTAS.find(&task).map_or_else(solved, Ok) {
            Ok(rota) => Some(Self { task, skills, first_hour, rota }),
            Err(shortage) => {
                let when = period
                    .local(first_hour + Time::HOUR.times(shortage.hour as i64), "%A at %H:%M");
                report(shortage, &when, &task, (&names, &skills), faults);
                None
            }
        }
    }

    /// Its shifts, by their starts.
    pub fn shifts(&self) -> impl Iterator<Item = StaffShift<'_>> {
        self.rota.shifts.iter().map(|shift| StaffShift {
            start: self.first_hour + Time::HOUR.times(shift.start),
            hours: shift.hours,
            skill: &self.skills[shift.crew],
            count: shift.count,
            wages: self.hourly_wages(shift) * f64::from(shift.hours),
        })
    }

    /// Whether it is one week, which repeats.
    pub fn repeats(&self) -> bool {
        self.task.repeats
    }

    /// False if the solver stopped before it had shown that no rota is cheaper.
    pub fn is_cheapest(&self) -> bool {
        self.rota.is_cheapest
    }

    /// The wages of each hour of the run. A shift that overhangs a short run is paid in full.
    pub fn wages_by_hour(&self, period: &Period) -> Vec<f64> {
        let (count, repeats) = (period.hour_count() as i64, self.task.repeats);
        let mut wages = vec![0.0; if repeats { HOURS_A_WEEK } else { count as usize }];
        for shift in &self.rota.shifts {
            for hour in shift.start..shift.start + i64::from(shift.hours) {
                let hour =
                    if repeats { hour % HOURS_A_WEEK as i64 } else { hour.clamp(0, count - 1) };
                wages[hour as usize] += self.hourly_wages(shift);
            }
        }
        let in_hour = |hour: usize| {
            let (from, to) = period.hour(hour);
            wages[hour % HOURS_A_WEEK] * (to - from).hours()
        };
        if repeats { (0..count as usize).map(in_hour).collect() } else { wages }
    }

    fn hourly_wages(&self, shift: &Shift) -> f64 {
        self.task.crews[shift.crew].wage * f64::from(shift.count)
    }
}

/// How many of some tables are open in each hour of the first week. Where dated hours make the
/// weeks differ, it is the most in any.
fn open_tables(groups: &[&UnitGroup], period: &Period, first: Time, in_run: usize) -> Vec<u32> {
    let is_dated = groups.iter().any(|group| group.open.turns().count() > 0);
    let mut most = vec![0; in_run.min(HOURS_A_WEEK)];
    for hour in 0..if is_dated { in_run } else { most.len() } {
        let start = first + Time::HOUR.times(hour as i64);
        let ends = [start, start + Time::HOUR];
        let is_short = in_run < HOURS_A_WEEK;
        let [from, to] =
            ends.map(|it| if is_short { it.clamp(Time::ZERO, period.duration) } else { it });
        let open = groups
            .iter()
            .filter(|it| it.open.between(period.in_week(from), period.in_week(to)) > Time::ZERO);
        let most = &mut most[hour % HOURS_A_WEEK];
        *most = open.map(|group| group.units as u32).sum::<u32>().max(*most);
    }
    most
}

/// There is a post for each table game, and then one for the supervisors.
fn needs(staff: &Staff, games: &[&str], open: &[Vec<u32>], hours: usize) -> Vec<Vec<u32>> {
    let dealing = |post: usize, hour: usize| open[post][hour] * staff.dealers_at(games[post]);
    let with_relief =
        |dealing: u32| (f64::from(dealing) * (1.0 + staff.relief) - 1e-9).ceil() as u32;
    let dealers = |post| (0..hours).map(|hour| with_relief(dealing(post, hour))).collect();
    let supervisors = |hour: usize| {
        let dealt = (0..games.len()).filter(|&post| dealing(post, hour) > 0);
        let tables: u32 = dealt.map(|post| open[post][hour]).sum();
        staff.supervisors.as_ref().map_or(0, |each| tables.div_ceil(each.tables.into()))
    };
    (0..games.len()).map(dealers).chain([(0..hours).map(supervisors).collect()]).collect()
}

fn crews(staff: &Staff, games: &[&str], wage: f64) -> Vec<(String, Crew)> {
    let crew = |name: &str, posts, own_wage: Option<f64>, count| {
        (name.to_owned(), Crew { posts, wage: own_wage.unwrap_or(wage), count })
    };
    let mut crews = Vec::new();
    if staff.skills.is_empty() {
        crews.extend((0..games.len()).map(|post| crew(games[post], vec![post], None, None)));
    }
    for (name, skill) in &staff.skills {
        let deals = |&post: &usize| {
            skill.games.as_ref().is_none_or(|own| own.iter().any(|it| it == games[post]))
        };
        crews.push(crew(name, (0..games.len()).filter(deals).collect(), skill.wage, skill.count));
    }
    let supervisors = staff.supervisors.iter();
    crews.extend(supervisors.map(|it| crew(SUPERVISOR, vec![games.len()], it.wage, it.count)));
    crews
}

fn check_keys(staff: &Staff, games: &[&str], faults: &mut Faults) {
    let path = Path::of("staff");
    let names_staff =
        !staff.dealers.is_empty() || !staff.skills.is_empty() || staff.supervisors.is_some();
    if names_staff && staff.wage.is_none() && !faults.is_lost(&path.join("wage")) {
        faults.add(
            path.clone(),
            "`staff` is missing `wage`",
            "give what a dealer costs for an hour",
        );
    }
    let dealt = staff.dealers.keys().map(|game| (path.join("dealers").join(game), game));
    let skilled = staff.skills.iter().flat_map(|(name, skill)| {
        let place = path.join("skills").join(name).join("games");
        skill.games.iter().flatten().enumerate().map(move |(at, game)| (place.join(at), game))
    });
    for (place, game) in dealt.chain(skilled).filter(|(_, game)| !games.contains(&game.as_str())) {
        let cause = format!("there is no table game named {}", quoted(game));
        faults.add(place, cause, suggest(game, games.iter().copied()));
    }
}

fn report(
    Shortage { hour, post, is_unreachable }: Shortage,
    when: &str,
    task: &Task,
    (games, skills): (&[&str], &[String]),
    faults: &mut Faults,
) {
    let path = Path::of("staff");
    let need = plain(task.needs[post][hour].into());
    let need = match games.get(post) {
        Some(game) => format!("{} needs {need} with relief", quoted(game)),
        None => format!("the open tables need {need}"),
    };
    let able = skills.iter().zip(&task.crews).filter(|(_, crew)| crew.posts.contains(&post));
    let able: Vec<_> = able.map(|(name, _)| name).collect();
    let (place, cause, remedy) = match able.first() {
        None => (
            "skills",
            format!("on {when}, {need}, and no skill deals it"),
            "add it to a skill's `games`",
        ),
        Some(_) if is_unreachable => (
            "starts",
            format!("on {when}, {need}, and no shift of {} is under way", quoted(able[0])),
            "add a start, or a longer shift",
        ),
        Some(_) => {
            let able = able.iter().map(|name| quoted(name)).collect::<Vec<_>>().join(" or ");
            (
                if post < games.len() { "skills" } else { "supervisors" },
                format!("the rota is short of {able} on {when}, when {need}"),
                "raise that `count`, or open fewer tables; `rest` and `shifts_a_week` also limit who is free",
            )
        }
    };
    faults.add(path.join(place), cause, remedy);
}
