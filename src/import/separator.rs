//! Splits a line into cells, and works out what separates them.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{Cursor, SeekFrom};

use csv::{Position, Reader, ReaderBuilder, StringRecord};

use super::number::is_number;
use crate::job::Pace;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Separator {
    Tab,
    Semicolon,
    Bar,
    Comma,
    /// Typed with a Chinese keyboard, perhaps only some of the time.
    WideComma,
    WideSemicolon,
    /// Two spaces or more, so that a cell can hold a single one.
    Gaps,
    Spaces,
}

use Separator::*;

/// Groups a number's digits, except in a line from a web page that has no other spaces.
const NO_BREAK_SPACE: char = '\u{A0}';

impl Separator {
    pub fn is_blank(self) -> bool {
        matches!(self, Gaps | Spaces)
    }

    /// Excel's first line, such as `sep=;`.
    pub fn is_announced_by(line: &str) -> bool {
        let line = line.trim_start_matches('"');
        line.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("sep="))
    }

    /// The separator that gives rows of one width with the most digits in numbers, and that width.
    pub async fn detect(sample: &[Cow<'_, str>], pace: &Pace) -> (Self, usize) {
        let mut best = (0.0, Comma, 1);
        for separator in [Tab, Semicolon, Bar, Comma, WideComma, WideSemicolon, Gaps, Spaces] {
            let mut splitter = Splitter::new(separator);
            let mut by_width = BTreeMap::<usize, (f64, f64)>::new();
            for line in sample {
                let cells = splitter.split(line);
                let (lines, merit) = by_width.entry(cells.len()).or_default();
                *lines += 1.0;
                *merit += separator.merit(line, cells);
                pace.spend(40 * line.len()).await;
            }
            for (&width, &(lines, merit)) in by_width.range(2..) {
                if lines * merit > best.0 {
                    best = (lines * merit, separator, width);
                }
            }
        }
        (best.1, best.2)
    }

    fn merit(self, line: &str, cells: &StringRecord) -> f64 {
        let mut digits = 0;
        let mut split_wrongly = false;
        for cell in cells.iter().map(trim) {
            if is_number(cell) {
                digits += cell.bytes().filter(u8::is_ascii_digit).count();
            } else if !line.contains('"') {
                split_wrongly |= cell.contains('\t')
                    || cell.contains(';') && self != Tab
                    || cell.contains(',') && self.is_blank();
            }
        }
        // Text is full of spaces and commas, but a tab is nearly always a separator.
        let trust = if self == Tab { 1.5 } else { 1.0 };
        trust * (0.2 + digits as f64) / if split_wrongly { 4.0 } else { 1.0 }
    }

    fn byte(self) -> u8 {
        match self {
            Tab | Gaps => b'\t',
            Semicolon | WideSemicolon => b';',
            Bar => b'|',
            Comma | WideComma => b',',
            Spaces => b' ',
        }
    }
}

pub struct Splitter {
    separator: Separator,
    /// Is given one line at a time, so that a stray quote spoils no other.
    reader: Reader<Cursor<Vec<u8>>>,
    cells: StringRecord,
}

impl Splitter {
    pub fn new(separator: Separator) -> Self {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(separator.byte()).has_headers(false).flexible(true);
        let reader = builder.from_reader(Cursor::default());
        Self { separator, reader, cells: StringRecord::new() }
    }

    pub fn split(&mut self, line: &str) -> &StringRecord {
        *self.reader.get_mut() = Cursor::default();
        let rewound = self.reader.seek_raw(SeekFrom::Start(0), Position::new());
        *self.reader.get_mut() = Cursor::new(self.as_csv(line).into_bytes());
        if rewound.and_then(|()| self.reader.read_record(&mut self.cells)).is_err() {
            self.cells.clear();
        }
        &self.cells
    }

    /// The line with one plain separator between cells, and no padding before a quote.
    fn as_csv(&self, line: &str) -> String {
        match self.separator {
            WideComma => line.replace(['，', '、'], ","),
            WideSemicolon => line.replace('；', ";"),
            Bar if line.contains('│') => line.replace(['│', '┆'], "|"),
            Spaces | Gaps if line.contains(NO_BREAK_SPACE) && !line.contains(is_spacing) => {
                self.as_csv(&line.replace(NO_BREAK_SPACE, " "))
            }
            Spaces => line
                .split(is_spacing)
                .map(str::trim)
                .filter(|it| !it.is_empty())
                .collect::<Vec<_>>()
                .join(" "),
            Gaps => {
                let cells = line.split(['\t', '\u{3000}']).flat_map(|part| part.split("  "));
                cells.map(str::trim).filter(|it| !it.is_empty()).collect::<Vec<_>>().join("\t")
            }
            _ if line.contains(" \"") => {
                let separator = char::from(self.separator.byte());
                let mut quoted = false;
                let mut csv = String::new();
                for character in line.chars() {
                    if character == '"' {
                        let unpadded = csv.trim_end_matches(' ');
                        if !quoted && (unpadded.is_empty() || unpadded.ends_with(separator)) {
                            csv.truncate(unpadded.len());
                        }
                        quoted = !quoted;
                    }
                    csv.push(character);
                }
                csv
            }
            _ => line.to_owned(),
        }
    }
}

fn is_spacing(character: char) -> bool {
    character.is_ascii_whitespace() || character == '\u{3000}'
}

/// A cell without its padding, invisible characters and single quotes.
pub fn trim(cell: &str) -> &str {
    let invisible = |c| matches!(c, '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{FEFF}');
    let cell = cell.trim_matches(|c: char| c.is_whitespace() || c.is_control() || invisible(c));
    let wrappers = [("'", "'"), ("“", "”"), ("=\"", "\"")];
    let unwrapped =
        wrappers.iter().find_map(|(open, close)| cell.strip_prefix(open)?.strip_suffix(close));
    // In a spreadsheet, an apostrophe in front keeps a number as text.
    unwrapped.or(cell.strip_prefix('\'').filter(|rest| is_number(rest))).map_or(cell, str::trim)
}
