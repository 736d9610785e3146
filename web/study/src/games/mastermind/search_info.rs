//! Breaker against maker, in the tree that every game shares.

use plyground_engine::mastermind::{Answer, Duel};
use plyground_play::Preset;
use plyground_play::games::mastermind::words::short_answer;
use plyground_words::say;

use crate::search_info::SearchInfo;

pub static SEARCH_INFO: SearchInfo = SearchInfo {
    plus_sign: false,
    meaning: |_, lang| {
        let tried = Duel::GUESSES;
        say!(
            lang,
            "A value is the number of guesses that the game takes. The breaker (MIN) tries its \
             {tried} best guesses; the maker (MAX) picks the pegs. In brackets, the codes left."
        )
    },
    move_name: |notation, lang| match notation.strip_prefix(':').map(Answer::parse) {
        Some(Ok(answer)) => short_answer(answer, lang),
        _ => notation.to_owned(),
    },
    example: Some(|lang| {
        let query = "seats=minimax,human&moves=1122:1b0w,1344:0b1w,3526:1b2w";
        Preset::new(say!(lang, "See a small example"), query)
    }),
    ..SearchInfo::USUAL
};
