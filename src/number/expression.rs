//! A typed number, which may be a little arithmetic.
//!
//! ```text
//! sum     = product (("+" | "-") product)*
//! product = factor (("*" | "×" | "/" | "÷" | ":") factor)*
//! factor  = ("-" | "+") factor | (function factor | atom "%"?) ("^" factor)?
//! atom    = "(" sum ")" | "e" | numeral exponent?
//! ```

use super::numeral::{MARKS, plain, to_ascii};
use super::{NumberError, RAISED, quoted};

/// Bounds the depth of the recursion.
const MAX_LENGTH: usize = 200;

type Function = fn(f64) -> f64;
/// `log` is left out, since it has base 10 at school and base e in the lecture.
const FUNCTIONS: [(&str, Function); 4] =
    [("ln", libm::log), ("exp", libm::exp), ("sqrt", libm::sqrt), ("√", libm::sqrt)];

/// Reads `0.05`, `0,05`, `5e-2`, `5%`, `1/20` or `ln 2`, also from a Chinese keyboard.
pub fn read(typed: &str) -> Result<f64, NumberError> {
    NumberError::Missing.unless(!typed.trim().is_empty())?;
    let text = keyboard_form(typed);
    let mut reader = Reader { typed, rest: &text };
    reader.unreadable().unless(text.len() <= MAX_LENGTH)?;
    let value = reader.sum()?;
    reader.unreadable().unless(reader.rest.trim().is_empty())?;
    NumberError::NotFinite { text: quoted(typed) }.unless(value.is_finite())?;
    Ok(value)
}

/// In ASCII and lower case, with 10⁻⁵ as 10^-5, so that what the page prints can be typed back.
fn keyboard_form(typed: &str) -> String {
    let mut text = String::new();
    let mut was_raised = false;
    for character in typed.chars() {
        let raised = RAISED.iter().find(|it| it.0 == character);
        if raised.is_some() && !was_raised {
            text.push('^');
        }
        was_raised = raised.is_some();
        text.push(raised.map_or(to_ascii(character), |it| it.1).to_ascii_lowercase());
    }
    text
}

struct Reader<'a> {
    typed: &'a str,
    rest: &'a str,
}

impl Reader<'_> {
    fn sum(&mut self) -> Result<f64, NumberError> {
        let mut value = self.product()?;
        loop {
            if self.takes("+") {
                value += self.product()?;
            } else if self.takes("-") {
                value -= self.product()?;
            } else {
                return Ok(value);
            }
        }
    }

    fn product(&mut self) -> Result<f64, NumberError> {
        let mut value = self.factor()?;
        // 2 ln 2 needs no sign, but 1/2 ln 2 could be read in two ways.
        if let Some(function) = self.function() {
            value *= function(self.argument()?);
        }
        loop {
            if self.takes("*") || self.takes("×") {
                value *= self.factor()?;
            } else if self.takes("/") || self.takes("÷") || self.takes(":") {
                value /= self.factor()?;
            } else {
                return Ok(value);
            }
        }
    }

    fn factor(&mut self) -> Result<f64, NumberError> {
        if self.takes("-") {
            return Ok(-self.factor()?);
        } else if self.takes("+") {
            return self.factor();
        }
        let base = match self.function() {
            Some(function) => function(self.argument()?),
            None => self.atom()? / if self.takes("%") { 100.0 } else { 1.0 },
        };
        let is_raised = self.takes("^") || self.takes("**");
        Ok(if is_raised { libm::pow(base, self.factor()?) } else { base })
    }

    fn function(&mut self) -> Option<Function> {
        FUNCTIONS.iter().find(|(name, _)| self.takes(name)).map(|&(_, function)| function)
    }

    /// ln(2)^2 squares the logarithm, and ln 2^2 the 2.
    fn argument(&mut self) -> Result<f64, NumberError> {
        if self.rest.trim_start().starts_with('(') { self.atom() } else { self.factor() }
    }

    fn atom(&mut self) -> Result<f64, NumberError> {
        if self.takes("(") {
            let value = self.sum()?;
            return self.unreadable().unless(self.takes(")")).map(|()| value);
        } else if self.takes("e") {
            return Ok(std::f64::consts::E);
        }
        let numeral = self.take_while(|it| it.is_ascii_digit() || MARKS.contains(&it));
        let mut literal = plain(numeral.trim())?;
        if self.rest.starts_with('e') && !self.rest.starts_with("exp") {
            literal += &self.take_while(|it| matches!(it, 'e' | '+' | '-'));
            literal += &self.take_while(|it| it.is_ascii_digit());
        }
        literal.parse().map_err(|_| self.unreadable())
    }

    fn takes(&mut self, token: &str) -> bool {
        self.rest.trim_start().strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> String {
        let (taken, rest) =
            self.rest.split_at(self.rest.find(|it| !wanted(it)).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken.to_owned()
    }

    fn unreadable(&self) -> NumberError {
        NumberError::Unreadable { text: quoted(self.typed) }
    }
}
