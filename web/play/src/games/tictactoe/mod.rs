//! Tic-tac-toe on the page.

pub mod board;

use plyground_engine::tictactoe::{Position, TicTacToe};
use plyground_engine::{Game, Outcome, Record, Rules};
use plyground_words::{Lang, say};
use yew::Html;

use crate::listing::Listing;
use crate::presented::Presented;
use crate::scene::{Prompt, Scene};
use crate::surface::Surface;
use board::MARKS;

pub static LISTING: Listing = Listing {
    name: TicTacToe::NAME,
    route: TicTacToe::NAME,
    title: |lang| say!(lang, "Tic-tac-toe"),
    tagline: |lang| say!(lang, "Three in a line"),
    picture: || board::picture(&after(&[4, 0])),
    presets: |_| Vec::new(),
    fields: |_| Vec::new(),
    surface: Surface::Slate,
    contest: None,
};

fn after(squares: &[usize]) -> Position {
    squares.iter().fold(TicTacToe.start(), |position, &square| TicTacToe.play(&position, square))
}

impl Presented for Record<TicTacToe> {
    fn listing(&self) -> &'static Listing {
        &LISTING
    }

    fn board(&self, scene: &Scene) -> Html {
        board::view(self.position(), scene)
    }

    fn how_to_play(&self, lang: Lang) -> Vec<(Html, String)> {
        let turns = say!(lang, "X and O take turns to mark an empty square. X starts.");
        let end =
            say!(lang, "Three marks in a row, a column or a diagonal win. A full grid is a draw.");
        vec![
            (board::picture(&after(&[4, 0])), turns),
            (board::picture(&after(&[4, 0, 2, 1, 6])), end),
        ]
    }

    fn goal(&self, lang: Lang) -> String {
        say!(lang, "Get three of your marks in a line.")
    }

    fn prompt(&self, scene: &Scene) -> Prompt {
        say!(scene.lang, "Mark an empty square.").into()
    }

    fn advice(&self, played: &str, lang: Lang) -> String {
        say!(lang, "Hint: mark square {played}.")
    }

    fn narration(&self, player: &str, lang: Lang) -> Option<String> {
        let played = self.rules().print_move(self.last_move()?.1);
        Some(say!(lang, "{player} marked square {played}."))
    }

    fn ending(&self, lang: Lang) -> String {
        let Some(Outcome::Win(seat)) = self.outcome() else {
            return say!(lang, "The grid is full, and nobody has a line.");
        };
        let mark = MARKS[seat];
        say!(lang, "{mark} has three in a line.")
    }

    fn side_name(&self, seat: usize, _lang: Lang) -> String {
        MARKS[seat].to_owned()
    }
}
