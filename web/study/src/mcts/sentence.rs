//! What each phase does, in a sentence with its numbers.

use plyground_engine::search::Side;
use plyground_model::view::Phase;
use plyground_ui::diagram::glyph::side_name;
use plyground_words::{Lang, count, say};

use super::frame::Frame;
use crate::search::phrases::{Said, spell};

pub fn of(frame: &Frame) -> Said {
    let (lang, number) = (frame.lang, frame.lang.number(frame.number as u64 + 1));
    match frame.phase {
        Phase::Select => (say!(lang, "Playout {number}: select"), select(frame)),
        Phase::Expand => (say!(lang, "Playout {number}: expand"), expand(frame)),
        Phase::Simulate => (say!(lang, "Playout {number}: simulate"), simulate(frame)),
        Phase::Backpropagate => (say!(lang, "Playout {number}: count"), backpropagate(frame)),
        Phase::Choose => choose(frame),
    }
}

fn select(frame: &Frame) -> String {
    let (lang, current) = (frame.lang, frame.current());
    let first = frame.samples.ancestry(current).take_while(|&node| node > 0).last();
    let Some((first, terms)) = first.and_then(|node| Some((node, frame.terms(node)?))) else {
        return say!(
            lang,
            "The root has a move that has not been tried, so the search goes no further down."
        );
    };
    let (played, [mean, bonus, score]) = (frame.played(first), terms.map(|it| lang.fixed(it, 2)));
    let way = spell(frame.samples.path(current));
    let start = say!(
        lang,
        "{played} has the best score: a win rate of {mean}, plus a bonus of {bonus}, makes {score}."
    );
    if first == current { start } else { start + &say!(lang, " The best scores lead on by {way}.") }
}

fn expand(frame: &Frame) -> String {
    let played = frame.played(frame.current());
    match frame.iteration().has_expanded {
        true => {
            say!(frame.lang, "The move {played} has not been tried here, so it gets a new node.")
        }
        false => say!(frame.lang, "The game is over here, so there is no node to add."),
    }
}

fn simulate(frame: &Frame) -> String {
    let (lang, iteration) = (frame.lang, frame.iteration());
    let moves = count!(lang, iteration.plies as u64, "{count} random move", "{count} random moves");
    let playout = spell(iteration.playout.iter().map(String::as_str).collect());
    let start = match iteration.plies {
        0 => say!(lang, "No move is left to play."),
        _ if playout.is_empty() => say!(lang, "It plays {moves}."),
        _ => say!(lang, "It plays {moves}: {playout}.").replace("….", "…"),
    };
    let end = match (iteration.is_cut_short, iteration.winner.map(side_name)) {
        (false, Some(winner)) => say!(lang, "{winner} wins."),
        (false, None) => say!(lang, "It is a draw."),
        (true, Some(winner)) => {
            say!(lang, "It stops there. {winner} has gained ground, which counts as a win.")
        }
        (true, None) => {
            say!(lang, "It stops there. Nobody has gained ground, which counts as a draw.")
        }
    };
    format!("{start} {end}")
}

fn backpropagate(frame: &Frame) -> String {
    match frame.iteration().winner.map(side_name) {
        Some(winner) => say!(
            frame.lang,
            "Each node on the way up gains a visit. Those that {winner} chose gain a win too."
        ),
        None => say!(frame.lang, "Each node on the way up gains a visit, and half a win."),
    }
}

fn choose(frame: &Frame) -> Said {
    let (lang, best) = (frame.lang, frame.current());
    let [visits, all] = [best, 0].map(|node| lang.number(frame.scores[node].visits.into()));
    let (played, percent) = (frame.played(best), lang.fixed(100.0 * frame.scores[best].mean(), 0));
    let line = say!(lang, "It had {visits} of the {all} playouts, and won {percent}% of those.");
    (say!(lang, "Most visited: {played}"), line + &exactly(frame, played).unwrap_or_default())
}

/// How the choice stands with the exact answer, where there is one.
fn exactly(frame: &Frame, played: &str) -> Option<String> {
    let (lang, winners, mover) =
        (frame.lang, frame.samples.winners.as_ref()?, frame.samples.nodes[0].side);
    let worth =
        |winner: Option<Side>| winner.map_or(0, |winner| if winner == mover { 1 } else { -1 });
    let best = winners.iter().map(|&(_, winner)| worth(winner)).max()?;
    let right = winners.iter().filter(|&&(_, winner)| worth(winner) == best);
    let right = Vec::from_iter(right.map(|(played, _)| played.as_str()));
    Some(match right.contains(&played) {
        true if best < 0 => say!(lang, " An exact search shows that every move loses."),
        true => say!(lang, " An exact search finds no better move."),
        false => {
            let right = lang.any_of(&right[..right.len().min(4)]);
            say!(lang, " It is wrong: an exact search plays {right}.")
        }
    })
}

/// What a move does for its player, under perfect play.
pub fn fate(winner: Option<Side>, mover: Side, lang: Lang) -> String {
    match winner {
        Some(winner) if winner == mover => say!(lang, "wins"),
        Some(_) => say!(lang, "loses"),
        None => say!(lang, "draws"),
    }
}

/// A node as the tree's text form gives it.
pub fn node(frame: &Frame, node: usize) -> String {
    let (lang, played, wins) = (frame.lang, frame.played(node), frame.wins(node));
    let playouts =
        count!(lang, frame.scores[node].visits.into(), "{count} playout", "{count} playouts");
    if node == 0 { playouts } else { say!(lang, "Move {played}: {wins} won of {playouts}") }
}
