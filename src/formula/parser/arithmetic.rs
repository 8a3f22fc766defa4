//! Inside `I(…)` and `log(…)`, the signs mean what they do in arithmetic.

use super::Parser;
use crate::formula::expression::Function;
use crate::formula::{Expression, FormulaError, Mistake};

type Read = Result<Expression, Mistake>;

impl Parser<'_> {
    /// `I(…)`, `log(…)`, `np.log(…)` and the like.
    pub(super) fn call(&mut self) -> Read {
        let word = self.scanner.word();
        let name = word.trim_start_matches("np.").trim_start_matches("numpy.");
        let function = Function::ALL.into_iter().find(|function| function.name() == name);
        if function.is_none() && name != "I" {
            return Err(self.scanner.at_next(FormulaError::UnknownFunction { name: word.into() }));
        }
        self.scanner.skip(word.len());
        let depth = self.depth;
        let inner = self.in_brackets(Self::addition)?;
        self.depth = depth;
        Ok(function.into_iter().fold(inner, |it, function| Expression::Call(function, it.into())))
    }

    fn addition(&mut self) -> Read {
        self.chain(['+', '-'], Self::multiplication)
    }

    fn multiplication(&mut self) -> Read {
        self.chain(['*', '/'], Self::exponentiation)
    }

    fn chain(&mut self, signs: [char; 2], operand: fn(&mut Self) -> Read) -> Read {
        let mut left = operand(self)?;
        while let Some(sign) = self.scanner.take_any(signs) {
            self.descend()?;
            left = Expression::operation(sign, left, operand(self)?);
        }
        Ok(left)
    }

    fn exponentiation(&mut self) -> Read {
        if self.scanner.take("-") {
            self.descend()?;
            return Ok(Expression::Negated(self.exponentiation()?.into()));
        }
        let base = self.operand()?;
        if !self.take_power_sign() {
            return Ok(base);
        }
        self.descend()?;
        Ok(Expression::operation('^', base, self.exponentiation()?))
    }

    fn operand(&mut self) -> Read {
        if self.is_at_function() {
            return self.call();
        } else if !self.is_at_odd_name() {
            if self.scanner.is_at("(") {
                return self.in_brackets(Self::addition);
            } else if let Some(number) = self.scanner.take_number() {
                return Ok(Expression::Constant(number));
            }
        }
        let (start, column) = (self.scanner.place, self.column()?);
        let heading = &self.scope.headings[column];
        let of_text = FormulaError::TextInArithmetic { name: heading.name.clone() };
        of_text.unless(!heading.is_text).map_err(|error| self.scanner.since(start, error))?;
        Ok(Expression::Column(column))
    }
}
