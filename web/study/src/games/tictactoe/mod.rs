//! Tic-tac-toe in the Search tab.

use plyground_engine::Strategy;
use plyground_engine::tictactoe::TicTacToe;
use plyground_model::position_after;
use plyground_play::Preset;
use plyground_play::games::tictactoe::board;
use plyground_words::say;
use yew::html;

use crate::search_info::SearchInfo;

pub static SEARCH_INFO: SearchInfo = SearchInfo {
    search: Strategy::Minimax,

    meaning: |_, lang| {
        say!(lang, "+1: X (MAX) wins. −1: O (MIN) wins. 0: a draw. ≈0: not known yet.")
    },
    example: Some(|lang| Preset::new(say!(lang, "Try 3 empty squares"), "moves=1,2,3,5,8,4")),
    tile: Some(|record, path| {
        let position = position_after(record.as_game::<TicTacToe>()?, path)?;
        Some(html! { <g transform="scale(0.165)">{board::grid(&position)}</g> })
    }),
    longest_game: |record| Some(9 - record.cursor()),
    ..SearchInfo::USUAL
};
