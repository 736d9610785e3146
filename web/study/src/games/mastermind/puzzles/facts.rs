//! Facts about the code, in as few words as they take.

use plyground_engine::mastermind::Code;
use plyground_engine::mastermind::puzzle::Fact;
use plyground_words::{Lang, say};

const COLOURS: u8 = Code::MOST_COLOURS as u8;

/// Comes before a digit that stands for a colour, so that it can be drawn as a peg.
pub const PEG: char = '#';

pub fn marked(colour: u8) -> String {
    format!("{PEG}{}", Code::digit_of(colour))
}

fn named(colour: u8, lang: Lang) -> String {
    let digit = marked(colour);
    say!(lang, "{digit}")
}

/// `3 and 4`.
pub fn colour_list(colours: impl Iterator<Item = u8>, lang: Lang) -> String {
    lang.all_of(&colours.map(|colour| named(colour, lang)).collect::<Vec<_>>())
}

/// `3 in place 1 and 5 in place 4`.
pub fn placements(facts: &[Fact], lang: Lang) -> String {
    let each = facts.iter().filter_map(|&fact| {
        let Fact::At { place, colour } = fact else { return None };
        let (colour, place) = (named(colour, lang), place + 1);
        Some(say!(lang, "{colour} in place {place}"))
    });
    lang.all_of(&each.collect::<Vec<_>>())
}

/// One clause for each thing that is now known, joined into one.
pub fn conclusion(yes: &[Fact], no: &[Fact], lang: Lang) -> String {
    let times = |facts: &[Fact], wanted: u8| -> Vec<u8> {
        let of = |&fact: &Fact| match fact {
            Fact::AtLeast { colour, times } if colour == wanted => Some(times),
            _ => None,
        };
        facts.iter().filter_map(of).collect()
    };
    let mut clauses = Vec::new();
    let mut say_of = |has: &dyn Fn(u8) -> bool, one: String, many: String| {
        let colours: Vec<u8> = (0..COLOURS).filter(|&colour| has(colour)).collect();
        let verb = if colours.len() == 1 { one } else { many };
        let subject = colour_list(colours.iter().copied(), lang);
        clauses.extend((!colours.is_empty()).then(|| format!("{subject} {verb}")));
    };
    for count in 1..=7 {
        let often = how_often(count, lang);
        let (one, many) = match count {
            1 => (say!(lang, "is in the code"), say!(lang, "are in the code")),
            _ => (
                say!(lang, "is there at least {often}"),
                say!(lang, "are each there at least {often}"),
            ),
        };
        say_of(&|colour| times(yes, colour).last() == Some(&count), one, many);
    }
    for count in 0..7 {
        let often = how_often(count, lang);
        let (one, many) = match count {
            0 => (say!(lang, "is out"), say!(lang, "are out")),
            _ => (
                say!(lang, "is there {often} at most"),
                say!(lang, "are each there {often} at most"),
            ),
        };
        say_of(&|colour| times(no, colour).first() == Some(&(count + 1)), one, many);
    }
    for (facts, holds) in [(yes, true), (no, false)] {
        clauses.extend((0..COLOURS).filter_map(|colour| where_it_is(facts, colour, holds, lang)));
    }
    // A clause may hold an "and" of its own.
    clauses.join(&say!(lang, "; "))
}

fn how_often(count: u8, lang: Lang) -> String {
    match count {
        1 => say!(lang, "once"),
        2 => say!(lang, "twice"),
        _ => say!(lang, "{count} times"),
    }
}

fn where_it_is(facts: &[Fact], wanted: u8, holds: bool, lang: Lang) -> Option<String> {
    let place = |&fact: &Fact| match fact {
        Fact::At { place, colour } if colour == wanted => Some((place + 1).to_string()),
        _ => None,
    };
    let (places, colour): (Vec<String>, _) =
        (facts.iter().filter_map(place).collect(), named(wanted, lang));
    let (all, any) = (lang.all_of(&places), lang.any_of(&places));
    match (holds, places.len()) {
        (_, 0) => None,
        (true, 1) => Some(say!(lang, "{colour} is in place {all}")),
        (true, _) => Some(say!(lang, "{colour} is in places {all}")),
        (false, _) if places.len() > 1 => {
            let joints = [
                say!(lang, ", ", context = "between places that are ruled out"),
                say!(lang, " or ", context = "before the last place that is ruled out"),
            ];
            let none = Lang::list(&places, joints);
            Some(say!(lang, "{colour} is not in place {none}"))
        }
        (false, _) => Some(say!(lang, "{colour} is not in place {any}")),
    }
}
