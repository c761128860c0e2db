//! Faults in a plan are found, and no plan causes a panic.

use crate::floors::{self, block, door, point, room, thin_wall};
use ridotto_chance::Key;
use ridotto_crowd::Crowd;
use ridotto_floor::{FloorGeometry, Obstacle, Rect, Terrain, overlaps};

#[test]
fn units_may_touch_but_not_overlap_by_more_than_the_tolerance() {
    let row = |pitch: f64| [block(0.0, 0.0, 1.0, 1.0), block(pitch, 0.0, 1.0, 1.0)];
    assert_eq!(overlaps(&row(1.0), 0, 1e-3), []);
    assert_eq!(overlaps(&row(0.9991), 0, 1e-3), []);
    assert_eq!(overlaps(&row(0.9989), 0, 1e-3), [(0, 1)]);
    assert_eq!(overlaps(&row(0.5), 2, 1e-3), [], "walls may overlap each other");
    assert_eq!(overlaps(&[], 0, 1e-3), []);
}

#[test]
fn a_line_wall_overlaps_as_a_slanted_box_with_flat_ends() {
    let hits = |to, unit| {
        let wall = Obstacle::Line { from: point(0.0, 0.0), to, thickness: 0.2 };
        !overlaps(&[wall, unit], 1, 1e-3).is_empty()
    };
    assert!(!hits(point(5.0, 0.0), block(5.0, -0.5, 1.0, 1.0)));
    assert!(hits(point(5.0, 0.0), block(4.99, -0.5, 1.0, 1.0)));
    // The unit's corner is 0.15 / √2 and then 0.13 / √2 from the centre line.
    assert!(!hits(point(5.0, 5.0), block(2.15, 1.0, 1.0, 1.0)));
    assert!(hits(point(5.0, 5.0), block(2.13, 1.0, 1.0, 1.0)));
}

#[test]
fn overlaps_are_those_that_comparing_every_pair_finds() {
    let mut stream = Key::new(1).stream();
    let mut draw = |most: f64| point(most * stream.uniform(), most * stream.uniform());
    let mut rect = |_| {
        let min = draw(60.0);
        Rect { min, max: min + point(0.1, 0.1) + draw(2.0) }
    };
    let rects: Vec<Rect> = (0..1000).map(&mut rect).collect();
    let meet = |i: usize, j: usize| {
        let gaps = [rects[i].max - rects[j].min, rects[j].max - rects[i].min];
        gaps.iter().all(|gap| gap.x > 0.01 && gap.y > 0.01)
    };
    let found = overlaps(&rects.iter().copied().map(Obstacle::Rect).collect::<Vec<_>>(), 100, 0.01);
    let expected: Vec<usize> = (100..1000).filter(|&j| (0..j).any(|i| meet(i, j))).collect();
    assert_eq!(found.iter().map(|pair| pair.1).collect::<Vec<_>>(), expected);
    assert!(found.len() > 100 && found.iter().all(|&(i, j)| i < j && meet(i, j)));
}

#[test]
fn a_heap_of_50_000_units_gives_one_pair_each_and_still_makes_a_terrain() {
    let mut plan = room(20.0, 20.0, &[door(0.0, 5.0, 2.0)]);
    plan.obstacles = vec![block(9.0, 9.0, 1.0, 1.0); 50_000];
    plan.seats = vec![point(9.5, 10.45); 50_000];
    assert_eq!(overlaps(&plan.obstacles, 0, 1e-3).len(), 49_999);
    assert!(Terrain::new(&plan).seat_is_reachable(49_999));
}

#[test]
fn a_door_is_blocked_if_no_body_fits_or_it_opens_on_nothing() {
    let is_blocked = |door, obstacles: &[Obstacle]| {
        let plan = FloorGeometry { obstacles: obstacles.to_vec(), ..room(10.0, 10.0, &[door]) };
        Terrain::new(&plan).door_is_blocked(0)
    };
    let (front, lift) = (door(5.0, 0.0, 2.0), door(5.0, 5.0, 2.0));
    assert!(!is_blocked(front, &[]) && !is_blocked(lift, &[]));
    assert!(!is_blocked(door(0.0, 0.0, 2.0), &[]));
    assert!(!is_blocked(front, &[block(3.0, 0.0, 2.5, 1.0)]));
    assert!(is_blocked(front, &[block(3.0, 0.0, 2.7, 1.0)]));
    assert!(is_blocked(front, &thin_wall(&[(0.0, 0.5), (10.0, 0.5)])));
    assert!(is_blocked(lift, &[block(3.0, 3.0, 4.0, 4.0)]));
    assert!(is_blocked(door(5.0, 0.0, 0.39), &[]));
    assert!(is_blocked(door(5.0, -3.0, 2.0), &[]));
}

#[test]
fn a_seat_is_unreachable_in_a_wall_off_the_floor_or_shut_in() {
    let mut plan = room(10.0, 10.0, &[door(0.0, 5.0, 2.0)]);
    plan.obstacles = thin_wall(&[(6.0, 0.0), (6.0, 4.0), (10.0, 4.0)]);
    plan.seats =
        vec![point(5.7, 2.0), point(5.8, 2.0), point(8.0, 2.0), point(11.0, 6.0), point(9.9, 6.0)];
    let reachable = |plan: &FloorGeometry| {
        let terrain = Terrain::new(plan);
        (0..5).filter(|&seat| terrain.seat_is_reachable(seat)).collect::<Vec<_>>()
    };
    assert_eq!(reachable(&plan), [0]);
    plan.doors.clear();
    assert_eq!(reachable(&plan), []);
}

#[test]
fn every_seat_of_a_resort_is_reachable() {
    let plan = floors::resort(2);
    let terrain = Terrain::new(&plan);
    assert!((0..plan.seats.len()).all(|seat| terrain.seat_is_reachable(seat)));
}

#[test]
fn wild_numbers_in_a_plan_leave_the_sound_parts_working() {
    for wild in [f64::NAN, f64::INFINITY, -1e300, 1e18, -7.0, 0.0] {
        let mut plan = room(10.0, 10.0, &[door(0.0, 5.0, 2.0), door(wild, wild, wild)]);
        plan.obstacles = thin_wall(&[(wild, 1.0), (2.0, 1.0), (2.0, 1.0)]);
        plan.obstacles.extend([block(wild, wild, 1.0, 1.0), block(8.0, 8.0, wild, 0.5)]);
        plan.seats = vec![point(3.0, 5.0), point(wild, wild)];
        assert!(overlaps(&plan.obstacles, 2, 1e-3).len() <= 2);
        let terrain = Terrain::new(&plan);
        assert!(terrain.seat_is_reachable(0) && !terrain.seat_is_reachable(1), "{wild}");
        assert!(terrain.door_is_blocked(1));
    }
}

#[test]
fn terrains_are_shared_between_threads_and_crowds_move_to_them() {
    let terrain = std::sync::Arc::new(Terrain::new(&floors::resort(1)));
    let survey = |terrain: std::sync::Arc<Terrain>| {
        let mut crowd =
            Crowd::new(terrain.clone(), Default::default(), Vec::new(), Default::default());
        std::thread::spawn(move || {
            let id = ridotto_crowd::BodyId(0);
            crowd.enter(id, 0, Key::new(1));
            floors::seats_within(&terrain, crowd.position(id).unwrap(), 35.0)
                .into_iter()
                .filter(|(seat, _)| seat % 2 == 0)
                .collect::<Vec<_>>()
        })
    };
    let first = survey(terrain.clone()).join().unwrap();
    assert!(
        first.len() > 50 && first.iter().all(|&(seat, metres)| seat % 2 == 0 && metres <= 35.0)
    );
    assert_eq!(survey(terrain).join().unwrap(), first, "a kept survey must change nothing");
}
