//! Cuts text into numbered lines, keeping a quoted cell's own line breaks inside its line.

/// A quote that is still open after this many lines was never meant to be.
const MAX_LINES_IN_A_CELL: usize = 100;

#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// From 1, as in an editor.
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    /// Comments, and ARFF's declarations. `#7` and `#N/A` are cells.
    pub fn is_comment(&self) -> bool {
        let text = self.text.trim_start();
        match text.as_bytes() {
            [b'#', b'0'..=b'9', ..] => false,
            [b'#', ..] => {
                !["#N/A", "#DIV/", "#VALUE!", "#NUM!", "#REF!"].iter().any(|e| text.starts_with(e))
            }
            [b'%', ..] | [b'/', b'/', ..] => true,
            [b'@', rest @ ..] => {
                ["relation", "attribute", "data", "input", "output"].iter().any(|word| {
                    rest.get(..word.len())
                        .is_some_and(|it| it.eq_ignore_ascii_case(word.as_bytes()))
                })
            }
            _ => false,
        }
    }
}

#[derive(Clone)]
pub struct Lines<'a> {
    pub rest: &'a str,
    passed: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, passed: 0 }
    }

    fn next_plain(&mut self) -> Option<&'a str> {
        if self.rest.is_empty() {
            return None;
        }
        let end = self.rest.bytes().position(|byte| byte == b'\n' || byte == b'\r');
        let (text, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        // Python on Windows ends lines with the first of these.
        let ending = ["\r\r\n", "\r\n", "\r", "\n"].iter().find_map(|end| rest.strip_prefix(end));
        self.rest = ending.unwrap_or(rest);
        self.passed += 1;
        Some(text)
    }

    /// Moves past the line that closes an open quote. An unclosed quote swallows nothing.
    fn close_quote(&mut self) -> Option<()> {
        let mut ahead = self.clone();
        for _ in 0..MAX_LINES_IN_A_CELL {
            let text = ahead.next_plain()?;
            if has_odd_quotes(text) {
                let text = text.replace("\"\"", "");
                let (_, after) = text.split_once('"')?;
                if !after.chars().next().is_none_or(is_cell_edge) {
                    return None;
                }
                if !has_odd_quotes(after) {
                    *self = ahead;
                    return Some(());
                }
            } else if text.replace("\"\"", "").contains('"') {
                // One cell closes and the next opens, as in a header of wrapped names.
                let (_, after) = text.split_once('"')?;
                after.starts_with(is_cell_edge).then_some(())?;
            }
        }
        None
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let start = self.rest;
        let mut line = Line { number: self.passed + 1, text: self.next_plain()? };
        if opens_a_cell(line.text) && !line.is_comment() && self.close_quote().is_some() {
            line.text = start[..start.len() - self.rest.len()].trim_end_matches(['\r', '\n']);
        }
        Some(line)
    }
}

fn has_odd_quotes(text: &str) -> bool {
    text.bytes().filter(|&byte| byte == b'"').count() % 2 == 1
}

/// Tells an opening quote from the inches in 5'10".
fn opens_a_cell(text: &str) -> bool {
    has_odd_quotes(text)
        && (text.replace("\"\"", "").rsplit_once('"'))
            .is_some_and(|(before, _)| before.chars().next_back().is_none_or(is_cell_edge))
}

fn is_cell_edge(character: char) -> bool {
    matches!(character, ',' | ';' | '\t' | '|' | ' ')
}
