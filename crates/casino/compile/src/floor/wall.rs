//! The `[[walls]]` entries.

use super::room::{Room, claim_id, point, spell};
use ridotto_floor::{Obstacle, Rect};
use ridotto_model::{Pair, Wall, limits};
use ridotto_syntax::wording::{plain, quoted};
use ridotto_syntax::{Fault, Faults, Path};
use std::collections::HashSet;

/// A rectangle, or one straight stretch of a line.
pub(super) struct Piece {
    /// What a message calls it.
    pub(super) name: String,
    pub(super) obstacle: Obstacle,
}

/// The pieces of all walls, or `None` if there are too many to go on with.
pub(super) fn pieces(walls: &[Wall], room: Room, faults: &mut Faults) -> Option<Vec<Piece>> {
    let mut pieces = Vec::new();
    let mut ids = HashSet::new();
    let mut length = 0.0;
    for (entry, wall) in walls.iter().enumerate() {
        let path = &Path::of("walls").join(entry);
        if let Some(id) = &wall.id {
            claim_id(&mut ids, id, "wall", path, faults);
        }
        if faults.is_any_lost(path, &["at", "size", "points", "thickness"]) {
            continue;
        }
        let (key, points, obstacles): (_, Vec<_>, Vec<_>) = match (wall.at, wall.size, &wall.points)
        {
            (Some(at), Some(size), None) => {
                let (min, max) = (point(at.0), point(at.0) + point(size.0));
                ("at", vec![min, max], vec![Obstacle::Rect(Rect { min, max })])
            }
            (None, None, Some(points)) => {
                let stretch = |ends: &[Pair]| Obstacle::Line {
                    from: point(ends[0].0),
                    to: point(ends[1].0),
                    thickness: wall.thickness,
                };
                (
                    "points",
                    points.iter().map(|pair| point(pair.0)).collect(),
                    points.windows(2).map(stretch).collect(),
                )
            }
            _ => {
                faults.add_unfiltered(Fault::new(
                    path.clone(),
                    "a wall is either a rectangle or a line",
                    "give `at` and `size`, or else `points`",
                ));
                continue;
            }
        };
        let name = match &wall.id {
            Some(id) => format!("wall {}", quoted(id)),
            None => format!("the wall at {}", spell(points[0])),
        };
        if room.check(&points, &name, path.join(key), faults) {
            if wall.points.is_some() {
                length += points.windows(2).map(|ends| ends[0].distance(ends[1])).sum::<f64>();
            }
            pieces.extend(
                obstacles.into_iter().map(|obstacle| Piece { name: name.clone(), obstacle }),
            );
        }
        for (amount, limit, things) in [
            (pieces.len() as f64, limits::WALL_PIECES as f64, "straight pieces"),
            (length, limits::WALL_LENGTH, "metres of line"),
        ] {
            if amount > limit {
                let cause = format!("the walls are past the limit of {} {things}", plain(limit));
                faults.add(path.join(key), cause, "draw them with fewer points");
                return None;
            }
        }
    }
    Some(pieces)
}
