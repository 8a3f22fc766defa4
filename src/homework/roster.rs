//! A class list as it is pasted from a spreadsheet: any order of columns, under any headings.

use serde::Serialize;
use tsify::Tsify;

use super::student_id;

const MOST_COLUMNS: usize = 20;
const ROWS_SAMPLED: usize = 50;
/// What stands above ids that are words, such as user names.
const HEADINGS: [&str; 5] = ["ID", "STUDENT", "STUDENTID", "USERNAME", "学号"];

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Enrolled {
    pub student: String,
    pub name: String,
}

/// A spreadsheet drops the zeros that an id begins with.
pub fn is_same_student(a: &str, b: &str) -> bool {
    a.trim_start_matches('0') == b.trim_start_matches('0')
}

fn cells(line: &str) -> Vec<&str> {
    const SEPARATORS: [&[char]; 2] = [&['\t'], &[',', ';', '，', '；', '、', '|']];
    let line = line.trim_matches([' ', '\u{feff}']);
    let cells: Vec<&str> = match SEPARATORS.into_iter().find(|marks| line.contains(*marks)) {
        Some(marks) => line.split(marks).collect(),
        None => split_at_id(line),
    };
    cells.into_iter().map(|cell| cell.trim().trim_matches(['"', '\'', '='])).collect()
}

/// With only spaces to go by, the words of a name stay together.
fn split_at_id(line: &str) -> Vec<&str> {
    let (mut cells, mut start, mut end, mut was_word) = (vec![], 0, 0, false);
    for piece in line.split_inclusive(char::is_whitespace) {
        let is_word = digits(piece) == 0;
        if !piece.trim().is_empty() {
            if end > 0 && !(is_word && was_word) {
                cells.push(&line[start..end]);
                start = end;
            }
            was_word = is_word;
        }
        end += piece.len();
    }
    cells.push(&line[start..]);
    cells
}

fn digits(cell: &str) -> usize {
    cell.chars().filter(|it| matches!(it, '0'..='9' | '０'..='９')).count()
}

/// The first rows, which show what each column holds.
struct Sample<'a>(&'a [Vec<&'a str>]);

impl Sample<'_> {
    fn column(&self, j: usize) -> impl DoubleEndedIterator<Item = &str> {
        self.0.iter().filter_map(move |row| row.get(j).copied())
    }

    fn count(&self, j: usize, is_counted: &dyn Fn(&str) -> bool) -> usize {
        self.column(j).filter(|cell| is_counted(cell)).count()
    }

    fn is_mostly(&self, j: usize, is_counted: &dyn Fn(&str) -> bool) -> bool {
        2 * self.count(j, is_counted) >= self.0.len()
    }
}

/// `known` are the ids that have handed in, which show best where the ids are.
pub fn read_roster(text: &str, known: &[&str]) -> Vec<Enrolled> {
    let rows = Vec::from_iter(lines(text).map(cells));
    let sample = Sample(&rows[..rows.len().min(ROWS_SAMPLED)]);
    let is_known = |cell: &str| {
        student_id(cell).is_ok_and(|id| known.iter().any(|it| is_same_student(it, &id)))
    };
    let likeness =
        |&j: &usize| (sample.count(j, &is_known), sample.column(j).map(digits).sum::<usize>());
    let ids = (0..MOST_COLUMNS).rev().max_by_key(likeness).unwrap_or(0);
    let is_name = |cell: &str| !cell.is_empty() && digits(cell) == 0;
    let mut nearest_first =
        [ids + 1].into_iter().chain((0..ids).rev()).chain(ids + 2..MOST_COLUMNS);
    let names = nearest_first.find(|&j| sample.is_mostly(j, &is_name));

    let are_numbered = sample.is_mostly(ids, &|cell| digits(cell) > 0);
    let usual_digits = sample.column(ids).map(digits).rfind(|&count| count > 0).unwrap_or(0);
    let mut roster: Vec<Enrolled> = vec![];
    for row in &rows {
        let Some(Ok(student)) = row.get(ids).map(|cell| student_id(cell)) else { continue };
        // A title may hold a year, but not as many digits as an id.
        let is_title = match are_numbered {
            true => {
                digits(&student) == 0 || (roster.is_empty() && digits(&student) + 2 < usual_digits)
            }
            false => HEADINGS.contains(&&*student),
        };
        if (is_known(&student) || !is_title) && roster.iter().all(|it| it.student != student) {
            let name = names.and_then(|j| row.get(j)).map_or("", |name| name).to_owned();
            roster.push(Enrolled { student, name });
        }
    }
    roster
}

pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).filter(|line| !line.trim().is_empty())
}
