//! Numbers as students type them.

/// Lets an answer be rounded to two decimals.
pub const TOLERANCE: f64 = 0.006;

/// Reads `0.75`, `0,75`, `−0.75`, `3/4`, `3:4` and `75%`, also from a Chinese keyboard.
pub fn read(typed: &str) -> Option<f64> {
    let plain: String = typed.chars().filter(|c| !c.is_whitespace()).map(plain).collect();
    let number = |text: &str| text.parse::<f64>().ok();
    let value = match (plain.split_once(['/', ':']), plain.strip_suffix('%')) {
        (Some((above, below)), _) => number(above)? / number(below)?,
        (None, Some(percent)) => number(percent)? / 100.0,
        (None, None) => number(&plain)?,
    };
    value.is_finite().then_some(value)
}

fn plain(typed: char) -> char {
    match typed {
        ',' | '，' | '。' => '.',
        '−' | '–' | '—' => '-',
        // The full-width forms are in ASCII's order.
        '！'..='～' => char::from((u32::from(typed) - u32::from('！')) as u8 + b'!'),
        _ => typed,
    }
}

pub fn agrees(answer: f64, expected: f64) -> bool {
    (answer - expected).abs() <= TOLERANCE
}

/// Which of `candidates` was typed: their count if none was, and `None` if it is not a number.
pub fn matching(typed: &str, candidates: &[f64]) -> Option<usize> {
    let answer = read(typed)?;
    Some(candidates.iter().take_while(|&&candidate| !agrees(answer, candidate)).count())
}
