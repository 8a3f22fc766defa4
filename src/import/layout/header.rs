//! Finds the columns' names.

use super::names::{has_row_names, is_original, reads_as_names, reads_as_units, spans_the_table};
use super::shape::Shape;
use super::{LineList, MARGIN_ROWS};
use crate::import::grid::{Grid, MAX_COLUMNS, Row};
use crate::import::number::is_number;
use crate::import::separator::{Separator, Splitter, trim};
use crate::import::{CELL_WORK, shorten};
use crate::job::Pace;
use crate::notice::Notice;

#[derive(Default)]
pub struct Header {
    pub names: Vec<String>,
    /// The row of names and the row of units, as far as there are any.
    pub rows: Vec<Row>,
    /// The line of the comment or title that gave the names, if one did.
    pub comment: Option<usize>,
    /// The index of the first row of data.
    pub body_start: usize,
    /// Set if the rows cannot be trusted to line up with the names.
    pub problem: Option<Notice>,
}

impl Header {
    pub async fn find(
        grid: &Grid,
        shape: &Shape,
        wanted: Option<bool>,
        notes: &mut Vec<Notice>,
        pace: &Pace,
    ) -> Self {
        let (mut best, mut first_data) = (None, None);
        for (index, &row) in grid.rows.iter().enumerate().take(MARGIN_ROWS) {
            let tally = shape.tally(grid, row);
            if reads_as_names(grid, shape, row) {
                // Units and types are names only for want of any other, and a later row beats a title.
                let exact = row.filled <= shape.width;
                let is_plain = !reads_as_units(grid, row) && is_original(grid, shape, row);
                let rank = (is_plain, exact, tally.cells.min(shape.filled - 1), index);
                if spans_the_table(grid, shape, row) {
                    best = best.max(Some(rank));
                }
            } else if shape.fits(row) && tally.numbers > 0 {
                first_data.get_or_insert(index);
                // A title can pass for data, as "Year, 2024" does, until real names follow.
                let are_names = |&next: &Row| {
                    let tally = shape.tally(grid, next);
                    tally.words >= 2 && tally.numbers == 0 && index + 3 < grid.rows.len()
                };
                let names_follow =
                    best.is_none() && grid.rows.get(index + 1).is_some_and(are_names);
                if tally.words == 0 && row.filled >= shape.filled && !names_follow {
                    break;
                }
            }
            pace.spend(3 * CELL_WORK * row.filled).await;
        }
        let first_full = grid.rows.iter().position(|&row| shape.fits(row));
        let found = best.map(|(.., index)| index).or(first_full.filter(|_| !shape.has_numbers()));
        // If the user insists on a header, one that names too few columns will do.
        let is_partial = |&index: &usize| (2..shape.filled).contains(&grid.rows[index].filled);
        let partial = first_data.and_then(|index| index.checked_sub(1)).filter(is_partial);
        let found = found.or(partial.filter(|_| wanted == Some(true)));
        let start = found.or(first_data).unwrap_or(0);

        let mut header = Self { body_start: start, ..Self::default() };
        if wanted != Some(false) {
            if found.is_none() {
                header.take_comments(grid, shape);
                header.take_title(grid, shape);
            }
            if header.names.is_empty() && (found.is_some() || wanted == Some(true)) {
                header.take_rows(grid, shape, notes);
            }
        }

        let mut titles = LineList::default();
        let lines = grid.rows[..start].iter().map(|row| row.line);
        lines.filter(|&line| Some(line) != header.comment).for_each(|line| titles.add(line));
        notes.extend(titles.notice("import-skipped-titles"));
        if header.names.is_empty() && wanted.is_none() {
            notes.push(Notice::new("import-no-header"));
            header.problem =
                grid.rows[..start].last().and_then(|&row| split_numbers(grid, shape, row));
        }
        header
    }

    fn take_rows(&mut self, grid: &Grid, shape: &Shape, notes: &mut Vec<Notice>) {
        let Some(&row) = grid.rows.get(self.body_start) else { return };
        self.rows.push(row);
        self.names = grid.cells(row).map(tidy).collect();
        let next = grid.rows.get(self.body_start + 1).copied();
        if let Some(next) = next.filter(|&it| shape.tally(grid, it).is_wordy()) {
            self.take_second_row(grid, next);
        }
        if grid.cells(row).all(is_number) {
            notes.push(Notice::new("import-numbers-as-names").text("line", row.line.to_string()));
        }
        if row.width + 1 == shape.filled && has_row_names(grid, shape) {
            self.names.insert(0, String::new());
            notes.push(Notice::new("import-row-names"));
        }
        self.body_start += self.rows.len();
    }

    /// Units, or the names below a cell that was merged across their columns.
    fn take_second_row(&mut self, grid: &Grid, row: Row) {
        let are_units = reads_as_units(grid, row);
        let fills_a_gap = |(name, cell): (&String, &str)| name.is_empty() && !cell.is_empty();
        if !are_units && !self.names.iter().zip(grid.cells(row)).skip(1).any(fills_a_gap) {
            return;
        }
        self.rows.push(row);
        for (name, cell) in self.names.iter_mut().zip(grid.cells(row)) {
            let unit = cell.trim_matches(['(', ')', '[', ']', '（', '）', '-']);
            if !unit.is_empty() {
                *name = if are_units { tidy(&format!("{name} ({unit})")) } else { tidy(cell) };
            }
        }
    }

    /// A header that was typed in later, with another separator than the rows have.
    fn take_title(&mut self, grid: &Grid, shape: &Shape) {
        let [.., title, first] = grid.rows[..grid.rows.len().min(self.body_start + 1)] else {
            return;
        };
        if self.names.is_empty() && title.filled == 1 && title.line + 1 == first.line {
            let separators = [Separator::Comma, Separator::Semicolon, Separator::Tab];
            self.take_line(shape, title.line, &[grid.cell(title, 0)], separators);
        }
    }

    /// ARFF's `@attribute` lines, or a last comment such as numpy's `# x y label`.
    fn take_comments(&mut self, grid: &Grid, shape: &Shape) {
        let Some(first) = grid.rows.get(self.body_start) else { return };
        let above = grid.comments.iter().take_while(|(line, _)| *line < first.line);
        let attributes: Vec<String> = above.clone().filter_map(|(_, it)| attribute(it)).collect();
        if attributes.len() == shape.filled {
            self.names = attributes;
        } else if let Some((line, comment)) = above.last() {
            // "#", "# of visits" and "% fat" can each be the first column's name.
            let is_name = comment.starts_with("# of ")
                || comment.starts_with('%') && !grid.separator.is_blank();
            let texts = [comment.trim_start_matches(['#', '%', '/']), comment];
            let texts = &texts[usize::from(is_name)..];
            self.take_line(
                shape,
                *line,
                texts,
                [grid.separator, Separator::Comma, Separator::Spaces],
            );
        }
    }

    fn take_line(
        &mut self,
        shape: &Shape,
        line: usize,
        texts: &[&str],
        separators: [Separator; 3],
    ) {
        for separator in separators {
            for text in texts {
                let mut splitter = Splitter::new(separator);
                let cells = splitter.split(text).iter().map(trim);
                let names: Vec<String> = cells.map(tidy).collect();
                let fits = (shape.filled..=shape.width.min(MAX_COLUMNS)).contains(&names.len());
                if fits && names.iter().all(|name| !is_number(name) && !name.ends_with(':')) {
                    (self.names, self.comment) = (names, Some(line));
                    return;
                }
            }
        }
    }
}

/// Too few names over whole numbers: the commas inside numbers have been taken for separators.
fn split_numbers(grid: &Grid, shape: &Shape, names: Row) -> Option<Notice> {
    let is_whole =
        |column| shape.sample.iter().all(|&row| !grid.cell(row, column).contains(['.', ',']));
    let is_split = grid.separator == Separator::Comma
        && (2..shape.filled).contains(&names.width)
        && names.line + 1 == grid.rows.iter().find(|row| row.line > names.line)?.line
        && (0..2).all(is_whole);
    let notice = Notice::new("import-header-mismatch").text("line", names.line.to_string());
    is_split.then(|| notice.count("names", names.width).count("cells", shape.filled))
}

fn attribute(comment: &str) -> Option<String> {
    let (keyword, rest) = comment.split_once(char::is_whitespace)?;
    let rest = keyword.eq_ignore_ascii_case("@attribute").then_some(rest.trim_start())?;
    let name = match rest.strip_prefix(['\'', '"']) {
        Some(quoted) => quoted.split(['\'', '"']).next(),
        None => rest.split([' ', '\t', '{']).next(),
    };
    name.map(tidy)
}

/// On one line, and not too long.
fn tidy(name: &str) -> String {
    shorten(name).split_whitespace().collect::<Vec<_>>().join(" ")
}
