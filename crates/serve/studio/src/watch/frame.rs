//! The crowd as bytes. `WatchCommand::Frame` gives the layout.

use ridotto_floor::Point;
use ridotto_sim::{Person, Simulation};

pub(super) fn empty() -> Vec<u8> {
    encode(0.0, &[], [1.0; 2])
}

pub(super) fn of(simulation: &mut Simulation, floor: [f64; 2]) -> Vec<u8> {
    let seconds = simulation.now().seconds();
    let on_the_floor = simulation.people().filter_map(|person| Some((person, person.at?)));
    encode(seconds, &on_the_floor.collect::<Vec<_>>(), floor)
}

fn encode(seconds: f64, people: &[(Person, Point)], [width, height]: [f64; 2]) -> Vec<u8> {
    let along = |place: f64, side: f64| ((place / side * 65_535.0).round() as u16).to_le_bytes();
    let mut bytes = Vec::with_capacity(12 + 10 * people.len());
    bytes.extend(seconds.to_le_bytes());
    bytes.extend((people.len() as u32).to_le_bytes());
    bytes.extend(people.iter().flat_map(|(person, _)| (person.id.0 as u32).to_le_bytes()));
    bytes.extend(people.iter().flat_map(|(_, at)| along(at.x, width)));
    bytes.extend(people.iter().flat_map(|(_, at)| along(at.y, height)));
    bytes.extend(people.iter().map(|(person, _)| person.profile.0 as u8));
    bytes.extend(people.iter().map(|(person, _)| u8::from(person.is_seated)));
    bytes
}
