//! One key for all the sets of codes that differ only by the order of places and the names of colours.
//!
//! Places and colours are put in an order that depends on how the set uses them, and the codes are
//! rewritten in it. A tie may give two such sets different keys, which only costs a second search.

use crate::mastermind::Code;

/// With 128 bits, even a billion different sets are as good as sure to have different keys.
pub(super) type Fingerprint = u128;

/// A code's colours, by place.
pub(super) type Pegs = [u8; Code::MOST_PEGS];

type ByPlaceAndColour = [[u64; Code::MOST_COLOURS]; Code::MOST_PEGS];

pub(super) fn fingerprint<'a>(
    codes: impl Iterator<Item = &'a Pegs> + Clone,
    pegs: usize,
) -> Fingerprint {
    let mut counts = tally(codes.clone(), pegs, |_| 1);
    counts[..pegs].as_flattened_mut().iter_mut().for_each(|count| *count = mix(*count));
    // Counts alone leave many ties, so each peg is weighed by the pegs that it comes with.
    let weights = tally(codes.clone(), pegs, |code| {
        mix(sum(code[..pegs]
            .iter()
            .zip(&counts)
            .map(|(&colour, place)| place[usize::from(colour)])))
    });

    let mut places: [usize; Code::MOST_PEGS] = std::array::from_fn(|place| place);
    let totals: [u64; Code::MOST_COLOURS] =
        std::array::from_fn(|colour| mix(sum(weights[..pegs].iter().map(|place| place[colour]))));
    places[..pegs].sort_by_cached_key(|&place| {
        sum(weights[place].into_iter().zip(totals).map(|(weight, total)| mix(weight ^ total)))
    });
    let places = &places[..pegs];
    let mut colours: [(u64, usize); Code::MOST_COLOURS] = std::array::from_fn(|colour| {
        (
            places
                .iter()
                .fold(0_u64, |so_far, &place| so_far.rotate_left(9) ^ weights[place][colour]),
            colour,
        )
    });
    colours.sort_unstable();
    let mut names = [0; Code::MOST_COLOURS];
    (1..).zip(colours).for_each(|(name, (_, colour))| names[colour] = name);

    codes.fold(0, |key: Fingerprint, code| {
        let renamed =
            places.iter().fold(0, |renamed, &place| renamed << 4 | names[usize::from(code[place])]);
        key.wrapping_add(u128::from(mix(renamed)) << 64 | u128::from(mix(!renamed)))
    })
}

/// For each place and colour, the weight of the codes that have it there.
fn tally<'a>(
    codes: impl Iterator<Item = &'a Pegs>,
    pegs: usize,
    weight: impl Fn(&Pegs) -> u64,
) -> ByPlaceAndColour {
    let mut totals = ByPlaceAndColour::default();
    for code in codes {
        let weight = weight(code);
        for (place, &colour) in totals.iter_mut().zip(&code[..pegs]) {
            place[usize::from(colour)] = place[usize::from(colour)].wrapping_add(weight);
        }
    }
    totals
}

fn sum(numbers: impl Iterator<Item = u64>) -> u64 {
    numbers.fold(0, u64::wrapping_add)
}

fn mix(number: u64) -> u64 {
    let mixed = (number ^ number >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(codes: &str) -> Fingerprint {
        let pegs = |code: &str| {
            std::array::from_fn(|place| code.as_bytes().get(place).map_or(0, |it| it - b'0'))
        };
        fingerprint(codes.split(' ').map(pegs).collect::<Vec<Pegs>>().iter(), 3)
    }

    #[test]
    fn only_places_names_and_order_are_ignored() {
        let set = of("112 123 144 331");
        assert_eq!(set, of("331 144 112 123"));
        assert_eq!(set, of("211 321 441 133"));
        assert_eq!(set, of("770 705 799 557"));
        assert_ne!(set, of("112 123 144 313"));
        assert_ne!(set, of("112 123 144"));
    }
}
