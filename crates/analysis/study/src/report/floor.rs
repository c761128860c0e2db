//! The floor from above: its games, and a heat map of what they win.

use crate::Findings;
use crate::words::gap;
use maud::{Markup, html};
use ridotto_compile::{Sketch, WallSketch};
use ridotto_report::chart::{COLOURS, legend};
use ridotto_report::round_step;
use ridotto_syntax::wording::{plain, printable};

/// From cold to hot. Each is darker than the last, so that the order survives a grey printer.
const HEAT: [&str; 6] = ["#fdf0c2", "#fbd27c", "#f5a04a", "#e2672c", "#b5321f", "#6b1420"];
/// For games past the last colour.
const OTHER: &str = "#8d9194";
const DOOR: &str = "#7b3fc4";

/// Each floor coloured by game, and then each by win, with one key for all.
pub(super) fn maps(floors: &[(&str, &Findings)]) -> Markup {
    let games = games_by_units(floors);
    let colour_of = |game: &str| {
        let place = games.iter().take(COLOURS.len()).position(|&known| known == game);
        place.map_or(OTHER, |place| COLOURS[place])
    };
    let others = (games.len() > COLOURS.len()).then_some((OTHER, "other games"));
    let game_key =
        COLOURS.into_iter().zip(games.iter().copied()).chain(others).chain([(DOOR, "door")]);

    let wins: Vec<_> = floors.iter().map(|(_, findings)| win_by_seat(findings)).collect();
    let band = band_width(wins.concat());
    let heat_of = |win: f64| HEAT[((win / band) as usize).min(HEAT.len() - 1)];
    let bands: Vec<_> = (0..HEAT.len())
        .map(|step| match (plain(step as f64 * band), plain((step + 1) as f64 * band)) {
            (_, to) if step == 0 => format!("under {to}"),
            (from, _) if step == HEAT.len() - 1 => format!("{from} or more"),
            (from, to) => format!("{from} to {to}"),
        })
        .collect();

    html! {
        figure {
            figcaption { "Games and doors" }
            div.floors {
                @for (name, findings) in floors {
                    @let scenario = &findings.scenario;
                    (plan(name, findings, |unit| {
                        let game = &scenario.game_at(unit.into()).name;
                        (colour_of(game), printable(game))
                    }))
                }
            }
            (legend(game_key))
        }
        figure {
            figcaption { "Heat map: expected win for each seat" }
            div.floors {
                @for ((name, findings), wins) in floors.iter().zip(&wins) {
                    (plan(name, findings, |unit| (heat_of(wins[unit]), gap(wins[unit]))))
                }
            }
            (legend(HEAT.into_iter().zip(bands.iter().map(String::as_str))))
        }
    }
}

/// The games on any of the floors, commonest first.
fn games_by_units<'a>(floors: &[(&str, &'a Findings)]) -> Vec<&'a str> {
    let mut counts = std::collections::BTreeMap::<&str, usize>::new();
    for scenario in floors.iter().map(|(_, findings)| &findings.scenario) {
        for unit in &scenario.units {
            *counts.entry(&scenario.games[unit.game].name).or_default() += 1;
        }
    }
    let mut games: Vec<_> = counts.keys().copied().collect();
    games.sort_by_key(|game| std::cmp::Reverse(counts[game]));
    games
}

/// By the seat, a table and a machine can share one scale.
fn win_by_seat(Findings { scenario, forecast, .. }: &Findings) -> Vec<f64> {
    let units = scenario.units.iter();
    units.map(|unit| forecast.average.by_unit[&unit.id].theo / unit.seat_count() as f64).collect()
}

/// Set by the bulk of the units, so that a few rich tables do not leave all the rest cold.
fn band_width(mut wins: Vec<f64>) -> f64 {
    wins.sort_by(f64::total_cmp);
    let high = wins.get(wins.len() * 9 / 10).copied().unwrap_or_default();
    round_step(high.max(0.06) / (HEAT.len() + 1) as f64)
}

/// One floor, in metres. `paint` gives a unit's colour, and what to say of it under the pointer.
fn plan(
    name: &str,
    findings: &Findings,
    paint: impl Fn(usize) -> (&'static str, String),
) -> Markup {
    /// On a larger floor seats are specks, and only add to the page's size.
    const MOST_SEATS_DRAWN: usize = 400;
    let (sketch, units) = (&findings.scenario.sketch, &findings.scenario.units);
    let [width, depth] = sketch.size;
    let margin = width.max(depth) / 80.0;
    let draws_seats =
        units.last().is_some_and(|unit| usize::from(unit.seats.end) <= MOST_SEATS_DRAWN);
    let places = sketch.banks.iter().flat_map(|bank| bank.places().map(move |at| (bank, at)));
    let to_the_millimetre = |metres: f64| (metres * 1e3).round() / 1e3;
    html! {
        div {
            svg.floor role="img" aria-label="A plan of the floor" viewBox={
                (-margin) " " (-margin) " " (width + 2.0 * margin) " " (depth + 2.0 * margin)
            } {
                @if let Some(corners) = &sketch.outline {
                    polygon.room points={ @for [x, y] in corners { (x) "," (y) " " } } {}
                } @else {
                    rect.room width=(width) height=(depth) {}
                }
                (walls(sketch))
                (doors(sketch, margin))
                @for (index, (unit, (bank, ([x, y], angle)))) in units.iter().zip(places).enumerate() {
                    @let (colour, about) = paint(index);
                    @let turn = turning(angle, [x + bank.size[0] / 2.0, y + bank.size[1] / 2.0]);
                    rect.unit transform=[&turn] x=(to_the_millimetre(x)) y=(to_the_millimetre(y)) width=(bank.size[0]) height=(bank.size[1]) fill=(colour) {
                        title { (printable(&unit.id)) ": " (about) }
                    }
                    @for [dx, dy] in bank.seats.iter().filter(|_| draws_seats) {
                        circle.seat transform=[&turn] cx=(to_the_millimetre(x + dx)) cy=(to_the_millimetre(y + dy)) r="0.17" {}
                    }
                }
            }
            p.under { b { (name) } " " (plain(width)) " by " (plain(depth)) " m" }
        }
    }
}

fn turning(degrees: f64, [x, y]: [f64; 2]) -> Option<String> {
    (degrees != 0.0).then(|| format!("rotate({degrees:.2} {x:.3} {y:.3})"))
}

fn walls(sketch: &Sketch) -> Markup {
    html! {
        @for wall in &sketch.walls {
            @match wall {
                WallSketch::Rectangle { at, size, .. } => {
                    rect.block x=(at[0]) y=(at[1]) width=(size[0]) height=(size[1]) {}
                }
                WallSketch::Line { points, thickness, .. } => {
                    polyline.wall stroke-width=(thickness.max(sketch.size[0] / 400.0)) points={ @for [x, y] in points { (x) "," (y) " " } } {}
                }
            }
        }
    }
}

/// A door in a wall is a strip along it, and one inside the floor is a square.
fn doors(sketch: &Sketch, thickness: f64) -> Markup {
    html! {
        @for door in &sketch.doors {
            @let on_edge = |i: usize| door.at[i].min(sketch.size[i] - door.at[i]) < 0.5;
            @let size = match [0, 1].map(on_edge) {
                _ if door.inward.is_some() => [thickness, door.width],
                [true, _] => [thickness, door.width],
                [_, true] => [door.width, thickness],
                _ => [door.width; 2],
            };
            @let turn = door.inward.and_then(|[x, y]| turning(libm::atan2(y, x).to_degrees(), door.at));
            rect transform=[turn] fill=(DOOR) x=(door.at[0] - size[0] / 2.0) y=(door.at[1] - size[1] / 2.0) width=(size[0]) height=(size[1]) {
                title { (printable(&door.id)) }
            }
        }
    }
}
