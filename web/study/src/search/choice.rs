//! The list that leads from one search to another.

use plyground_engine::Strategy;
use plyground_engine::search::Options;
use plyground_model::Printed;
use plyground_model::view::Tab;
use plyground_play::Shell;
use plyground_play::players::strategy_name;
use plyground_ui::{Select, options};
use plyground_words::say;
use yew::prelude::*;

use crate::subject::Subject;

/// `None` is the graph. What comes after alpha-beta stands apart, at the end.
pub fn list(shell: &Shell, subject: &Subject, current: Option<Strategy>) -> Html {
    let (lang, searches) = (shell.lang, subject.searches());
    let named = |is_beyond| {
        let searches = searches.iter().filter(move |it| Strategy::BEYOND.contains(it) == is_beyond);
        searches.map(move |&it| (it.print(), strategy_name(it, lang)))
    };
    let graph =
        subject.info().has_a_graph().then(|| (Tab::Graph.print(), say!(lang, "attractors")));
    let (usual, beyond) = (Vec::from_iter(named(false)), Vec::from_iter(named(true).chain(graph)));
    let offered = searches.clone();
    let onchange = shell.setter(move |view, name: String| {
        let Ok(search) = Strategy::parse(&name, &offered) else { return view.open(Tab::Graph) };
        view.tab = Some(Tab::Search);
        (view.search.search, view.search.step, view.search.pane) = (Some(search), None, None);
        // The textbook searches keep their depth, to be compared. Each of the others has its own.
        if Options::of(search).and(current.and_then(Options::of)).is_none() {
            view.search.depth = None;
        }
    });
    let (value, title) =
        (current.map_or(Tab::Graph.print(), |it| it.print()), say!(lang, "Beyond alpha-beta"));
    html! {
        <div class="setting">
            <label for="search">{say!(lang, "Search")}</label>
            <Select id="search" {value} {onchange}>
                {options(&usual)}
                if !beyond.is_empty() {
                    <optgroup label={title}>{options(&beyond)}</optgroup>
                }
            </Select>
        </div>
    }
}
