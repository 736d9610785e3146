//! The Compare tab: the searches side by side, and the strategies against each other.

mod arena;
mod plan;
mod screen;
mod tables;

use plyground_words::{Lang, say};
use yew::prelude::*;

use crate::games::Table;
use crate::ui::Ui;

/// Each part's name in a link, with its title.
fn titled_parts(lang: Lang) -> [(&'static str, String); 2] {
    [("", say!(lang, "Searches")), ("arena", say!(lang, "Arena"))]
}

pub fn view(ui: &Ui, table: &dyn Table) -> Html {
    let arena = html! { <arena::Arena ui={ui.clone()}/> };
    let parts = |open| super::parts(ui, &titled_parts(ui.lang), open, ui.setter("part", &[]));
    match ui.state.view.get("part") {
        _ if plan::textbook_searches(table).is_empty() => arena,
        Some("arena") => html! { <>{parts("arena")}{arena}</> },
        _ => html! { <>{parts("")}<screen::Compare ui={ui.clone()}/></> },
    }
}
