//! All that a program may ask of a position, in one card.

use plyground_engine::Rules;
use plyground_engine::checkers::Checkers;
use plyground_engine::letters::Letters;
use plyground_engine::mastermind::Mastermind;
use plyground_engine::nim::Nim;
use plyground_engine::tree::Tree;
use plyground_ui::export::download_as;
use plyground_ui::{Button, Icon};
use plyground_words::{Lang, say};
use yew::prelude::*;

const MODULE: &str = include_str!("../../../python/plyground.py");

type Entries = Vec<(&'static str, String)>;

pub fn view(game: &str, lang: Lang) -> Html {
    let entries = entries(game, lang)
        .into_iter()
        .map(|(name, meaning)| html! { <><dt><code>{name}</code></dt><dd>{meaning}</dd></> });
    let save = |()| drop(download_as("plyground.py", "text/x-python", MODULE));
    html! {
        <details class="card drawer">
            <summary>{say!(lang, "What a position holds")}</summary>
            <dl class="reference">{for entries}</dl>
            <p class="note">{say!(lang, "With this file beside it, the same program runs on the command line.")}</p>
            {Button::new("plyground.py".to_owned()).icon(Icon::Save).class("link").on_press(save.into())}
        </details>
    }
}

fn entries(game: &str, lang: Lang) -> Entries {
    if game == Mastermind::NAME {
        return vec![
            ("position.pegs", say!(lang, "The length of a code, such as (1, 1, 2, 2).")),
            ("position.colours", say!(lang, "How many colours there are. They count from 1.")),
            ("position.repeats", say!(lang, "Whether a code may use a colour twice.")),
            ("position.rows", say!(lang, "The guesses so far, each as (guess, (black, white)).")),
            ("position.moves", say!(lang, "Every code.")),
            (
                "score(secret, guess)",
                say!(
                    lang,
                    "The pegs (black, white) that a guess would earn. Import it from plyground."
                ),
            ),
        ];
    }
    let shared = [
        ("position.moves", say!(lang, "The list of the legal moves.")),
        (
            "position.play(move)",
            say!(lang, "The new position after a move. The old one stays as it was."),
        ),
        ("position.over", say!(lang, "Whether the game has ended.")),
        (
            "position.value",
            say!(lang, "The result for MAX, the first seat. Before the end, a rough estimate."),
        ),
        ("position.chooser", say!(lang, "Who chooses here: \"max\", \"min\" or \"chance\".")),
        ("position.seat", say!(lang, "The seat to move, from 1.")),
        ("position.winner", say!(lang, "The seat that has won, or None.")),
    ];
    [shared.into(), board(game, lang)].concat()
}

fn board(game: &str, lang: Lang) -> Entries {
    match game {
        Nim::NAME => vec![("position.heaps", say!(lang, "The matches in each heap."))],
        Letters::NAME => vec![
            ("position.pile", say!(lang, "The letters that are left, in order.")),
            ("position.hands", say!(lang, "Each player’s letters.")),
            ("position.scores", say!(lang, "Each player’s points so far.")),
            ("position.words", say!(lang, "The words, each with its word, letters and points.")),
        ],
        Checkers::NAME => vec![
            ("position.armies", say!(lang, "The holes of each player’s marbles.")),
            (
                "position.rows",
                say!(lang, "How many rows each of those is from the tip of its goal."),
            ),
        ],
        Tree::NAME => vec![
            ("position.node", say!(lang, "The node’s number.")),
            ("position.name", say!(lang, "Its name, if it has one.")),
            ("position.probabilities", say!(lang, "At a chance node, one for each move.")),
        ],
        _ => vec![("position.squares", say!(lang, "Nine characters, row by row: X, O or a dot."))],
    }
}
