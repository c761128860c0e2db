//! Where a unit's seats stand.

use ridotto_floor::{Point, Rect};
use ridotto_model::Facing;

/// From a unit's side to the middle of a seat, and from one seat to the next, in metres.
const REACH: f64 = 0.45;
const ELBOW_ROOM: f64 = 0.55;

/// Which of a table's two ends have room for seats.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ends([bool; 2]);

impl Ends {
    pub(super) const BOTH: Self = Self([true, true]);
    /// What a table makes do with beside a wall or another table, best first.
    pub(super) const FEWER: [Self; 3] =
        [Self([true, false]), Self([false, true]), Self([false, false])];
}

/// Seats along the front as far as they fit, and the rest in equal numbers at the free ends.
pub(super) fn seats(
    unit: Rect,
    facing: Facing,
    count: usize,
    Ends(free): Ends,
    body_radius: f64,
) -> Vec<Point> {
    let size = unit.max - unit.min;
    let [width, depth] = facing.turn([size.x, size.y]);
    let reach = REACH.max(body_radius + 0.05);
    let elbow_room = ELBOW_ROOM.max(2.0 * body_radius + 0.1);

    // The front's seats keep a body's width clear of whatever takes up an end.
    let margins = free.map(|is_free| if is_free { 0.0 } else { body_radius + 0.05 });
    let [first_margin, last_margin] = margins.map(|margin| margin.min(width / 2.0));
    let frontage = width - first_margin - last_margin;
    let ends = free.iter().filter(|&&is_free| is_free).count();

    let fit_in_front = (frontage / elbow_room + 1e-6) as usize + 1;
    let fair_share_of_an_end =
        (count as f64 * depth / (frontage + ends.max(1) as f64 * depth)).round() as usize;
    let at_each_end = count
        .saturating_sub(fit_in_front)
        .div_ceil(ends.max(1))
        .min(fair_share_of_an_end)
        .min(count.saturating_sub(1) / ends.max(1));

    let end = |side: f64, is_free: bool| {
        spread(if is_free { at_each_end } else { 0 }, depth, elbow_room)
            .map(move |out| (side * (width / 2.0 + reach), out))
    };
    let front = spread(count - ends * at_each_end, frontage, elbow_room)
        .map(|along| (along + (first_margin - last_margin) / 2.0, depth / 2.0 + reach));
    let centre = (unit.min + unit.max) * 0.5;
    end(-1.0, free[0])
        .chain(front)
        .chain(end(1.0, free[1]))
        .map(|(along, out)| centre + offset(facing, along, out))
        .collect()
}

/// The offset that lies `along` a unit's front and `out` towards it.
fn offset(facing: Facing, along: f64, out: f64) -> Point {
    match facing {
        Facing::North => Point::new(along, -out),
        Facing::East => Point::new(out, along),
        Facing::South => Point::new(along, out),
        Facing::West => Point::new(-out, along),
    }
}

/// Offsets from the middle of a side: evenly spaced, and out to its corners if elbows need that.
fn spread(count: usize, side: f64, elbow_room: f64) -> impl Iterator<Item = f64> {
    let gaps = count as f64 - 1.0;
    let spacing = (side / count as f64).max(elbow_room.min(side / gaps.max(1.0)));
    (0..count).map(move |place| (place as f64 - gaps / 2.0) * spacing)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_seat_is_near_its_unit_and_never_behind_it() {
        for (size, count, radius) in [
            ([0.8, 0.8], 1, 0.2),
            ([2.2, 1.2], 7, 0.2),
            ([1.0, 1.0], 20, 0.5),
            ([0.3, 3.0], 2, 0.2),
        ] {
            let facings = [Facing::North, Facing::East, Facing::South, Facing::West];
            let all_ends = Ends::FEWER.into_iter().chain([Ends::BOTH]);
            for (facing, ends) in all_ends.flat_map(|ends| facings.map(|facing| (facing, ends))) {
                let [x, y] = facing.turn(size);
                let unit =
                    Rect { min: Point::new(-x / 2.0, -y / 2.0), max: Point::new(x / 2.0, y / 2.0) };
                let seats = seats(unit, facing, count, ends, radius);
                assert_eq!(seats.len(), count);
                for seat in seats {
                    let gap = Point::new(
                        (seat.x.abs() - x / 2.0).max(0.0),
                        (seat.y.abs() - y / 2.0).max(0.0),
                    );
                    assert!(gap.length() > radius && gap.length() <= 0.8);
                    let ahead = offset(facing, 0.0, 1.0);
                    assert!(seat.x * ahead.x + seat.y * ahead.y >= -size[1] / 2.0 - 1e-9);
                }
            }
        }
    }

    #[test]
    fn seven_players_at_a_blackjack_table_have_elbow_room() {
        let table = Rect { min: Point::new(0.0, 0.0), max: Point::new(2.2, 1.2) };
        let seats = seats(table, Facing::South, 7, Ends::BOTH, 0.2);
        assert!(seats.windows(2).all(|pair| pair[0].distance(pair[1]) > ELBOW_ROOM - 1e-9));
    }
}
