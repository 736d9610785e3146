//! A sentence for each thing that the engine can refuse.

use plyground_engine::{Error, Fault, Items, Limit, Place};

use crate::{Lang, count, say};

const LONGEST_QUOTE: usize = 40;

/// One line that names the key, move or line at fault, then the cause.
pub fn explain(error: &Error, lang: Lang) -> String {
    let why = reason(&error.fault, lang);
    match &error.place {
        Place::Whole => why,
        Place::Key { key, value } => {
            let pair = quote(&format!("{key}={value}"), lang);
            say!(lang, "The setting {pair} is refused. {why}")
        }
        Place::Move { number, text } => {
            let text = quote(text, lang);
            say!(lang, "Move {number}, {text}, is refused. {why}")
        }
        Place::Line(line) => say!(lang, "Line {line}: {why}"),
    }
}

/// The cause alone, for when the reader knows the place.
pub fn reason(fault: &Fault, lang: Lang) -> String {
    match fault {
        Fault::UnknownGame(name) if name.is_empty() => {
            say!(lang, "The link names no game.")
        }
        Fault::UnknownGame(name) => {
            let name = quote(name, lang);
            say!(lang, "There is no game called {name}.")
        }
        Fault::NewerFormat => say!(lang, "The link was made by a later version of Plyground."),
        Fault::Stuck(marks) => {
            let marks = quote(marks, lang);
            say!(lang, "The link has {marks} stuck to its end.")
        }
        Fault::CutShort => say!(lang, "The link seems to be cut short."),
        Fault::Past(limit) => past(*limit, lang),
        Fault::Empty => {
            say!(lang, "That leaves nothing to play with.")
        }
        Fault::NotInRange { found, least, most } => {
            let [least, most] = [least, most].map(|&bound| lang.number(bound.into()));
            let wanted = say!(lang, "a whole number from {least} to {most}");
            instead_of(found, &wanted, lang)
        }
        Fault::NotOneOf { found, names } => instead_of(found, &lang.any_of(names), lang),
        Fault::NotLike { found, example } => {
            let example = quote(example, lang);
            let wanted = say!(lang, "something like {example}");
            instead_of(found, &wanted, lang)
        }
        Fault::WrongCount { found, expected } => {
            say!(lang, "The count is wrong: {found} given, {expected} expected.")
        }
        Fault::Twice(item) => {
            let item = quote(item, lang);
            say!(lang, "{item} is given twice.")
        }
        Fault::Miscounted { items, announced, found } => {
            let announced = *announced as u64;
            let announced = match items {
                Items::Letters => count!(lang, announced, "{count} letter", "{count} letters"),
                Items::Words => count!(lang, announced, "{count} word", "{count} words"),
                Items::Leaves => count!(lang, announced, "{count} leaf", "{count} leaves"),
            };
            let found = lang.number(*found as u64);
            say!(lang, "The count is wrong: the file announces {announced}, and holds {found}.")
        }
        Fault::NotText => say!(
            lang,
            "This file is not plain text. Save it as CSV or as text, or paste what it holds."
        ),
        Fault::Unclosed => say!(lang, "A comma or a closing bracket is missing."),
        Fault::GameOver => say!(lang, "The game is already over."),
        Fault::Illegal => say!(lang, "The rules do not allow that move here."),
        Fault::NotSearchable => say!(lang, "This game has no tree of moves to search or count."),
        Fault::Stopped => say!(lang, "The search was stopped."),
        Fault::Chance => {
            say!(lang, "This tree has chance nodes, which only expectimax can search.")
        }
        Fault::Probabilities { node, sum } => {
            let (sum, name) = (lang.decimal(sum), quote(node, lang));
            match node.is_empty() {
                true => {
                    say!(lang, "The root’s probabilities add up to {sum}, and must add up to 1.")
                }
                false => say!(
                    lang,
                    "The probabilities of node {name} add up to {sum}, and must add up to 1."
                ),
            }
        }
        Fault::NothingToCut => {
            say!(lang, "Alpha-beta can cut nothing in a tree of this shape. Give it more branches.")
        }

        Fault::AmountNotAllowed(amount) => say!(lang, "These rules do not let you take {amount}."),
        Fault::HeapTooSmall(size) => {
            say!(lang, "That heap has only {size} left.")
        }
        Fault::TakesLastMatch => say!(lang, "The last match loses, so leave at least one."),
        Fault::OneNotAllowed => say!(lang, "When the last match loses, taking 1 must be allowed."),

        Fault::NotARace { most } => {
            say!(lang, "Counting up needs a single heap, of {most} at most.")
        }
        Fault::SeveralWords(text) => {
            let text = quote(text, lang);
            say!(
                lang,
                "{text} is several words. Keep one, join them with hyphens, or give each its own \
                 line."
            )
        }
        Fault::NotOnOffer(letter) => {
            say!(lang, "{letter} is not one of the first two letters of the pile.")
        }

        Fault::UnequalArmies => say!(lang, "Every player needs the same number of pieces."),
        Fault::NoSuchHole(name) => {
            let name = quote(name, lang);
            say!(lang, "The board has no hole {name}.")
        }
        Fault::NoPieceAt(hole) => say!(lang, "The player to move has no piece on {hole}."),
        Fault::LockedInGoal => say!(lang, "In this game, a marble in its goal must stay in it."),
        Fault::OutOfReach(hole) => {
            say!(lang, "No step or chain of jumps takes that piece to {hole}.")
        }

        Fault::CodeLength { found, pegs } => {
            let pegs = count!(lang, (*pegs).into(), "{count} peg", "{count} pegs");
            say!(lang, "A code needs {pegs}, and this one has {found}.")
        }
        Fault::NotAColour { found, colours } => {
            let found = quote(&found.to_string(), lang);
            let range = match colours {
                10 => say!(lang, "1 to 9, then 0"),
                _ => say!(lang, "1 to {colours}"),
            };
            say!(lang, "{found} is not a colour: they go from {range}.")
        }
        Fault::RepeatedColour(colour) => {
            say!(lang, "Colour {colour} is there twice, and this game has no repeats.")
        }
        Fault::TooFewColours { pegs } => {
            say!(lang, "Without repeats, {pegs} pegs need at least {pegs} colours.")
        }
        Fault::ImpossibleAnswer { black, white, pegs } if black.saturating_add(*white) > *pegs => {
            say!(lang, "No code earns that: black and white together make {pegs} at most.")
        }
        Fault::ImpossibleAnswer { .. } => say!(
            lang,
            "No code earns that: with all the others in place, the last peg has nowhere else to \
             go."
        ),
        Fault::DamagedCode => {
            say!(lang, "The hidden code is damaged, or does not fit these rules.")
        }
        Fault::UnearnedAnswer(guess) => {
            say!(lang, "Whatever the secret, the colours of {guess} cannot earn these pegs.")
        }
        Fault::NoCodeFits { doubtful_rows } if doubtful_rows.is_empty() => {
            say!(lang, "No code fits all these answers: at least two of them are wrong.")
        }
        Fault::NoCodeFits { doubtful_rows } => {
            let rows = lang.any_of(&doubtful_rows.iter().map(usize::to_string).collect::<Vec<_>>());
            say!(
                lang,
                "No code fits all these answers. Changing row {rows} alone would resolve it."
            )
        }
        Fault::ManyCodesFit => {
            say!(lang, "These rows leave more than one code.")
        }
        Fault::MakerToPlay => {
            say!(lang, "The code maker must first set the code, or give the pegs as in 1122:1b0w.")
        }
        Fault::BreakerToPlay => {
            say!(lang, "Pegs are written only after a guess, and only where no secret is fixed.")
        }
    }
}

fn instead_of(found: &str, wanted: &str, lang: Lang) -> String {
    if found.is_empty() {
        return say!(lang, "It needs {wanted}, and has nothing.");
    }
    let found = quote(found, lang);
    say!(lang, "It needs {wanted}, not {found}.")
}

fn past(limit: Limit, lang: Lang) -> String {
    let most = lang.number(limit.most() as u64);
    let size = match limit {
        Limit::Bytes => {
            let most = limit.most() / 1024;
            say!(lang, "{most} KiB for a link or a file")
        }
        Limit::SearchPlies => {
            say!(lang, "{most} plies for a search")
        }
        Limit::Heaps => say!(lang, "{most} heaps"),
        Limit::Letters => {
            say!(lang, "{most} letters, all different")
        }
        Limit::Words => say!(lang, "{most} words"),
        Limit::Pieces => say!(lang, "{most} pieces a player"),
        Limit::TreeLevels => say!(lang, "{most} levels"),
        Limit::TreeLeaves => say!(lang, "{most} leaves"),
        Limit::MovesShown => {
            say!(lang, "{most} moves from one position, for a search that is shown")
        }
        Limit::CodesShown => say!(lang, "{most} codes, for a search that is shown"),
        Limit::MachineMoves => say!(lang, "{most} positions or moves for a learning machine"),
        Limit::GraphPositions => say!(lang, "{most} positions for a graph"),
        Limit::GraphMoves => say!(lang, "{most} moves for a graph"),
        Limit::PositionsDrawn => say!(lang, "{most} positions for a graph that is drawn"),
        Limit::MovesListed => say!(lang, "{most} moves from one position, for a program"),
        Limit::ProgramLength => say!(lang, "{most} characters for a program"),
        Limit::NameLength => say!(lang, "{most} characters for a name"),
        Limit::Digits => say!(lang, "{most} digits a leaf, once all have as many decimals"),
    };
    say!(lang, "The limit is {size}.")
}

/// A user's text, cut short and kept on one line.
pub fn quote(text: &str, lang: Lang) -> String {
    let visible = |character: char| if character.is_control() { ' ' } else { character };
    let mut short: String = text.chars().take(LONGEST_QUOTE).map(visible).collect();
    if text.chars().nth(LONGEST_QUOTE).is_some() {
        short.push('…');
    }
    say!(lang, "“{short}”")
}
