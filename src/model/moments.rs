//! Where each of several columns lies and how it varies, from one pass over their rows.

/// Of one column.
#[derive(Clone, Copy, Default)]
pub struct Moments {
    count: f64,
    /// The sums are measured from here, so that a large mean costs them no digits.
    first: f64,
    sum: f64,
    squares: f64,
    /// From the first value to the first that differs.
    gap: f64,
    has_third_value: bool,
}

impl Moments {
    pub fn add(&mut self, value: f64) {
        if self.count == 0.0 {
            self.first = value;
        }
        let offset = value - self.first;
        if self.gap == 0.0 {
            self.gap = offset;
        }
        self.has_third_value |= (offset != 0.0) & (offset != self.gap);
        self.count += 1.0;
        self.sum += offset;
        self.squares += offset * offset;
    }

    pub fn add_row(columns: &mut [Self], row: &[f64]) {
        columns.iter_mut().zip(row).for_each(|(column, &value)| column.add(value));
    }

    pub fn mean(&self) -> f64 {
        self.first + self.sum / self.count
    }

    /// The population standard deviation.
    pub fn deviation(&self) -> f64 {
        ((self.squares - self.sum * self.sum / self.count).max(0.0) / self.count).sqrt()
    }

    /// The distance between its values, if it has just two.
    pub fn gap(&self) -> Option<f64> {
        (self.gap != 0.0 && !self.has_third_value).then_some(self.gap.abs())
    }
}
