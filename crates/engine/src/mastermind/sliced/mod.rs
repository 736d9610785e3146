//! Comparing a code with 128 guesses at once. This is tuning: it finds what `breaker.rs` does.

mod census;
mod lanes;
mod worst_case;

use super::{Answer, Code};
pub(super) use census::Census;
use lanes::{Counter, Lanes};
pub(super) use worst_case::smallest_worst_case;

/// Some guesses, one in each lane.
pub(super) struct Batch {
    guesses: Vec<Code>,
    in_use: Lanes,
    /// For each place and colour, the guesses that have it there. Then for each count and colour,
    /// those with more pegs of it than that.
    features: [Lanes; 2 * FEATURES],
}

const FEATURES: usize = Code::MOST_PEGS * Code::MOST_COLOURS;

/// A code, as two features for each peg: its colour in its place, and as one more of that colour.
/// A guess earns a black for each of the first that it shares, and a peg for each of the second.
#[derive(Clone, Copy)]
struct Probe {
    features: [[u8; 2]; Code::MOST_PEGS],
    pegs: usize,
}

/// In each lane, the blacks, and the blacks and whites together.
#[derive(Clone, Copy)]
struct Answers([Counter<3>; 2]);

impl From<Code> for Probe {
    fn from(code: Code) -> Self {
        let (mut features, mut seen) = ([[0; 2]; Code::MOST_PEGS], [0; Code::MOST_COLOURS]);
        for (place, colour) in code.colours().map(usize::from).enumerate() {
            let rows = [place, Code::MOST_PEGS + seen[colour]];
            features[place] = rows.map(|row| (row * Code::MOST_COLOURS + colour) as u8);
            seen[colour] += 1;
        }
        Self { features, pegs: code.len() }
    }
}

impl Batch {
    pub fn all(guesses: &[Code]) -> Vec<Self> {
        guesses.chunks(Lanes::COUNT).map(Self::new).collect()
    }

    fn new(guesses: &[Code]) -> Self {
        let (mut in_use, mut features) = (Lanes::NONE, [Lanes::NONE; 2 * FEATURES]);
        for (lane, &guess) in guesses.iter().enumerate() {
            let probe = Probe::from(guess);
            in_use.set(lane);
            for &feature in probe.features[..probe.pegs].as_flattened() {
                features[usize::from(feature)].set(lane);
            }
        }
        Self { guesses: guesses.to_vec(), in_use, features }
    }

    #[inline(always)]
    fn answers(&self, secret: &Probe) -> Answers {
        let mut counts = [Counter::at(0); 2];
        let shared = |feature: u8| self.features[usize::from(feature)];
        let (pairs, odd) = secret.features[..secret.pegs].as_chunks::<2>();
        for (kind, count) in counts.iter_mut().enumerate() {
            odd.iter().for_each(|peg| _ = count.add(shared(peg[kind])));
            pairs.iter().for_each(|[a, b]| _ = count.add_both(shared(a[kind]), shared(b[kind])));
        }
        Answers(counts)
    }
}

impl Answers {
    /// The same answer in every lane.
    #[inline(always)]
    fn all(Answer { black, white }: Answer) -> Self {
        Self([black, black + white].map(|count| Counter::at(count.into())))
    }

    #[inline(always)]
    fn equals(&self, other: &Self) -> Lanes {
        self.0[0].equals(&other.0[0]) & self.0[1].equals(&other.0[1])
    }
}

/// Every answer that codes of this length can give, the winning one last.
fn every_answer(pegs: u8) -> Vec<Answer> {
    let all =
        (0..=pegs).flat_map(|black| (0..=pegs - black).map(move |white| Answer { black, white }));
    all.filter(|answer| answer.check(pegs).is_ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Link;
    use crate::mastermind::Shape;
    use crate::mastermind::breaker::best_guess;
    use crate::mastermind::criterion::Criterion;
    use crate::mastermind::split::{Packed, Split};
    use crate::random::{Purpose, Random};

    /// Every code of a few shapes, each with some sets of suspects.
    fn cases() -> impl Iterator<Item = (Vec<Code>, Vec<Code>)> {
        let shapes =
            ["pegs=7&colours=2", "pegs=3&colours=10", "pegs=4", "pegs=5&repeats=no", "pegs=1"];
        shapes.into_iter().flat_map(|keys| {
            let codes =
                Shape::read(&Link::parse(&format!("m?{keys}")).unwrap()).unwrap().all_codes();
            [1, 2, 3, 5, 9, 17, 30, 64, 127, 700].into_iter().map(move |count| {
                let mut suspects = codes.clone();
                Random::new(count as u32, Purpose::Trials, 0).sample(&mut suspects, count);
                (codes.clone(), suspects)
            })
        })
    }

    #[test]
    fn the_smallest_worst_case_is_that_of_the_simple_breaker() {
        for (codes, suspects) in cases() {
            let simple =
                best_guess(codes.iter().copied(), &Packed::all(&suspects), Criterion::WorstCase);
            assert_eq!(smallest_worst_case(&[&Batch::all(&codes)], &suspects), simple);
        }
    }

    #[test]
    fn a_census_ranks_the_guesses_as_their_splits_do() {
        for (codes, suspects) in cases() {
            let packed = Packed::all(&suspects);
            let set: Vec<u16> = (0..suspects.len() as u16).collect();
            let census = Census::new(&codes, &suspects).unwrap();
            for (ranking, rooms) in
                [(census.count(&set), &[][..]), (census.measure(&set, &[3, 7]), &[3, 7])]
            {
                let (mut costs, mut ways) = (Vec::new(), 0);
                for (place, guess) in codes.iter().enumerate() {
                    let sizes: Vec<u32> =
                        Split::new(&packed, *guess).sizes().filter(|&it| it > 0).collect();
                    let wins = usize::from(suspects.contains(guess));
                    let excess: u32 = sizes
                        .iter()
                        .flat_map(|size| rooms.iter().map(|&room| size.saturating_sub(room)))
                        .sum();
                    costs.push((excess as isize - (sizes.len() + wins) as isize, place));
                    ways = ways.max(sizes.len() - wins);
                }
                costs.sort_unstable();
                assert_eq!((ranking.ways, ranking.collect()), (ways, costs));
            }
        }
    }
}
