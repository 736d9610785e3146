//! A program on screen, with the lines of the current step lit.

use plyground_engine::search::Side;
use plyground_ui::keep_in_view;
use yew::prelude::*;

use super::program::{Does, Program};

impl Program {
    /// `running` is the side whose function is running, where each has one.
    pub fn view(
        self,
        name: String,
        running: Option<Side>,
        lit: &[Does],
        class: &'static str,
    ) -> Html {
        let has_sides = self.0.iter().any(|line| line.side.is_some());
        let lines = self.0.into_iter().map(|line| {
            let is_running = !has_sides || line.side.is_some() && line.side == running;
            let is_lit = is_running && lit.contains(&line.does);
            let ends = is_running && line.text == "    return v";
            let class = classes!(is_running.then_some("running"), ends.then_some("ends"));
            html! { <span {class} aria-current={is_lit.then_some("step")}>{line.text}{"\n"}</span> }
        });
        html! { <Listing {name} {class}>{for lines}</Listing> }
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub name: String,
    pub class: &'static str,
    pub children: Html,
}

/// It scrolls to the function that is running, and within that to the line.
#[function_component]
pub fn Listing(Props { name, class, children }: &Props) -> Html {
    let node = use_node_ref();
    let listing = node.clone();
    use_effect(move || {
        for part in [".running ~ .ends", ".running + .running", "[aria-current]"] {
            keep_in_view(&listing, part);
        }
    });
    let (name, lines, class) = (name.clone(), children.clone(), classes!("card", "code", *class));
    html! { <pre {class} ref={node} tabindex="0" role="region" aria-label={name}>{lines}</pre> }
}

/// The classes of a listing that stands among the cards.
pub const BESIDE: &str = "not-in-lesson not-by-a-wide-subject";
