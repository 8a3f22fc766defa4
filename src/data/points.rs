//! A list of points whose old versions are cheap to keep, for the timeline and for undo.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::notice::Notice;

pub const MAX_POINTS: usize = 100_000;
/// The most that a table or a saved document may hold, also after inflating a link.
pub const MAX_BYTES: usize = 20_000_000;
/// Leaves room to square the sixth power of a value.
pub const MAX_MAGNITUDE: f64 = 1e12;

/// After this many edits a version gets a list of its own, so that reading it stays quick.
const MAX_EDITS: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Point {
    pub x: [f64; 2],
    pub y: f64,
}

impl Point {
    pub fn checked(self) -> Result<Self, Notice> {
        let fits = [self.x[0], self.x[1], self.y].iter().all(|value| value.abs() <= MAX_MAGNITUDE);
        Notice::new("value-out-of-range").number("limit", MAX_MAGNITUDE).unless(fits)?;
        Ok(self)
    }
}

#[derive(Clone, Copy, Debug)]
pub enum PointEdit {
    Add(Point),
    Replace(usize, Point),
    Remove(usize),
}

#[derive(Clone, Debug)]
pub struct Points(Rc<Version>);

#[derive(Debug)]
enum Version {
    Listed(Vec<Point>),
    Edited { earlier: Points, edit: PointEdit, depth: usize },
}

impl Points {
    pub fn new(points: Vec<Point>) -> Self {
        Self(Rc::new(Version::Listed(points)))
    }

    pub fn to_vec(&self) -> Vec<Point> {
        match &*self.0 {
            Version::Listed(points) => points.clone(),
            Version::Edited { earlier, edit, .. } => {
                let mut points = earlier.to_vec();
                match *edit {
                    PointEdit::Add(point) => points.push(point),
                    PointEdit::Replace(index, point) => points[index] = point,
                    PointEdit::Remove(index) => drop(points.remove(index)),
                }
                points
            }
        }
    }

    /// The version after `edit`, whose index must exist.
    pub fn edited(&self, edit: PointEdit) -> Self {
        let (earlier, depth) = match (&*self.0, edit) {
            // A drag replaces one point again and again; only its last position matters.
            (
                Version::Edited { earlier, edit: PointEdit::Replace(last, _), depth },
                PointEdit::Replace(index, _),
            ) if *last == index => (earlier.clone(), *depth),
            (Version::Edited { depth: MAX_EDITS.., .. }, _) => (Self::new(self.to_vec()), 1),
            (Version::Edited { depth, .. }, _) => (self.clone(), depth + 1),
            (Version::Listed(_), _) => (self.clone(), 1),
        };
        Self(Rc::new(Version::Edited { earlier, edit, depth }))
    }

    /// The list that this version was edited from, and shares with its neighbours.
    pub fn shared_list(&self) -> &[Point] {
        match &*self.0 {
            Version::Listed(points) => points,
            Version::Edited { earlier, .. } => earlier.shared_list(),
        }
    }
}

/// Versions are equal only if they are the same version, which takes no time to check.
impl PartialEq for Points {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn every_version_reads_like_a_plain_list_edited_the_same_way() {
        let mut random = Random::new(1, 0);
        let mut versions = vec![(Points::new(vec![]), vec![])];
        for _ in 0..3 * MAX_EDITS {
            let (points, mut plain) = versions[versions.len() - 1].clone();
            let point = Point { x: [random.normal(), random.normal()], y: 1.0 };
            let index = random.below(3);
            let edit = match random.below(4) {
                0 | 1 if index < plain.len() => {
                    plain[index] = point;
                    PointEdit::Replace(index, point)
                }
                2 if index < plain.len() => {
                    plain.remove(index);
                    PointEdit::Remove(index)
                }
                _ => {
                    plain.push(point);
                    PointEdit::Add(point)
                }
            };
            versions.push((points.edited(edit), plain));
        }
        assert!(versions.iter().all(|(points, plain)| points.to_vec() == *plain));
    }
}
