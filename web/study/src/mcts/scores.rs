//! The moves of one node, with what UCT makes of each; and that node's board.

use plyground_ui::figures::{self, Figure};
use plyground_words::say;
use yew::prelude::*;

use super::frame::Frame;
use crate::search::phrases::spell;

const MOST_ROWS: usize = 9;

pub fn card(frame: &Frame, node: usize) -> Html {
    let lang = frame.lang;
    let is_on_the_way =
        |child: usize| frame.samples.ancestry(frame.current()).any(|it| it == child);
    let mut children = Vec::from_iter(frame.children(node));
    children.sort_by_key(|&child| (!is_on_the_way(child), frame.scores[child].rank()));
    let more = children.split_off(children.len().min(MOST_ROWS)).len();
    children.sort_unstable();
    let row = |child: usize| {
        let name =
            format!("{}{}", frame.played(child), if is_on_the_way(child) { " ◀" } else { "" });
        let counts = [
            Figure::Words(name),
            Figure::Words(frame.wins(child)),
            Figure::count(frame.scores[child].visits.into(), lang),
        ];
        let terms = frame.terms(child).map_or([(); 3].map(|()| Figure::none()), |it| {
            it.map(|term| Figure::fixed(term, 2, lang))
        });
        counts.into_iter().chain(terms).collect()
    };
    let headings = [
        say!(lang, "Move"),
        say!(lang, "Wins"),
        say!(lang, "Visits"),
        say!(lang, "Rate"),
        say!(lang, "Bonus"),
        say!(lang, "Score"),
    ];
    let caption = match spell(frame.samples.path(node)).as_str() {
        "" => say!(lang, "The root’s moves"),
        way => say!(lang, "The moves after {way}"),
    };
    let sheet =
        [Figure::headings(headings)].into_iter().chain(children.into_iter().map(row)).collect();
    let rule = say!(lang, "Score = wins ÷ visits + c × √(ln(parent’s visits) ÷ visits)");
    html! {
        <section class="card uct-scores takes-the-rest not-in-lesson">
            {figures::table(&sheet, caption)}
            if more > 0 {
                <p class="note">{say!(lang, "and {more} more")}</p>
            }
            <p class="note not-projected">{rule}</p>
        </section>
    }
}
