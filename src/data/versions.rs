//! A table whose old versions are cheap to keep, for the timeline and for undo.

use std::borrow::Cow;
use std::rc::Rc;

use super::table::{Row, Table};

/// After this many edits a version gets a table of its own, so that reading it stays quick.
const MAX_EDITS: usize = 128;

#[derive(Clone, Debug)]
pub enum RowEdit {
    Add { x: Vec<f64>, y: f64 },
    Replace { index: usize, x: Vec<f64>, y: f64 },
    Remove { index: usize },
}

#[derive(Clone, Debug)]
pub struct Version(Rc<Stored>);

#[derive(Debug)]
enum Stored {
    Whole(Table),
    Edited { earlier: Version, edit: RowEdit, depth: usize },
}

impl Version {
    pub fn new(mut table: Table) -> Self {
        table.shrink_to_fit();
        Self(Rc::new(Stored::Whole(table)))
    }

    /// Without a copy, unless it has been edited.
    pub fn read(&self) -> Cow<'_, Table> {
        match &*self.0 {
            Stored::Whole(table) => Cow::Borrowed(table),
            Stored::Edited { .. } => Cow::Owned(self.to_table()),
        }
    }

    pub fn to_table(&self) -> Table {
        match &*self.0 {
            Stored::Whole(table) => table.clone(),
            Stored::Edited { earlier, edit, .. } => {
                let mut table = earlier.to_table();
                match *edit {
                    RowEdit::Add { ref x, y } => table.push(Row { x, y }),
                    RowEdit::Replace { index, ref x, y } => table.replace(index, Row { x, y }),
                    RowEdit::Remove { index } => table.remove(index),
                }
                table
            }
        }
    }

    /// The version after `edit`, whose index must exist.
    pub fn edited(&self, edit: RowEdit) -> Self {
        let (earlier, depth) = match (&*self.0, &edit) {
            // A drag replaces one row again and again; only its last position matters.
            (
                Stored::Edited { earlier, edit: RowEdit::Replace { index: last, .. }, depth },
                RowEdit::Replace { index, .. },
            ) if last == index => (earlier.clone(), *depth),
            (Stored::Edited { depth: MAX_EDITS.., .. }, _) => (Self::new(self.to_table()), 1),
            (Stored::Edited { depth, .. }, _) => (self.clone(), depth + 1),
            (Stored::Whole(_), _) => (self.clone(), 1),
        };
        Self(Rc::new(Stored::Edited { earlier, edit, depth }))
    }

    /// The table that this version was edited from, and shares with its neighbours.
    pub fn shared_table(&self) -> &Table {
        match &*self.0 {
            Stored::Whole(table) => table,
            Stored::Edited { earlier, .. } => earlier.shared_table(),
        }
    }
}

/// Versions are equal only if they are the same version, which takes no time to check.
impl PartialEq for Version {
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
        let mut versions = vec![(Version::new(Table::empty(3)), vec![])];
        for _ in 0..3 * MAX_EDITS {
            let (version, mut plain) = versions[versions.len() - 1].clone();
            let (x, y) = (Vec::from_iter((0..3).map(|_| random.normal())), random.normal());
            let index = random.below(3);
            let edit = match random.below(4) {
                0 | 1 if index < plain.len() => {
                    plain[index] = (x.clone(), y);
                    RowEdit::Replace { index, x, y }
                }
                2 if index < plain.len() => {
                    plain.remove(index);
                    RowEdit::Remove { index }
                }
                _ => {
                    plain.push((x.clone(), y));
                    RowEdit::Add { x, y }
                }
            };
            versions.push((version.edited(edit), plain));
        }
        for (version, plain) in versions {
            assert!(version.to_table().iter().map(|row| (row.x.to_vec(), row.y)).eq(plain));
        }
    }
}
