//! A table without the columns that are not in use, since a gradebook holds names.

use std::collections::BTreeSet;

use super::{Dataset, Design, Label, Table, Version};

impl Dataset {
    /// Keeps the label, the inputs, and the columns with the `names` given.
    pub fn narrowed(&self, names: &BTreeSet<&str>) -> Self {
        let Some(design) = &self.design else { return self.clone() };
        let (headings, used) =
            (design.headings(), [design.formula.inputs(), design.label.columns()].concat());
        let is_kept =
            |column: &usize| used.contains(column) || names.contains(&headings[*column].name[..]);
        let kept = Vec::from_iter((0..headings.len()).filter(is_kept));
        let place = |column: usize| kept.partition_point(|&it| it < column);

        let Label { column, trials, frequency, .. } = design.label;
        let [trials, frequency] = [trials, frequency].map(|count| count.map(place));
        let label = Label { column: place(column), trials, frequency, ..design.label };
        let mut columns = Vec::from_iter(kept.iter().map(|&it| design.columns[it].clone()));
        // A column that was called by its place, such as x3, goes on being called so.
        for (place, heading) in super::columns::headings(&columns, label).iter().enumerate() {
            if *heading != headings[kept[place]] {
                columns[place].name.clone_from(&headings[kept[place]].name);
            }
        }
        let references = design.references.iter().filter(|(column, _)| kept.contains(column));
        let design = Design {
            columns: columns.into(),
            label,
            formula: design.formula.renumbered(&place),
            references: references.map(|&(column, level)| (place(column), level)).collect(),
        };
        let table = self.table.read();
        let cells = table.cells().flat_map(|row| kept.iter().map(|&column| row[column]));
        let table = Version::new(Table::of_cells(kept.len(), cells.collect()));
        Self { table, design: Some(design.into()), ..self.clone() }
    }

    /// The same points with no design, if that loses no row and no column.
    pub fn without_design(&self) -> Option<Self> {
        let design = self.design.as_ref().filter(|_| self.is_plain() && !self.is_grouped())?;
        let has_two_classes = self.values_of(design.label.column).len() <= 2;
        let is_all_in_use = design.columns.len() == self.inputs + 1
            && (design.label.positive.is_none() || has_two_classes);
        let frame = is_all_in_use.then(|| self.frame()).filter(|frame| frame.left_out == 0)?;
        Some(Self { table: Version::new(frame.points), design: None, ..self.clone() })
    }
}
