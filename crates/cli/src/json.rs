//! Answers as JSON. Moves are plain ASCII and values are numbers, so nothing needs escaping.

use std::fmt::Display;

use plyground_jobs::Chosen;
use plyground_jobs::mastermind::Summary;

pub fn best(Chosen { played, value, nodes, exact, .. }: Chosen) -> String {
    let (played, value, caveat) = (text(played), value.as_deref().unwrap_or("null"), caveat(exact));
    format!(r#"{{"move": {played}, "value": {value}, "nodes": {nodes}{caveat}}}"#)
}

pub fn stats(summary: &Summary) -> String {
    let Summary { distribution, guesses, .. } = summary;
    let (total, max, opening) = (summary.total(), distribution.len(), text(summary.opening));
    let [mean, margin] = [guesses.value(), guesses.margin()]
        .map(|figure| figure.map_or("null".to_owned(), |figure| format!("{figure:.3}")));
    let sample = match summary.is_sample() {
        true => format!(r#", "games": {}, "mean": {mean}, "margin": {margin}"#, summary.games()),
        false => String::new(),
    };
    let caveat = caveat(summary.exact && !summary.is_sample());
    format!(
        r#"{{"total": {total}, "max": {max}, "distribution": {distribution:?}, "opening": {opening}{sample}{caveat}}}"#
    )
}

fn text(text: Option<impl Display>) -> String {
    text.map_or("null".to_owned(), |text| format!("\"{text}\""))
}

fn caveat(is_exact: bool) -> &'static str {
    if is_exact { "" } else { r#", "exact": false"# }
}
