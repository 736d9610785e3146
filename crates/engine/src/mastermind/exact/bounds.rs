//! The best that any strategy could do.
//!
//! If no guess leaves more than `ways` groups, then one secret at most is found at the first
//! guess, `ways` at the second, `ways`² at the third, and so on.

/// The least total of guesses that finds each of so many codes.
pub(super) fn least_total(codes: usize, ways: usize) -> u32 {
    let (mut total, mut left, mut found) = (0, codes, 1);
    while left > 0 {
        total += left as u32;
        (left, found) = (left.saturating_sub(found), found * ways.max(1));
    }
    total
}

/// The fewest guesses that could be sure to find any of so many codes.
pub(in crate::mastermind) fn fewest_rows(codes: usize, ways: usize) -> u32 {
    let (mut rows, mut room) = (0, 0_usize);
    while room < codes {
        (rows, room) = (rows + 1, room.saturating_mul(ways.max(1)).saturating_add(1));
    }
    rows
}

#[test]
fn fourteen_codes_could_take_two_guesses_on_the_classic_board() {
    assert_eq!([1, 2, 14, 15].map(|codes| fewest_rows(codes, 13)), [1, 2, 2, 3]);
    assert_eq!([1, 2, 14, 15].map(|codes| least_total(codes, 13)), [1, 3, 27, 30]);
}
