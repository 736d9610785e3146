//! What a program may ask about the rules, and the answers as JSON. docs/programs.md gives both.

use plyground_engine::mastermind::{Answer, Mastermind};
use plyground_engine::search::Chooser;
use plyground_engine::{Error, Fact, Link, Outcome, Rules};
use plyground_jobs::{Described, Guide, Turn};
use plyground_words::{Lang, explain};
use serde::Deserialize;
use serde_json::{Number, Value, json};

#[derive(Deserialize)]
struct Question {
    link: Option<String>,
    #[serde(default)]
    after: Vec<String>,
    guess: Option<String>,
    #[serde(default)]
    secrets: String,
}

/// It keeps the last link open, since a search asks about one link many times.
#[derive(Default)]
pub struct Referee(Option<(String, Guide)>);

impl Referee {
    /// A line is a link, or a question in JSON.
    pub fn answer(&mut self, line: &str) -> Value {
        self.try_answer(line).unwrap_or_else(|message| json!({ "error": message }))
    }

    pub fn try_answer(&mut self, line: &str) -> Result<Value, String> {
        let answer = match line.trim_start().starts_with('{') {
            false => self.describe(line, &[]).map(|it| with_links(&it)),
            true => match serde_json::from_str(line).map_err(|error| error.to_string())? {
                Question { link: Some(link), after, .. } => {
                    self.describe(&link, &after).map(|it| position(&it))
                }
                Question { guess: Some(guess), secrets, .. } => pegs(&guess, &secrets),
                _ => return Err("A question needs a link or a guess.".to_owned()),
            },
        };
        answer.map_err(|error| explain(&error, Lang::En))
    }

    fn describe(&mut self, link: &str, after: &[String]) -> Result<Described, Error> {
        let open = match self.0.take().filter(|(last, _)| last == link) {
            Some(open) => open,
            None => (link.to_owned(), Guide::open(link)?),
        };
        self.0.insert(open).1.describe(after)
    }
}

/// What a program is sent when it is to move.
pub fn turn(link: &Link, Turn { seat, position, moves }: &Turn) -> Value {
    json!({ "link": link.to_string(), "seat": seat + 1, "position": fields(position), "moves": moves })
}

fn position(Described { turn, outcome, chooser, value, key, .. }: &Described) -> Value {
    json!({
        "seat": turn.seat + 1,
        "position": fields(&turn.position),
        "moves": turn.moves,
        "chooser": match chooser {
            Chooser::Max => "max",
            Chooser::Min => "min",
            Chooser::Chance => "chance",
        },
        "over": outcome.is_some(),
        "winner": if let Some(Outcome::Win(seat)) = outcome { Some(seat + 1) } else { None },
        "value": value.and_then(|value| value.to_string().parse::<Number>().ok()),
        "key": format!("{key:016x}"),
    })
}

fn with_links(described: &Described) -> Value {
    let (mut answer, link) = (position(described), &*described.start);
    let child = |played: &String| {
        let mut child = link.clone();
        child.set_texts("moves", link.texts("moves").iter().chain([played]));
        child.to_string()
    };
    answer["link"] = link.to_string().into();
    // A guess leads to no one position, since its pegs depend on the secret.
    let moves = described.turn.moves.as_ref().filter(|_| described.value.is_some());
    answer["children"] = moves.map(|moves| Vec::from_iter(moves.iter().map(child))).into();
    answer
}

fn pegs(guess: &str, secrets: &str) -> Result<Value, Error> {
    let mut link = Link::new(Mastermind::NAME);
    link.set("pegs", guess.chars().count());
    link.set("colours", 10);
    let shape = Mastermind::read(&link)?.shape();
    let guess = shape.parse_code(guess)?;
    let answers = secrets.split(',').map(|secret| Ok(Answer::of(shape.parse_code(secret)?, guess)));
    let answers = answers.collect::<Result<Vec<_>, Error>>()?;
    let (black, white): (Vec<u8>, Vec<u8>) = answers.iter().map(|it| (it.black, it.white)).unzip();
    Ok(json!({ "black": black, "white": white }))
}

fn fields(fields: &[(&str, Fact)]) -> Value {
    fields.iter().map(|(name, value)| (*name, fact(value))).collect()
}

fn fact(value: &Fact) -> Value {
    match value {
        Fact::Flag(flag) => (*flag).into(),
        Fact::Number(number) => (*number).into(),
        Fact::Text(text) => text.as_str().into(),
        Fact::List(items) => items.iter().map(fact).collect(),
        Fact::Fields(named) => fields(named),
    }
}
