//! The Machine tab: cups of tokens that learn to play.

mod bout;
mod cups;
mod history;
mod pupil;
mod training;

use std::rc::Rc;

use plyground_engine::nim::{Machine, Nim};
use plyground_engine::{Link, Rules};
use plyground_words::{Lang, count, explain, say};
use yew::prelude::*;

use crate::state::Action;
use crate::study;
use crate::ui::{Button, Ui, keep_in_view, options, setting};
use pupil::{Keys, Pupil, SEAT};

pub use history::History;

/// Each part's name in a link, with its title.
fn titled_parts(lang: Lang) -> [(&'static str, String); 2] {
    [("play", say!(lang, "Play against it")), ("train", say!(lang, "Train it"))]
}

#[derive(Properties, PartialEq)]
struct Props {
    ui: Ui,
    pupil: Rc<Pupil>,
    /// The cards that both parts have.
    children: Html,
}

#[function_component]
pub(super) fn MachineTab(super::Props { ui, record }: &super::Props) -> Html {
    // How often it has forgotten, which stops any training; and what it last forgot.
    let forgotten = use_state(|| (0_u32, None::<Keys>));
    let pupil = match Pupil::read(record, &ui.state.view) {
        Ok(pupil) => Rc::new(pupil),
        Err(error) => {
            let heading = say!(ui.lang, "Too many cups");
            let refusal = html! { <div class="card placeholder"><h2>{heading}</h2><p role="alert">{explain(&error, ui.lang)}</p>{eight_matches(ui)}</div> };
            return study::columns(refusal, Html::default());
        }
    };
    let is_training = ui.state.view.get("part") == Some("train");
    let cards =
        html! { <>{settings(ui, &pupil, !is_training, &forgotten)}{how_it_learns(ui, &pupil)}</> };
    let (parts, ui) = (
        study::parts(
            ui,
            &titled_parts(ui.lang),
            if is_training { "train" } else { "play" },
            ui.setter("part", &[]),
        ),
        ui.clone(),
    );
    html! {
        <>
            {parts}
            if is_training {
                <training::Training key={forgotten.0} {ui} {pupil}>{cards}</training::Training>
            } else {
                <bout::Bout {ui} {pupil}>{cards}</bout::Bout>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct ShelfProps {
    lang: Lang,
    children: Html,
}

#[function_component]
fn Shelf(ShelfProps { lang, children }: &ShelfProps) -> Html {
    let node = use_node_ref();
    let shelf = node.clone();
    use_effect(move || keep_in_view(&shelf, "[aria-current]"));
    let key = say!(lang, "Under a stack, its move; above, its tokens.");
    html! {
        <section class="card field-of-view shelf" ref={node} tabindex="0" aria-label={say!(lang, "The cups")}>
            {children.clone()}
            <p class="note">{key}</p>
        </section>
    }
}

/// How the machine is doing, as a heading and a line.
fn standing(pupil: &Pupil, lang: Lang) -> (String, String) {
    let games = |count: u32| count!(lang, count.into(), "{count} game", "{count} games");
    let (played, (lately, wins)) = (games(pupil.history.games), pupil.history.lately());
    if pupil.machine.is_unbeatable(SEAT) {
        let line = say!(lang, "After {played}, it wins whatever it draws and whatever you play.");
        (say!(lang, "It plays perfectly"), line)
    } else if lately == 0 {
        (say!(lang, "It knows nothing yet"), say!(lang, "Every move is as likely as any other."))
    } else {
        let line = say!(lang, "Recent wins: {wins} out of {lately}.");
        (say!(lang, "After {played}"), line)
    }
}

fn settings(
    ui: &Ui,
    pupil: &Pupil,
    with_standing: bool,
    forgotten: &UseStateHandle<(u32, Option<Keys>)>,
) -> Html {
    let lang = ui.lang;
    let starters =
        options([("machine", say!(lang, "the machine")), ("opponent", say!(lang, "its opponent"))]);
    let starter = if pupil.starts() { "machine" } else { "opponent" };
    let blank: Keys = ["trained", "cups", "wins", "bout"].map(|key| (key, String::new())).into();
    let (label, keys, kept) = match forgotten.1.clone().filter(|_| pupil.history.games == 0) {
        Some(keys) => (say!(lang, "Undo"), keys, None),
        None => (say!(lang, "Forget it all"), blank, Some(pupil.keys())),
    };
    let (remember, is_enabled) =
        (forgotten.setter(), kept.is_none() || pupil.history.games > 0 || pupil.damage.is_some());
    let times = forgotten.0 + 1;
    let forget = ui.dispatch.reform(move |()| {
        remember.set((times, kept.clone()));
        Action::Set(keys.clone())
    });
    let (heading, line) = standing(pupil, lang);
    let content = html! {
        <>
            {with_standing.then(|| html! { <p><b>{heading}{". "}</b>{line}</p> })}
            {pupil.damage.as_ref().map(|error| html! { <p class="error" role="alert">{explain(error, lang)}</p> })}
            {pupil.other_game(&ui.state.view).map(|link| other_cups(ui, link))}
            <div class="pairs">
                {setting("starts", say!(lang, "Who starts"), starter.to_owned(), starters, ui.setter("starts", &["bout"]))}
                {Button::new(label).enabled(is_enabled).on_press(forget)}
            </div>
            {(!pupil.can_win).then(|| html! { <p class="note">{say!(lang, "From this side, nothing can beat a perfect player.")}</p> })}
        </>
    };
    study::card("", say!(lang, "The machine"), content)
}

fn other_cups(ui: &Ui, link: Link) -> Html {
    let warning = say!(
        ui.lang,
        "It was trained on other rules. Playing or training here empties those cups: share the \
         link first to keep them."
    );
    let back = Button::new(say!(ui.lang, "Back to those rules")).class("link");
    html! { <><p class="error">{warning}</p>{back.on_press(ui.send(Action::Start(link)))}</> }
}

fn how_it_learns(ui: &Ui, pupil: &Pupil) -> Html {
    let (lang, most) = (ui.lang, Machine::MOST_TOKENS);
    let rule = say!(
        lang,
        "Each position has a cup, with a stack of tokens for each move. The machine plays the \
         token that it draws. After a win it adds one of each that it drew, up to {most}; after a \
         loss it throws them away. An empty cup is filled afresh."
    );
    let smaller = (pupil.start.position().total() > 8).then(|| eight_matches(ui));
    study::card("", say!(lang, "How it learns"), html! { <><p class="note">{rule}</p>{smaller}</> })
}

fn eight_matches(ui: &Ui) -> Html {
    let mut link = Link::new(Nim::NAME);
    link.set("heaps", 8);
    let label = say!(ui.lang, "Try 8 matches: it learns sooner");
    Button::new(label).class("link").on_press(ui.send(Action::Start(link)))
}
