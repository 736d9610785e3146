//! The seats' colours.

/// The class that gives an element its seat's colour.
pub fn seat_class(seat: usize) -> &'static str {
    ["seat-0", "seat-1", "seat-2", "seat-3", "seat-4", "seat-5"][seat]
}
