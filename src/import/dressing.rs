//! What other programs put around a table's lines, and how to take it off.

use std::borrow::Cow;

#[derive(Debug)]
pub enum Dressing {
    None,
    /// Text that was pasted into one column of a spreadsheet is saved with each line in quotes.
    Quotes,
    /// Rows copied out of code: `[1, 2],` in Python, or `1 2;` in MATLAB.
    Code,
    /// `1 & 2 \\`
    Latex,
    /// As R and pandas print, where only its position tells a name's spaces from the gaps.
    /// Says for each character of a line whether all the lines have a space there.
    Aligned(Vec<bool>),
}

impl Dressing {
    pub fn detect(sample: &[&str]) -> Self {
        let most = |test: &dyn Fn(&str) -> bool| {
            2 * sample.iter().filter(|line| test(line.trim())).count() > sample.len()
        };
        if sample.iter().all(|line| unquoted(line).is_some()) {
            Self::Quotes
        } else if most(&is_code) {
            Self::Code
        } else if most(&|line| line.contains('&') && line.contains(r"\\")) {
            Self::Latex
        } else {
            gaps(sample).map_or(Self::None, Self::Aligned)
        }
    }

    pub fn remove<'a>(&self, line: &'a str) -> Cow<'a, str> {
        match self {
            Self::Quotes => unquoted(line).map_or(line.into(), Cow::from),
            Self::Code => {
                let row = line.split_once('=').map_or(line, |(_, row)| row);
                let row = row.rsplit_once(OPENING).map_or(row, |(_, row)| row).replace(CLOSING, "");
                row.trim_end_matches([',', ';', ' ', '\t']).to_owned().into()
            }
            Self::Latex => {
                line.split(r"\\").next().unwrap_or(line).replace('&', "\t").replace('$', "").into()
            }
            Self::Aligned(gaps) if line.chars().count() == gaps.len() => {
                let opens_gap = |at: usize| at > 0 && gaps[at] && !gaps[at - 1];
                let cut = |(at, character)| if opens_gap(at) { '\t' } else { character };
                line.chars().enumerate().map(cut).collect::<String>().into()
            }
            _ => line.into(),
        }
    }
}

const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];

fn is_code(line: &str) -> bool {
    let inside = line.trim_end_matches([',', ';']);
    let is_list = inside.ends_with(CLOSING)
        && (inside.starts_with(['[', '{'])
            || ["= [", "=[", "([", "<- c("].iter().any(|it| inside.contains(it)));
    let is_tuple = inside.starts_with('(') && inside.find(')') == Some(inside.len() - 1);
    is_list || is_tuple || line.ends_with(';') && !inside.contains(';')
}

/// The inside of a line that is a single quoted cell.
fn unquoted(line: &str) -> Option<String> {
    let inside = line.strip_prefix('"')?.strip_suffix('"')?;
    (!inside.replace("\"\"", "").contains('"')).then(|| inside.replace("\"\"", "\""))
}

/// For lines of one length that would not split evenly at their spaces.
fn gaps(sample: &[&str]) -> Option<Vec<bool>> {
    let length = sample.get(sample.len() / 2)?.chars().count();
    let lines: Vec<&str> =
        sample.iter().copied().filter(|line| line.chars().count() == length).collect();
    let words = |line: &str| line.split_whitespace().count();
    let is_uneven = lines.iter().skip(2).any(|line| words(line) != words(lines[1]));
    let is_separated = lines.iter().any(|line| line.contains([',', ';', '\t', '|', '"']));
    if !is_uneven || is_separated || lines.len() + 1 < sample.len() {
        return None;
    }
    let mut gaps = vec![true; length];
    for line in lines {
        gaps.iter_mut().zip(line.chars()).for_each(|(gap, character)| *gap &= character == ' ');
    }
    gaps.iter().skip_while(|&&gap| gap).any(|&gap| gap).then_some(gaps)
}
