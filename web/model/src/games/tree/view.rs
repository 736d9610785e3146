//! The keys of the Practise tab. docs/links.md gives their meaning.

use plyground_engine::Strategy;

use super::answers::Answers;
use crate::key::{Key, Visitor};
use crate::notation::{one_of, yes_or_no};
use crate::view::{Allowed, Keys, Tab};

/// The searches that can be practised.
pub const EXERCISES: [Strategy; 2] = [Strategy::Minimax, Strategy::AlphaBeta];

const LONGEST_TITLE: usize = 100;

#[derive(Clone, Default, PartialEq)]
pub struct TreeView {
    pub exercise: Option<Strategy>,
    /// Whether α and β are asked for too.
    pub asks_bounds: bool,
    pub answers: Answers,
    /// The worksheets' heading.
    pub title: String,
    /// Whether the first worksheet is the tree itself.
    pub prints_own: bool,
    /// Whether the worksheets make one handout, with several to a page.
    pub is_handout: bool,
}

impl Keys for TreeView {
    fn each_key(&mut self, visitor: &mut Visitor, _allowed: &Allowed) {
        visitor.visit(
            Key::lasting("exercise").setting_up(Tab::Practise),
            &mut self.exercise,
            |it| one_of(it, &EXERCISES),
        );
        visitor.visit(
            Key::lasting("bounds").setting_up(Tab::Practise),
            &mut self.asks_bounds,
            yes_or_no,
        );
        let title = |text: &str| Ok(text.chars().take(LONGEST_TITLE).collect::<String>());
        visitor.visit(Key::lasting("title").keeping_case(), &mut self.title, title);
        visitor.visit(Key::lasting("own"), &mut self.prints_own, yes_or_no);
        visitor.visit(Key::lasting("handout"), &mut self.is_handout, yes_or_no);
        let answers = Key::of_the_game("answers").recording(Tab::Practise);
        visitor.visit(answers, &mut self.answers, |text| Ok(Answers::read(text)));
    }
}
