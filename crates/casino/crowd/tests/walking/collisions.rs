//! Nobody crosses a wall, overlaps are counted, and everyone arrives.

use crate::floors::{self, block, door, point, room, thin_wall};
use crate::watched::{Watched, to_every_seat};
use ridotto_chance::Key;
use ridotto_crowd::{BodyId, Crowd, Goal, Kernel, Movement};
use ridotto_floor::{FloorGeometry, Terrain};
use std::sync::Arc;

fn hostile_movements() -> [Movement; 9] {
    let usual = Movement::default();
    [
        usual,
        Movement { attraction: 0.0, tour: 0.0, ..usual },
        Movement { cohesion: 100.0, perception_radius: 20.0, ..usual },
        Movement { separation: 100.0, avoid_radius: 20.0, perception_radius: 20.0, ..usual },
        Movement { alignment: 100.0, wander: 100.0, ..usual },
        Movement { sitting_radius: 0.05, attraction: 0.3, ..usual },
        Movement { step: 2.0, max_speed: 5.0, sitting_radius: 0.05, wander: 100.0, ..usual },
        Movement { step: 0.05, sitting_radius: 3.0, ..usual },
        Movement { separation: 0.0, avoid_radius: 0.0, perception_radius: 0.0, ..usual },
    ]
}

fn everyone_sits_and_leaves(plan: &FloorGeometry) {
    for movement in hostile_movements() {
        let mut floor = Watched::new(plan, movement);
        floor.finish(to_every_seat(plan), 900.0);
        floor.clear(900.0);
    }
}

#[test]
fn thin_walls_are_walked_round_whatever_the_weights() {
    let mut plan = room(20.0, 14.0, &[door(0.0, 7.0, 2.0)]);
    plan.obstacles =
        [thin_wall(&[(5.0, 0.0), (5.0, 12.0)]), thin_wall(&[(8.0, 14.0), (17.0, 2.0)])].concat();
    plan.seats = (1..9).flat_map(|y| [point(5.3, y.into()), point(18.0, y.into())]).collect();
    everyone_sits_and_leaves(&plan);
}

#[test]
fn u_shaped_traps_hold_nobody_whatever_the_weights() {
    let mut plan = room(24.0, 14.0, &[door(0.0, 7.0, 2.0)]);
    plan.obstacles = thin_wall(&[(3.0, 2.0), (11.0, 2.0), (11.0, 12.0), (3.0, 12.0)]);
    plan.obstacles.extend(thin_wall(&[(21.0, 3.0), (13.0, 3.0), (13.0, 11.0), (21.0, 11.0)]));
    plan.seats = (4..11).map(|y| point(13.5, y.into())).collect();
    everyone_sits_and_leaves(&plan);
}

#[test]
fn a_maze_is_solved_whatever_the_weights() {
    let mut plan = room(12.0, 10.0, &[door(0.0, 0.5, 1.0)]);
    for x in [1.0, 3.0, 5.0, 7.0, 9.0] {
        plan.obstacles.extend(thin_wall(&[(x, 0.0), (x, 9.0)]));
        plan.obstacles.extend(thin_wall(&[(x + 1.0, 10.0), (x + 1.0, 1.0)]));
    }
    plan.seats = (2..10).map(|y| point(11.5, y.into())).collect();
    everyone_sits_and_leaves(&plan);
}

#[test]
fn a_doorway_one_body_wide_never_locks_under_two_way_traffic() {
    let mut plan = room(20.0, 10.0, &[door(0.0, 5.0, 4.0), door(20.0, 5.0, 4.0)]);
    plan.obstacles = vec![block(9.5, 0.0, 1.0, 4.75), block(9.5, 5.25, 1.0, 4.75)];
    for place in 0..27 {
        let (x, y) = (2.0 + f64::from(place / 9), 1.0 + f64::from(place % 9));
        plan.seats.extend([point(20.0 - x, y), point(x, y)]);
    }
    for movement in hostile_movements() {
        let mut floor = Watched::new(&plan, movement);
        floor.finish(
            (0..54).map(|id| (id, id as usize % 2, Goal::Seat(id as usize))).collect(),
            900.0,
        );
    }
}

#[test]
fn a_walker_squeezes_past_someone_seated_in_a_passage_and_it_is_counted() {
    let mut plan = room(10.0, 0.6, &[door(0.0, 0.3, 0.6)]);
    plan.seats = vec![point(4.0, 0.3), point(9.0, 0.3)];
    let mut floor = Watched::new(&plan, Movement::default());
    floor.finish(vec![(0, 0, Goal::Seat(0))], 10.0);
    let sat_at = floor.position(0);
    assert_eq!(floor.crowd.squeezes(), 0);
    floor.finish(vec![(1, 0, Goal::Seat(1))], 20.0);
    assert!(floor.crowd.squeezes() > 0);
    assert_eq!(floor.position(0), sat_at);
    floor.send(0, Goal::Exit);
    assert_eq!(floor.position(0), sat_at);
}

#[test]
fn tables_and_banks_fill_with_nobody_sitting_on_another() {
    let mut plan = room(24.0, 14.0, &[door(12.0, 14.0, 2.0)]);
    floors::add_bank(&mut plan, 2.0, 3.0);
    floors::add_table(&mut plan, 14.0, 3.0);
    floors::add_table(&mut plan, 19.0, 8.0);
    let (mut squeezes, mut steps) = (0, 0);
    for seed in 0..100 {
        let mut floor = Watched::new(&plan, Movement::default());
        floor.seed = seed;
        let mut queue = to_every_seat(&plan);
        queue.sort_by_key(|&(id, ..)| Key::new(seed).number(id.into()).hash());
        queue.chunks(4).for_each(|party| _ = floor.finish(party.to_vec(), 90.0));
        for a in 0..plan.seats.len() as u32 {
            assert!((0..a).all(|b| floor.position(a).distance(floor.position(b)) >= 0.4));
        }
        assert!(floor.squeeze_share() < 0.01, "seed {seed}: {}", floor.squeeze_share());
        squeezes += floor.crowd.squeezes();
        steps += floor.crowd.walker_steps();
    }
    assert!(squeezes * 2_000 < steps, "{squeezes} of {steps}");
}

#[test]
fn a_walker_shut_in_at_a_bank_backs_out_and_does_not_push_along_the_row() {
    let mut plan = room(14.0, 9.0, &[door(6.0, 9.0, 2.0)]);
    floors::add_bank(&mut plan, 2.0, 3.0);
    let nook = point(3.6, 4.81);
    plan.seats.push(nook);
    let mut floor = Watched::new(&plan, Movement { sitting_radius: 0.01, ..Movement::default() });
    floor.finish(vec![(20, 0, Goal::Seat(20))], 60.0);
    (11..19).for_each(|id| _ = floor.finish(vec![(id, 0, Goal::Seat(id as usize))], 60.0));
    let before = floor.crowd.squeezes();
    floor.send(20, Goal::Seat(19));
    let seconds = floor.finish(Vec::new(), 60.0);
    // Seven people sit between it and its seat, and each would cost a stall and a squeeze.
    assert!(floor.crowd.squeezes() - before <= 2, "{}", floor.crowd.squeezes() - before);
    assert!(seconds < 15.0, "{seconds}");
}

#[test]
fn a_walker_feels_its_way_out_of_a_crevice_that_no_route_enters() {
    let mut plan = room(10.0, 10.0, &[door(4.81, 0.202, 0.4), door(0.0, 5.0, 2.0)]);
    plan.obstacles = vec![block(5.0, 0.27, 1.5, 1.5)];
    plan.seats = vec![point(9.0, 1.0)];
    let mut floor = Watched::new(&plan, Movement { wander: 0.0, ..Movement::default() });
    assert!(floor.enter(0, 0, Goal::Seat(0)));
    let found = crate::floors::seats_within(&floor.terrain, floor.position(0), 100.0);
    assert_eq!(found, [], "the walker should start with no route");
    floor.finish(Vec::new(), 60.0);
}

#[test]
fn a_tight_flock_two_kilometres_from_the_origin_never_overlaps() {
    let plan = room(2000.0, 8.0, &[door(1996.0, 4.0, 4.0)]);
    let movement = Movement { separation: 0.0, cohesion: 5.0, tour: 0.0, ..Movement::default() };
    let mut floor = Watched::new(&plan, movement);
    assert!((0..25).all(|id| floor.enter(id, 0, Goal::Tour)));
    (0..2000).for_each(|_| _ = floor.step());
    assert_eq!(floor.crowd.squeezes(), 0);
}

#[test]
fn a_full_door_turns_people_away_until_there_is_room() {
    let mut floor = Watched::new(&room(10.0, 10.0, &[door(5.0, 0.0, 0.5)]), Movement::default());
    assert!(floor.enter(0, 0, Goal::Tour));
    assert!(!floor.enter(1, 0, Goal::Tour));
    (0..4).for_each(|_| _ = floor.step());
    assert!(floor.enter(1, 0, Goal::Tour));
}

#[test]
fn squeezes_are_rare_among_a_thousand_seated() {
    let plan = floors::resort(1);
    let terrain = Arc::new(Terrain::new(&plan));
    let mut crowd = Crowd::new(terrain, Movement::default(), Vec::new(), Kernel::Vector);
    let mut stream = Key::new(1).stream();
    let mut free: Vec<usize> = (0..plan.seats.len()).collect();
    let mut seats: Vec<usize> = Vec::new();
    let (mut reached, mut trips) = (Vec::new(), 0);
    for _ in 0..10_000 {
        if crowd.walkers().count() < 80 {
            let choice = stream.below(free.len() as u32) as usize;
            let id = if seats.len() < 1080 { seats.len() } else { stream.below(1080) as usize };
            if id < seats.len() {
                std::mem::swap(&mut seats[id], &mut free[choice]);
            } else if crowd.enter(BodyId(id as u32), id % 3, Key::new(stream.bits())) {
                seats.push(free.swap_remove(choice));
            }
            seats.get(id).inspect(|&&seat| crowd.set_goal(BodyId(id as u32), Goal::Seat(seat)));
        }
        crowd.step(&mut reached);
        trips += reached.len();
        reached.drain(..).for_each(|id| crowd.sit(id));
    }
    assert!(trips > 7_000, "{trips}");
    assert!(crowd.squeezes() * 1000 < crowd.walker_steps(), "{}", crowd.squeezes());
}

#[test]
fn squeezes_are_rare_among_two_thousand_tourers() {
    let movement = Movement { perception_radius: 3.2, ..Movement::default() };
    let terrain = Arc::new(Terrain::new(&floors::hall()));
    let mut crowd = Crowd::new(terrain, movement, Vec::new(), Kernel::Vector);
    let mut count = 0;
    for _ in 0..1_000 {
        for door in 0..10 {
            count +=
                u32::from(count < 2000 && crowd.enter(BodyId(count), door, Key::new(count.into())));
        }
        crowd.step(&mut Vec::new());
    }
    assert_eq!(crowd.walkers().count(), 2000);
    assert!(crowd.squeezes() * 1000 < crowd.walker_steps(), "{}", crowd.squeezes());
}
