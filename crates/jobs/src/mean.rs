//! A mean, with its margin of error.

use serde::{Deserialize, Serialize};

/// Student's t for 95%, with 1 to 10 degrees of freedom.
const FEW: [f64; 10] = [12.71, 4.30, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26, 2.23];

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mean {
    pub count: u32,
    sum: f64,
    squares: f64,
}

impl Mean {
    /// The mean of `count` values, of which `ones` are 1 and the others 0.
    pub fn share(ones: u32, count: u32) -> Self {
        Self { count, sum: ones.into(), squares: ones.into() }
    }

    pub(crate) fn add(&mut self, value: f64) {
        self.count += 1;
        self.sum += value;
        self.squares += value * value;
    }

    pub(crate) fn merge(&mut self, other: Self) {
        self.count += other.count;
        self.sum += other.sum;
        self.squares += other.squares;
    }

    pub fn value(self) -> Option<f64> {
        (self.count > 0).then(|| self.sum / f64::from(self.count))
    }

    /// Half the width of its 95% confidence interval. One value gives none.
    pub fn margin(self) -> Option<f64> {
        let (count, freedom) = (f64::from(self.count), self.count.checked_sub(2)? + 1);
        let t = FEW.get(freedom as usize - 1).copied().unwrap_or(1.96 + 2.6 / f64::from(freedom));
        let variance = (self.squares - self.sum * self.sum / count).max(0.0) / f64::from(freedom);
        Some(t * (variance / count).sqrt())
    }
}
