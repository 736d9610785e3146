//! Each exercise's statement and hints.

use plyground_coding::ladder;
use plyground_model::view::{CodeView, Exercise};
use plyground_ui::kept::use_kept;
use plyground_ui::{Button, Icon, cards};
use plyground_words::{Lang, count, say};
use yew::prelude::*;

use crate::label::Label;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub exercise: Exercise,
    pub is_unaided: bool,
    /// Puts the start back in the editor, if anything else is there.
    pub onrestart: Option<Callback<()>>,
}

/// Hints come one at a time, and the solution after the last.
#[function_component]
pub fn Statement(&Props { lang, exercise, is_unaided, ref onrestart }: &Props) -> Html {
    let (asked, hints) = (use_kept("hints", || 0), hints(exercise, lang));
    let (shown, set) = (*asked, asked.setter());
    let more = (shown <= hints.len() && !is_unaided).then(|| {
        let label = if shown < hints.len() {
            say!(lang, "A hint")
        } else {
            say!(lang, "Show the solution")
        };
        Button::new(label).icon(Icon::Hint).on_press((move |()| set.set(shown + 1)).into())
    });
    let solution = (shown > hints.len())
        .then(|| html! { <pre class="quoted-code">{ladder::solution(exercise)}</pre> });
    let hints = hints.into_iter().take(shown).map(|hint| cards::note(with_code(&hint)));
    let restart = onrestart.clone().map(|it| Button::new(say!(lang, "Start again")).on_press(it));
    let content = html! {
        <>
            <p>{with_code(&statement(exercise, lang))}</p>
            {for hints}
            {solution}
            <div class="presets filled">{more}{restart}</div>
        </>
    };
    cards::card("statement", title(exercise, lang), content)
}

/// What stands between backquotes is code.
pub fn with_code(text: &str) -> Html {
    let part = |(place, part): (usize, &str)| {
        if place % 2 == 1 {
            html! { <code>{part}</code> }
        } else {
            part.into()
        }
    };
    text.split('`').enumerate().map(part).collect()
}

/// For My work.
pub fn label(view: &CodeView, game: String, lang: Lang) -> Label {
    let lines = view.program.as_ref().map_or(0, |it| it.text().lines().count()) as u64;
    let lines = count!(lang, lines, "{count} line", "{count} lines");
    Label {
        name: view.exercise.map_or_else(|| say!(lang, "A player for {game}"), |it| title(it, lang)),
        detail: if view.has_passed { say!(lang, "{lines}, passed") } else { lines },
    }
}

pub fn title(exercise: Exercise, lang: Lang) -> String {
    match exercise {
        Exercise::Random => say!(lang, "A random player"),
        Exercise::Nim => say!(lang, "Nim’s rule"),
        Exercise::Minimax => say!(lang, "Minimax"),
        Exercise::Memo => say!(lang, "Memoisation"),
        Exercise::AlphaBeta => say!(lang, "Alpha-beta"),
        Exercise::Checkers => say!(lang, "A depth limit and an evaluation"),
        Exercise::Letters => say!(lang, "The largest lead in Letters"),
        Exercise::Expectimax => say!(lang, "Expectimax"),
        Exercise::Mastermind => say!(lang, "A code breaker"),
    }
}

pub fn statement(exercise: Exercise, lang: Lang) -> String {
    match exercise {
        Exercise::Random => say!(
            lang,
            "Make `choose` return one of the legal moves, at random. It must work in any game."
        ),
        Exercise::Nim => say!(
            lang,
            "A move takes 1, 2 or 3 matches, and whoever is left with the last one loses. Make `choose` return \
             how many to take, so that it wins whenever it can. It needs no search."
        ),
        Exercise::Minimax => say!(
            lang,
            "Make `minimax` return what a position is worth to MAX, when both players play their best. It is \
             checked on trees and on Nim."
        ),
        Exercise::Memo => say!(
            lang,
            "With 40 matches, minimax would make billions of calls on about 80 positions. Write it again, and \
             keep each value in `memo`, so that no position is searched twice."
        ),
        Exercise::AlphaBeta => say!(
            lang,
            "Make `alpha_beta` find the same value as minimax, and skip the moves that cannot matter. MAX is \
             already sure of `alpha`, and MIN of `beta`."
        ),
        Exercise::Checkers => say!(
            lang,
            "This game is too large to search to its end. Make `evaluate` return the result of a finished \
             game, or else MIN’s rows to go minus MAX’s. Then make `search` look `depth` plies ahead."
        ),
        Exercise::Letters => say!(
            lang,
            "Here a win is not enough: each player wants the largest lead. Make `final_lead` return the first \
             player’s lead after best play, and `choose` the letter that gets it."
        ),
        Exercise::Expectimax => say!(
            lang,
            "At some nodes, chance chooses. Make `expectimax` return what a tree is worth to MAX on average."
        ),
        Exercise::Mastermind => say!(
            lang,
            "Write three functions. `all_solutions` lists every code, as tuples. `filter_solutions` keeps \
             those that would give these pegs to `candidate`. `best_move` picks the solution whose worst case \
             leaves the fewest."
        ),
    }
}

fn hints(exercise: Exercise, lang: Lang) -> [String; 2] {
    match exercise {
        Exercise::Random => [
            say!(lang, "Write `print(position.moves)` in the function, and press Run."),
            say!(lang, "`random.choice` picks an item of a list. Return what it gives."),
        ],
        Exercise::Nim => [
            say!(
                lang,
                "Whoever has to move with 1 match loses. So does whoever has 5. Which number is next?"
            ),
            say!(
                lang,
                "`(matches - 1) % 4` is how many there are too many. If that is 0, any legal move will do."
            ),
        ],
        Exercise::Minimax => [
            say!(lang, "If `position.over`, the answer is `position.value`."),
            say!(
                lang,
                "Otherwise call `minimax(position.play(move))` for each move. Keep the greatest if \
                 `position.chooser` is \"max\", and else the least."
            ),
        ],
        Exercise::Memo => [
            say!(
                lang,
                "Before searching, look whether the position is in `memo`. Before returning, put its value there."
            ),
            say!(
                lang,
                "A position can be a key. The number of matches alone cannot: its value depends on who is to move."
            ),
        ],
        Exercise::AlphaBeta => [
            say!(
                lang,
                "Start from minimax, with a loop. After each move, MAX raises `alpha` to its best value, and \
                 MIN lowers `beta`."
            ),
            say!(
                lang,
                "Pass the new `alpha` and `beta` to the next call, and leave the loop once `alpha >= beta`."
            ),
        ],
        Exercise::Checkers => [
            say!(
                lang,
                "MAX has `sum(position.rows[0])` rows to go, and MIN `sum(position.rows[1])`. A finished game \
                 is worth `position.value`."
            ),
            say!(
                lang,
                "`search` is minimax with `depth - 1` in each call. It returns `evaluate(position)` at depth \
                 0, or when the game is over."
            ),
        ],
        Exercise::Letters => [
            say!(
                lang,
                "When the pile is empty, the lead is `position.scores[0] - position.scores[1]`."
            ),
            say!(
                lang,
                "Seat 1 wants the greatest lead and seat 2 the least, in both functions. The line with \
                 `lru_cache` is a ready-made memo."
            ),
        ],
        Exercise::Expectimax => [
            say!(
                lang,
                "Start from minimax, and add a third case, where `position.chooser` is \"chance\"."
            ),
            say!(
                lang,
                "There, multiply each child’s value by its probability, and add them up. \
                 `zip(position.probabilities, position.moves)` pairs them."
            ),
        ],
        Exercise::Mastermind => [
            say!(
                lang,
                "A code is a code one peg shorter, followed by a colour. A code stays possible if `score(code, \
                 candidate) == pegs`."
            ),
            say!(
                lang,
                "For each guess, count how many solutions give each answer, with `Counter`. Its worst case is \
                 the greatest count."
            ),
        ],
    }
}
