//! The kinds of step that need no supposing. Each rests on "exactly so many of these are true".

use super::knowledge::{Facts, Knowledge};
use super::{Count, Difficulty, Why};
use crate::mastermind::{Row, Shape};

/// A count, with the facts that add to it.
#[derive(Clone, Copy)]
pub(super) struct Clue {
    count: Count,
    facts: Facts,
    /// How many of them are true; `None` for a colour, whose number depends on what is known.
    number: Option<i32>,
}

#[derive(Clone, Copy)]
pub(super) enum Rule {
    One(Clue),
    Compare(Clue, Clue),
}

/// What a rule gives.
pub(super) struct Finding {
    pub why: Why,
    pub given: Facts,
    pub news: Knowledge,
}

/// The rules that a difficulty allows, the simplest first.
pub(super) fn all(shape: Shape, rows: &[Row], difficulty: Difficulty) -> Vec<Rule> {
    let clue = |count, facts, number: u8| Clue { count, facts, number: Some(number.into()) };
    let times = Facts::all_times(shape);
    let (mut pegs, mut black, mut rest) = (Vec::new(), Vec::new(), Vec::new());
    for (index, &Row { guess, answer }) in rows.iter().enumerate() {
        let (facts, total) = (Facts::of(guess), answer.black + answer.white);
        pegs.push(clue(Count::Pegs(index), facts.only_times(), total));
        black.push(clue(Count::Black(index), facts.only_places(), answer.black));
        rest.push(clue(Count::Rest(index), times - facts, shape.pegs() - total));
    }
    let colours = (0..shape.colours()).map(|colour| Clue {
        count: Count::Colour(colour),
        facts: Facts::all_places(shape).about(colour),
        number: None,
    });
    let mut clues = [&pegs[..], &black].concat();
    clues.sort_by_key(|clue| clue.number != Some(0));
    clues.extend(colours.chain([clue(Count::Length, times, shape.pegs())]).chain(rest));
    let mut rules: Vec<Rule> = clues.into_iter().map(Rule::One).collect();
    if difficulty > Difficulty::Easy {
        for clues in [pegs, black] {
            let pairs = clues.iter().flat_map(|&a| clues.iter().map(move |&b| (a, b)));
            let overlapping =
                pairs.filter(|(a, b)| a.count != b.count && !(a.facts & b.facts).is_empty());
            rules.extend(overlapping.map(|(a, b)| Rule::Compare(a, b)));
        }
    }
    rules
}

impl Rule {
    /// `None` if it has nothing new to say. It fails if what is known contradicts it.
    pub fn apply(self, known: Knowledge, shape: Shape) -> Result<Option<Finding>, Why> {
        let finding = match self {
            Self::One(clue) => one(clue, known, shape)?,
            Self::Compare(first, second) => compare(first, second, known)?,
        };
        Ok(finding.filter(|finding| finding.news != Knowledge::default()))
    }
}

fn one(
    Clue { count, facts, number }: Clue,
    known: Knowledge,
    shape: Shape,
) -> Result<Option<Finding>, Why> {
    let (least, most) = match (number, count) {
        (None, Count::Colour(colour)) => {
            let times = Facts::all_times(shape).about(colour);
            ((times & known.yes).len(), (times - known.no).len())
        }
        _ => (number.unwrap_or(0), number.unwrap_or(0)),
    };
    let (given, open, none) = (facts & known.yes, known.open(facts), Facts::default());
    let finding = |why, yes, no| Ok(Some(Finding { why, given, news: Knowledge { yes, no } }));
    match (given.len(), given.len() + open.len()) {
        (sure, possible) if sure > most || possible < least => Err(Why::Broken(count, None)),
        (sure, _) if sure == most => finding(Why::Spent(count), none, open),
        (_, possible) if possible == least => finding(Why::Needed(count), open, none),
        (sure, _) if matches!(count, Count::Pegs(_) | Count::Length) => {
            // A colour that is there twice is also there once, so its facts stand or fall in order.
            let (mut yes, mut no, wanted) = (none, none, least - sure);
            for own in (0..shape.colours()).map(|colour| open.about(colour)) {
                yes = yes | own.lowest_times(wanted - (open - own).len());
                no = no | (own - own.lowest_times(wanted));
            }
            if yes.is_empty() {
                finding(Why::Capped(count), none, no)
            } else {
                finding(Why::Short(count), yes, none)
            }
        }
        _ => Ok(None),
    }
}

/// What two rows share adds alike to both, so their difference comes from the rest alone.
fn compare(first: Clue, second: Clue, known: Knowledge) -> Result<Option<Finding>, Why> {
    let (raising, lowering) = (first.facts - second.facts, second.facts - first.facts);
    let difference = first.number.unwrap_or(0) - second.number.unwrap_or(0);
    let largest = (raising - known.no).len() - (lowering & known.yes).len();
    if difference > largest {
        return Err(Why::Broken(first.count, Some(second.count)));
    }
    Ok((difference == largest).then(|| Finding {
        why: Why::Compared(first.count, second.count),
        given: Facts::default(),
        news: Knowledge { yes: known.open(raising), no: known.open(lowering) },
    }))
}
