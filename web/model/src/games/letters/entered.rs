//! What is typed in the editor, valid or not, and the game that it makes.

use plyground_engine::letters::{Letters, Word, WordList};
use plyground_engine::{Error, Link, Record, Rules};

use crate::notation::Printed;
use crate::work::typed::Typed;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entered {
    pub text: String,
    /// As typed. If it is empty a pile is made from the words; with `None`, unless the text has one.
    pub pile: Option<String>,
    /// The pile that the text held when it was last valid.
    pub listed: Vec<char>,
    /// The column of the words, from 1, if one was chosen.
    pub column: Option<usize>,
}

impl Entered {
    /// A dealt pile would not suit the reader's own words, so it is left out.
    pub fn of(game: &Letters) -> Self {
        let has_translations = game.words().iter().any(|word| word.translation().is_some());
        let row = |word: &Word| {
            format!(
                "{}\t{}\t{}\n",
                word.text(),
                word.points(),
                word.translation().unwrap_or_default()
            )
        };
        let text = match has_translations {
            true => ["Word\tPoints\tTranslation\n".to_owned()]
                .into_iter()
                .chain(game.words().iter().map(row))
                .collect(),
            false => game.to_puzzle().split_inclusive('\n').skip(2).collect(),
        };
        Self {
            text,
            pile: (!game.is_dealt()).then(|| game.pile().iter().collect()),
            ..Self::default()
        }
    }

    /// The same, with another text. A pile that comes with it replaces the one that was typed.
    pub fn with_text(&self, text: String) -> Self {
        let listed = WordList::read(&text).map_or(self.listed.clone(), |list| list.pile);
        let pile = self.pile.clone().filter(|_| listed.is_empty() || listed == self.listed);
        // A column was chosen for the table as it was. It stays while the first line does.
        let column = self.column.filter(|_| text.lines().next() == self.text.lines().next());
        Self { text, pile, listed, column }
    }

    /// The list that its text holds, and the link of its game.
    pub fn read(&self) -> Result<(WordList, Link), Error> {
        let list = WordList::read_column(&self.text, self.column)?;
        let mut link = list.link();
        match self.pile.as_deref().map(str::trim) {
            Some("") => link.remove("pile"),
            Some(pile) => link.set("pile", pile),
            None => {}
        }
        Letters::needs_deal(&Link::parse(&link.to_string())?)?;
        Ok((list, link))
    }

    /// The game that it makes, with the players of another and perhaps its seed.
    pub fn game_after(&self, before: &Record<Letters>, keeps_seed: bool) -> Option<Link> {
        let (_, mut link) = self.read().ok()?;
        link.set("seats", before.seats().to_vec().print());
        if keeps_seed {
            link.set("seed", before.seed());
        }
        Some(link)
    }

    /// As it is kept, beside the game that is on screen.
    pub fn typed(&self, game: &Link) -> Typed {
        Typed {
            text: self.text.clone(),
            pile: self.pile.clone(),
            column: self.column,
            made: self.read().ok().map(|_| name(game)),
        }
    }

    /// One that made no game has no other home, so it comes back whatever the game.
    pub fn restore(typed: &Typed, game: &Link) -> Option<Self> {
        let comes_back =
            typed.made.as_ref().map_or(!typed.text.is_empty(), |made| *made == name(game));
        comes_back.then(|| Self::from(typed))
    }

    pub(crate) fn makes_a_game(typed: &Typed) -> bool {
        Self::from(typed).read().is_ok()
    }
}

impl From<&Typed> for Entered {
    fn from(typed: &Typed) -> Self {
        Self {
            pile: typed.pile.clone(),
            column: typed.column,
            ..Self::default().with_text(typed.text.clone())
        }
    }
}

fn name(game: &Link) -> String {
    ["pile", "words"].map(|key| game.get(key).unwrap_or_default()).join(":")
}

#[test]
fn a_pasted_puzzle_brings_its_pile_and_a_pasted_list_does_not() {
    let entered = Entered { text: "a 1".into(), pile: Some("AB".into()), ..Entered::default() };
    let pile = |entered: &Entered| entered.read().unwrap().1.get("pile").map(String::from);
    assert_eq!(pile(&entered.with_text("ba\nab".into())).as_deref(), Some("AB"));
    let puzzle = entered.with_text("2 1\nX Y\nXY 2".into());
    assert_eq!(pile(&puzzle).as_deref(), Some("XY"));
    let own =
        Entered { pile: Some("YX".into()), ..puzzle.clone() }.with_text("2 1\nX Y\nXY 2\nX".into());
    assert_eq!(pile(&own.with_text("2 2\nX Y\nXY 2\nX".into())).as_deref(), Some("YX"));
    assert_eq!(pile(&Entered { pile: Some(" ".into()), ..puzzle }), None);
}

#[test]
fn only_a_draft_with_a_fault_outlives_its_game() {
    let other = Link::parse("letters?pile=XY").unwrap();
    let kept = |text: &str| {
        let entered = Entered { text: text.into(), ..Entered::default() };
        Entered::restore(&entered.typed(&Link::default()), &other).is_some()
    };
    assert_eq!(["rose 4\nlys 3x", "rose 4", ""].map(kept), [true, false, false]);
}
