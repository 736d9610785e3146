//! Values, and the pair α, β.

/// What a position is worth to MAX. MIN wants it low.
pub type Value = i64;

/// Beyond every real value.
pub const INFINITY: Value = Value::MAX;

/// The values that could still change the choice at the root lie strictly between α and β.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    /// MAX is already sure of this much, by another line of play.
    pub alpha: Value,
    /// MIN can already hold MAX to this much, by another line of play.
    pub beta: Value,
}

impl Window {
    /// Nothing is known yet.
    pub const FULL: Self = Self { alpha: -INFINITY, beta: INFINITY };
}
