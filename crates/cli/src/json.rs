//! Answers as JSON. Moves and links are plain ASCII and values are numbers, so nothing needs escaping.

use std::fmt::Display;

use plyground_jobs::mastermind::Summary;
use plyground_jobs::{Chosen, Standings};

pub fn best(Chosen { played, value, nodes, exact, .. }: Chosen) -> String {
    let (played, value, caveat) = (text(played), value.as_deref().unwrap_or("null"), caveat(exact));
    format!(r#"{{"move": {played}, "value": {value}, "nodes": {nodes}{caveat}}}"#)
}

pub fn stats(summary: &Summary) -> String {
    let Summary { distribution, guesses, .. } = summary;
    let (total, max, opening) = (summary.total(), distribution.len(), text(summary.opening));
    let [mean, margin] = [guesses.value(), guesses.margin()].map(figure);
    let sample = match summary.is_sample() {
        true => format!(r#", "games": {}, "mean": {mean}, "margin": {margin}"#, summary.games()),
        false => String::new(),
    };
    let caveat = caveat(summary.exact && !summary.is_sample());
    format!(
        r#"{{"total": {total}, "max": {max}, "distribution": {distribution:?}, "opening": {opening}{sample}{caveat}}}"#
    )
}

pub fn standings(standings: &Standings, with_links: bool) -> String {
    let list = |item: &dyn Fn(usize) -> String| {
        (0..standings.entrants.len()).map(item).collect::<Vec<_>>().join(", ")
    };
    let seats = list(&|entrant| text(Some(standings.entrants[entrant].name())));
    let wins = list(&|entrant| standings.wins(entrant).to_string());
    let scores = list(&|entrant| figure(standings.score(entrant).map(|(share, _)| share)));
    let margins = list(&|entrant| figure(standings.score(entrant).map(|(_, margin)| margin)));
    let (games, draws, length) =
        (standings.games.len(), standings.draws(), figure(standings.length().value()));
    let links: Vec<&String> = standings.games.iter().map(|game| &game.link).collect();
    let links = if with_links { format!(r#", "links": {links:?}"#) } else { String::new() };
    format!(
        r#"{{"games": {games}, "seats": [{seats}], "wins": [{wins}], "draws": {draws}, "mean_length": {length}, "scores": [{scores}], "margins": [{margins}]{links}}}"#
    )
}

fn figure(figure: Option<f64>) -> String {
    figure.map_or("null".to_owned(), |figure| format!("{figure:.3}"))
}

fn text(text: Option<impl Display>) -> String {
    text.map_or("null".to_owned(), |text| format!("\"{text}\""))
}

fn caveat(is_exact: bool) -> &'static str {
    if is_exact { "" } else { r#", "exact": false"# }
}
