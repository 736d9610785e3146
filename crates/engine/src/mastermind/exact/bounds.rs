//! The best that any strategy could do.
//!
//! If no guess leaves more than `ways` groups, then one secret at most is found at the first
//! guess, `ways` at the second, `ways`² at the third, and so on.

/// The most secrets that no guess finds, then one guess, two guesses, and so on.
pub(super) fn most_found(ways: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(0_usize), move |found| {
        Some(found.saturating_mul(ways.max(1)).saturating_add(1))
    })
}

/// The least total of guesses that finds each of so many codes.
pub(super) fn least_total(codes: usize, ways: usize) -> u32 {
    most_found(ways).take_while(|&found| found < codes).map(|found| (codes - found) as u32).sum()
}

/// The fewest guesses that could be sure to find any of so many codes.
pub(in crate::mastermind) fn fewest_rows(codes: usize, ways: usize) -> u32 {
    most_found(ways).take_while(|&found| found < codes).count() as u32
}

#[test]
fn fourteen_codes_could_take_two_guesses_on_the_classic_board() {
    assert_eq!([1, 2, 14, 15].map(|codes| fewest_rows(codes, 13)), [1, 2, 2, 3]);
    assert_eq!([1, 2, 14, 15].map(|codes| least_total(codes, 13)), [1, 3, 27, 30]);
}
