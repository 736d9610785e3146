//! The Compare tab: the searches side by side, and the strategies against each other.

mod arena;
mod plan;
mod screen;
mod tables;

use yew::prelude::*;

use crate::games::Table;
use crate::ui::Ui;

const PARTS: [(&str, &str, &str); 2] =
    [("", "Searches", "Recherches"), ("arena", "Arena", "Arène")];

pub fn view(ui: &Ui, table: &dyn Table) -> Html {
    let arena = html! { <arena::Arena ui={ui.clone()}/> };
    let parts = |open| super::parts(ui, &PARTS, open, ui.setter("part", &[]));
    match ui.state.view.get("part") {
        _ if plan::textbook_searches(table).is_empty() => arena,
        Some("arena") => html! { <>{parts("arena")}{arena}</> },
        _ => html! { <>{parts("")}<screen::Compare ui={ui.clone()}/></> },
    }
}
