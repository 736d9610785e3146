//! A step of a solution, as a person would say it.

use plyground_engine::mastermind::puzzle::{Count, Fact, Step, Why};
use plyground_engine::mastermind::{Code, Row};
use plyground_words::{Lang, count, say};
use yew::Html;

use super::facts::{PEG, colour_list, conclusion, marked, placements};
use crate::games::mastermind::pieces::Symbols;

/// With its colours drawn as pegs, so that they are not taken for rows, places or counts.
pub fn view(step: &Step, rows: &[Row], symbols: &Symbols, lang: Lang) -> Html {
    let sentence = of(step, rows, symbols.are_pegs(), lang);
    let parts = sentence.split(PEG).enumerate().map(|(place, part)| {
        match part.chars().next().and_then(Code::colour_of) {
            Some(colour) if place > 0 => {
                yew::html! { <>{symbols.chip_in_text(colour)}{&part[1..]}</> }
            }
            _ => part.into(),
        }
    });
    parts.collect()
}

fn of(step: &Step, rows: &[Row], are_pegs: bool, lang: Lang) -> String {
    let speaker = Speaker { step, rows, are_pegs, lang };
    let news = conclusion(&step.yes, &step.no, lang);
    let so = |why: String| say!(lang, "{why}, so {news}.");
    let sentence = match step.why {
        Why::Spent(count) => so(speaker.spent(count)),
        Why::Needed(count) => so(speaker.needed(count)),
        Why::Short(count) => so(speaker.short(count)),
        Why::Capped(count) => so(speaker.capped(count)),
        Why::Compared(first, second) => {
            let rows = speaker.compared(first, second);
            say!(lang, "{rows} With what is known, that works only if {news}.")
        }
        Why::Supposed => say!(lang, "Nothing simpler works, so suppose that {news}."),
        Why::Broken(count, other) => speaker.broken(count, other),
        Why::NoColour(place) => {
            let place = place + 1;
            match are_pegs {
                true => say!(lang, "But then no one colour fits place {place}."),
                false => say!(lang, "But then no one symbol fits place {place}."),
            }
        }
        Why::NoRoom(colour) => {
            let digit = marked(colour);
            say!(lang, "But then a {digit} that the code needs has nowhere to go.")
        }
        Why::TooMany(colour) => {
            let digit = marked(colour);
            say!(lang, "But that is one {digit} too many.")
        }
        Why::Refuted => so(say!(lang, "That case fails")),
    };
    match placements(&step.settled, lang) {
        left if left.is_empty() || is_cut_short(step) => sentence,
        left => say!(lang, "{sentence} That leaves {left}."),
    }
}

/// Whether a step runs into a contradiction before its grid is complete.
fn is_cut_short(step: &Step) -> bool {
    step.grid.contains(&0)
}

/// The rows that a step speaks of.
pub fn rows_of(step: &Step) -> Vec<usize> {
    let counts = match step.why {
        Why::Spent(count) | Why::Needed(count) | Why::Short(count) | Why::Capped(count) => {
            vec![count]
        }
        Why::Compared(first, second) => vec![first, second],
        Why::Broken(count, other) => [count].into_iter().chain(other).collect(),
        _ => Vec::new(),
    };
    counts.into_iter().filter_map(row_of).collect()
}

fn row_of(count: Count) -> Option<usize> {
    match count {
        Count::Black(row) | Count::Pegs(row) | Count::Rest(row) => Some(row),
        Count::Length | Count::Colour(_) => None,
    }
}

struct Speaker<'a> {
    step: &'a Step,
    rows: &'a [Row],
    /// Or else the code is made of a sheet's own symbols.
    are_pegs: bool,

    lang: Lang,
}

impl Speaker<'_> {
    fn length(&self) -> usize {
        self.step.grid.len()
    }

    fn colours(&self, facts: &[Fact]) -> String {
        let colour = |&(Fact::At { colour, .. } | Fact::AtLeast { colour, .. }): &Fact| colour;
        colour_list(facts.iter().map(colour), self.lang)
    }

    /// A count's row, from 1, and that row's pegs as a number and in words.
    fn pegs(&self, count: Count) -> (usize, usize, String) {
        let row = row_of(count).unwrap_or(0);
        let (answer, lang) = (self.rows[row].answer, self.lang);
        let is_black = matches!(count, Count::Black(_));
        let number = if is_black { answer.black } else { answer.black + answer.white };
        let words = match (number, is_black) {
            (0, true) => say!(lang, "no black pegs"),
            (0, false) => say!(lang, "no pegs"),
            (_, true) => count!(lang, number.into(), "{count} black peg", "{count} black pegs"),
            (_, false) => count!(lang, number.into(), "{count} peg", "{count} pegs"),
        };
        (row + 1, number.into(), words)
    }

    fn spent(&self, count: Count) -> String {
        let (lang, (row, number, pegs)) = (self.lang, self.pegs(count));
        let colours = self.colours(&self.step.given);
        let (placed, length) = (placements(&self.step.given, lang), self.length());
        match count {
            Count::Black(_) if number == 0 => {
                say!(lang, "Row {row} has no black pegs")
            }
            Count::Pegs(_) if number == 0 => {
                say!(lang, "Row {row} has no pegs")
            }
            Count::Black(_) => say!(lang, "Row {row} has {pegs}, already earned by {placed}"),
            Count::Pegs(_) => say!(lang, "Row {row} has {pegs}, already earned by {colours}"),
            Count::Rest(_) if number == length && !self.are_pegs => {
                say!(lang, "Row {row} has {pegs}: it holds all the code’s symbols")
            }
            Count::Rest(_) if number == length => {
                say!(lang, "Row {row} has {pegs}: it holds all the code’s colours")
            }
            Count::Rest(_) => say!(
                lang,
                "Row {row} has {pegs}, and the rest of the code is already known to be {colours}"
            ),
            Count::Length => {
                say!(lang, "The code is full with {colours}")
            }
            Count::Colour(colour) => {
                let digit = marked(colour);
                say!(lang, "The code has no other {digit}")
            }
        }
    }

    fn needed(&self, count: Count) -> String {
        let (lang, (row, number, pegs), length) = (self.lang, self.pegs(count), self.length());
        let lacking = length - number;
        match count {
            Count::Black(_) => count!(
                lang,
                number as u64,
                "Row {row} has {pegs}, and only {count} of its places can still be right",
                "Row {row} has {pegs}, and only {count} of its places can still be right"
            ),
            Count::Pegs(_) if number == length => {
                say!(lang, "Row {row} has {pegs}")
            }
            Count::Pegs(_) if !self.are_pegs => {
                say!(
                    lang,
                    "Row {row} has {pegs}, and only just enough of its symbols can still earn one"
                )
            }
            Count::Pegs(_) => count!(
                lang,
                number as u64,
                "Row {row} has {pegs}, and only {count} of its colours can still earn one",
                "Row {row} has {pegs}, and only {count} of its colours can still earn one"
            ),
            Count::Rest(_) => say!(
                lang,
                "Row {row} has {pegs}, which leaves {lacking} of the {length} to come from \
                 outside it, with no choice left"
            ),
            Count::Length if !self.are_pegs => {
                say!(lang, "The symbols that are left can only just fill {length} places")
            }
            Count::Length => {
                say!(lang, "The colours that are left can only just fill {length} places")
            }
            Count::Colour(colour) => {
                let digit = marked(colour);
                say!(lang, "The {digit} has nowhere else to go")
            }
        }
    }

    fn short(&self, count: Count) -> String {
        let needed = self.colours(&self.step.yes);
        let (lang, (row, _, pegs), length) = (self.lang, self.pegs(count), self.length());
        match count {
            Count::Length => {
                say!(lang, "The {length} places cannot be filled without more of {needed}")
            }
            _ => say!(lang, "Row {row} has {pegs}, and cannot earn that without {needed}"),
        }
    }

    fn capped(&self, count: Count) -> String {
        let (lang, (row, _, pegs), length, colours) =
            (self.lang, self.pegs(count), self.length(), self.colours(&self.step.given));
        let only = match count {
            Count::Length => {
                say!(lang, "The code has only {length} places")
            }
            _ => say!(lang, "Row {row} has only {pegs}"),
        };
        if colours.is_empty() { only } else { say!(lang, "{only}, counting {colours}") }
    }

    fn compared(&self, first: Count, second: Count) -> String {
        let (lang, (row, _, pegs), (other, _, its_pegs)) =
            (self.lang, self.pegs(first), self.pegs(second));
        let [guess, its_guess] = [row, other].map(|row| self.rows[row - 1].guess);
        let counts = match pegs == its_pegs {
            true => say!(lang, "Rows {row} and {other} both have {pegs}"),
            false => say!(lang, "Row {row} has {pegs} and row {other} has {its_pegs}"),
        };
        if let Count::Black(_) = first {
            let unlike =
                (1..).zip(guess.colours().zip(its_guess.colours())).filter(|(_, (a, b))| a != b);
            let places: Vec<String> = unlike.map(|(place, _): (u8, _)| place.to_string()).collect();
            return match (places.len(), lang.all_of(&places)) {
                (1, place) => say!(lang, "{counts}; they differ only in place {place}."),
                (_, places) => say!(lang, "{counts}; they differ only in places {places}."),
            };
        }
        let [own, its_own] = [(guess, its_guess), (its_guess, guess)]
            .map(|(code, other)| colour_list(beyond(code, other), lang));
        say!(
            lang,
            "{counts}; the first has {own} where the second has {its_own}, and the rest counts alike in both."
        )
    }

    fn broken(&self, count: Count, other: Option<Count>) -> String {
        let (lang, (row, number, pegs), length) = (self.lang, self.pegs(count), self.length());
        match (count, other.map(|other| self.pegs(other))) {
            (_, Some((other, _, its_pegs))) => say!(
                lang,
                "But then row {row} cannot have {pegs} while row {other} has {its_pegs}."
            ),
            (Count::Length, _) if !self.are_pegs => {
                say!(lang, "But then the symbols cannot fill exactly {length} places.")
            }
            (Count::Length, _) => {
                say!(lang, "But then the colours cannot fill exactly {length} places.")
            }
            _ if number == 0 => {
                say!(lang, "But row {row} has {pegs}.")
            }
            _ => say!(lang, "But then row {row} cannot have exactly {pegs}."),
        }
    }
}

/// The colours of a code that are left once those of another are taken away, peg for peg.
fn beyond(code: Code, other: Code) -> impl Iterator<Item = u8> {
    let mut taken: Vec<u8> = other.colours().collect();
    code.colours().filter(move |colour| {
        taken.iter().position(|it| it == colour).map(|at| taken.remove(at)).is_none()
    })
}

#[cfg(test)]
mod tests {
    use plyground_engine::mastermind::puzzle::Difficulty;
    use plyground_jobs::Job;
    use plyground_jobs::mastermind::Puzzles;

    use super::*;

    #[test]
    fn a_solution_reads_as_a_person_would_say_it() {
        let link = "mastermind?moves=1122:2b0w,2345:0b0w,1113:2b0w,3331:0b1w".into();
        let puzzle = Puzzles { link, difficulty: Difficulty::Easy, count: 1 }
            .run(&mut ())
            .unwrap()
            .remove(0);
        let said = |lang| of(&puzzle.steps[0], &puzzle.rows, true, lang);
        assert_eq!(said(Lang::En), "Row 2 has no pegs, so #2, #3, #4 and #5 are out.");
        assert_eq!(
            said(Lang::Fr),
            "La ligne 2 n’a aucun pion, donc le #2, le #3, le #4 et le #5 sont exclus."
        );
    }

    #[test]
    fn a_sheet_of_symbols_is_not_said_to_have_colours() {
        let link = "mastermind?seed=1".into();
        let puzzles =
            Puzzles { link, difficulty: Difficulty::Hard, count: 10 }.run(&mut ()).unwrap();
        let speaks_of_colours = |are_pegs| {
            puzzles.iter().any(|puzzle| {
                let mut said =
                    puzzle.steps.iter().map(|it| of(it, &puzzle.rows, are_pegs, Lang::En));
                said.any(|sentence| sentence.contains("colour"))
            })
        };
        assert_eq!([true, false].map(speaks_of_colours), [true, false]);
    }
}
