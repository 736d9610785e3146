//! One contestant's games, each a link that replays it.

use plyground_coding::{Failure, Game, Results};
use plyground_play::Shell;
use plyground_ui::setting;
use plyground_words::{Lang, count, say};
use yew::prelude::*;

use super::table::name;
use crate::code::failure;

pub fn view(shell: &Shell, results: &Results, chosen: usize, onchoose: Callback<usize>) -> Html {
    let (lang, chosen) = (shell.lang, chosen.min(results.contestants.len().saturating_sub(1)));
    let note =
        say!(lang, "A game opens in a new tab, where Redo plays each move. Red is the first seat.");
    let choices = results.contestants.iter().map(|it| name(it, lang)).enumerate();
    let games = results.games.iter().filter_map(|game| {
        let seat = game.seats.iter().position(|&it| it == Some(chosen))?;
        let forfeits = game.forfeits.iter().map(|it| forfeit(game, it, results, lang));

        let href = shell.href(&format!("{}&at=0", game.link));
        Some(html! { <li><a {href} target="_blank">{result(game, seat, results, lang)}</a>{for forfeits}</li> })
    });
    html! {
        <section class="card panel">
            {setting("games-of", say!(lang, "Replay the games of"), chosen, choices, onchoose)}
            <p class="note">{note}</p>
            <ol class="games">{for games}</ol>
        </section>
    }
}

fn forfeit(game: &Game, (seat, why): &(usize, Failure), results: &Results, lang: Lang) -> Html {
    let loser =
        game.seats[*seat].map(|it| name(&results.contestants[it], lang)).unwrap_or_default();
    let why = failure::sentence(why, lang);
    html! { <span class="note">{" "}{say!(lang, "{loser} forfeits. {why}")}</span> }
}

fn result(game: &Game, seat: usize, results: &Results, lang: Lang) -> String {
    let Some(other) = game.seats[1 - seat].map(|it| name(&results.contestants[it], lang)) else {
        return match game.winner == Some(seat) {
            true => count!(
                lang,
                game.moves.into(),
                "Found in {count} guess",
                "Found in {count} guesses"
            ),
            false => say!(lang, "Not found"),
        };
    };
    let order = if seat == 0 { say!(lang, "first seat") } else { say!(lang, "second seat") };
    match game.winner {
        None if game.forfeits.is_empty() => say!(lang, "Drew with {other} ({order})"),
        Some(winner) if winner == seat => say!(lang, "Beat {other} ({order})"),
        _ => say!(lang, "Lost to {other} ({order})"),
    }
}
