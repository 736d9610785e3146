//! Saving the tree: blank, as it stands, or solved.

use std::rc::Rc;

use plyground_ui::diagram::Lens;
use plyground_ui::export::{SaveSvg, download};
use plyground_ui::kept::use_kept;
use plyground_ui::{Button, Icon, Identity, cards};
use plyground_words::say;
use yew::prelude::*;

use super::figure::Figure;
use super::{dot, latex};
use crate::moment::Moment;
use crate::search::blank;
use crate::search::drawing::Drawing;
use crate::search::folding::Folding;

#[derive(Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
enum State {
    Blank,
    AtThisStep,
    Solved,
}

pub fn card(moment: &Moment, folding: &Folding, shows_history: bool) -> Html {
    html! { <Exports tree={Identity(Rc::new((moment.clone(), folding.clone())))} {shows_history}/> }
}

#[derive(Properties, PartialEq)]
struct Props {
    tree: Identity<(Moment, Folding)>,
    shows_history: bool,
}

#[function_component]
fn Exports(Props { tree, shows_history }: &Props) -> Html {
    let ((moment, folding), state) = (&**tree, use_kept("export", || State::AtThisStep));
    let (lang, is_blank, shows_history) = (moment.lang, *state == State::Blank, *shows_history);
    let (mut moment, mut folding) = (moment.clone(), folding.clone());
    if *state != State::AtThisStep {
        moment = moment.at(moment.timeline.last());
        folding.set_automatic(false);
    }
    let layout = Rc::new(folding.layout(&moment, shows_history));
    let figure = Rc::new(Figure::of(&moment, &layout, is_blank, shows_history));
    let picture = Callback::from(move |()| {
        let lens = Lens::whole(layout.clone());
        let drawing = match is_blank {
            true => blank::draw_bare(&moment, &lens),
            false => Drawing { moment: &moment, lens: &lens, selected: None, shows_history }.draw(),
        };
        lens.picture(say!(lang, "The search tree"), drawing)
    });
    let save = |label: &str, file, write: fn(&Figure) -> String| {
        let figure = figure.clone();
        let save = move |()| drop(download(file, "text/plain", &write(&figure)));
        Button::new(label.to_owned()).icon(Icon::Save).on_press(save.into())
    };
    let choice = |other, label| {
        let set = state.setter();
        Button::new(label).pressed(*state == other).on_press((move |()| set.set(other)).into())
    };
    let content = html! {
        <>
            <div class="presets filled">
                {choice(State::Blank, say!(lang, "Blank"))}
                {choice(State::AtThisStep, say!(lang, "This step"))}
                {choice(State::Solved, say!(lang, "Solved"))}
            </div>
            <div class="presets filled">
                <SaveSvg label="SVG" class="" file="tree" picture={picture.clone()}/>
                <SaveSvg label="PNG" class="" file="tree" as_pixels=true {picture}/>
                {save("LaTeX", "tree.tex", latex::document)}
                {save("DOT", "tree.dot", dot::graph)}
            </div>
        </>
    };
    cards::card("not-projected", say!(lang, "Save the tree"), content)
}
