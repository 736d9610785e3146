//! The Machine tab, put together.

use plyground_ui::kept::use_kept;
use std::rc::Rc;

use plyground_engine::nim::{Machine, Nim, Opponent};
use plyground_engine::{Link, Record, Rules};
use plyground_model::Action;
use plyground_model::games::nim::{Learner, MachineView, Memory, NimView, Starter};
use plyground_model::view::Part;
use plyground_play::Shell;
use plyground_ui::{Button, cards, setting};
use plyground_words::{explain, say};
use yew::prelude::*;

use super::class_game::ClassGame;
use super::standing::standing;
use super::training::Training;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub record: Rc<Record<Nim>>,
    pub view: MachineView,
    pub is_training: bool,
}

#[function_component]
pub fn MachineTab(Props { shell, record, view, is_training }: &Props) -> Html {
    // How often it has forgotten, which stops any training; and what it last forgot.
    let forgotten = use_kept("forgotten", || (0_u32, None::<Memory>));
    let learner = match Learner::read(record, view) {
        Ok(learner) => Rc::new(learner),
        Err(error) => {
            let heading = say!(shell.lang, "Too many cups");
            let refusal = html! {
                <>
                    <h2>{heading}</h2>
                    <p role="alert">{explain(&error, shell.lang)}</p>
                    {eight_matches(shell, "link")}
                </>
            };
            return cards::columns(cards::placeholder(refusal), Html::default());
        }
    };
    let settings = settings(shell, &learner, &view.memory, !is_training, &forgotten);
    let cards = html! { <>{settings}{how_it_learns(shell, &learner)}</> };
    let titles = [
        (Part::Play, say!(shell.lang, "Play against it")),
        (Part::Train, say!(shell.lang, "Train it")),
    ];
    let open = if *is_training { Part::Train } else { Part::Play };
    let parts =
        cards::parts(&titles, open, shell.setter(|view, part| view.part = Some(part)), shell.lang);
    let (shell, opponent) = (shell.clone(), view.opponent.unwrap_or(Opponent::Perfect));
    html! {
        <>
            {parts}
            if *is_training {
                <Training key={forgotten.0} {shell} {learner} {opponent}>{cards}</Training>
            } else {
                <ClassGame {shell} {learner} moves={view.moves.clone()}>{cards}</ClassGame>
            }
        </>
    }
}

fn settings(
    shell: &Shell,
    learner: &Learner,
    memory: &Memory,
    with_standing: bool,
    forgotten: &UseStateHandle<(u32, Option<Memory>)>,
) -> Html {
    let lang = shell.lang;
    let starters = [
        (Starter::Machine, say!(lang, "the machine")),
        (Starter::Opponent, say!(lang, "its opponent")),
    ];
    let starter = if learner.starts() { Starter::Machine } else { Starter::Opponent };
    let set_starter = shell.own_setter(|NimView { machine, .. }, starter| {
        (machine.starter, machine.moves) = (Some(starter), Vec::new());
    });
    let (label, next, kept) = match forgotten.1.clone().filter(|_| learner.history.games == 0) {
        Some(forgotten) => (say!(lang, "Undo"), forgotten, None),
        None => (say!(lang, "Forget it all"), Memory::default(), Some(learner.memory())),
    };
    let (remember, is_enabled) = (
        forgotten.setter(),
        kept.is_none() || learner.history.games > 0 || learner.damage.is_some(),
    );
    let times = forgotten.0 + 1;
    let is_forgetting = kept.is_some();
    let set_memory = shell.own_setter(move |NimView { machine, .. }, memory| {
        machine.memory = memory;
        if is_forgetting {
            machine.moves.clear();
        }
    });
    let forget = set_memory.reform(move |()| {
        remember.set((times, kept.clone()));
        next.clone()
    });
    let warning = (!learner.can_win)
        .then(|| say!(lang, "From this side, nothing can beat a perfect player."));
    let (heading, line) = standing(learner, lang);
    let content = html! {
        <>
            {with_standing.then(|| html! { <p><b>{heading}{". "}</b>{line}</p> })}
            {learner.damage.as_ref().map(|error| html! { <p class="error" role="alert">{explain(error, lang)}</p> })}
            {learner.other_game(memory).map(|link| other_cups(shell, link))}
            <div class="pairs">
                {setting("starts", say!(lang, "Who starts"), starter, starters, set_starter)}
                {Button::new(label).enabled(is_enabled).on_press(forget)}
            </div>
            {warning.map(cards::note)}
        </>
    };
    cards::card("", say!(lang, "The machine"), content)
}

fn other_cups(shell: &Shell, link: Link) -> Html {
    let warning = say!(
        shell.lang,
        "It was trained on other rules. Playing or training here starts another machine. \
         One that you trained stays in My work."
    );
    let back = Button::new(say!(shell.lang, "Back to those rules")).class("link snug");
    html! { <><p class="error">{warning}</p>{back.on_press(shell.send(Action::Start(link)))}</> }
}

fn how_it_learns(shell: &Shell, learner: &Learner) -> Html {
    let (lang, most) = (shell.lang, Machine::MOST_TOKENS);
    let rule = say!(
        lang,
        "Each position has a cup, with a stack of tokens for each move. The machine plays the \
         token that it draws. After a win it adds one of each that it drew, up to {most}; after a \
         loss it throws them away. An empty cup is filled afresh."
    );
    let smaller = (learner.start.position().total() > 8).then(|| eight_matches(shell, "link snug"));
    let class = if smaller.is_some() { "" } else { "not-projected" };
    cards::card(class, say!(lang, "How it learns"), html! { <>{cards::note(rule)}{smaller}</> })
}

fn eight_matches(shell: &Shell, class: &'static str) -> Html {
    let mut link = Link::new(Nim::NAME);
    link.set("heaps", 8);
    let label = say!(shell.lang, "Try 8 matches: it learns sooner");
    Button::new(label).class(class).on_press(shell.send(Action::Start(link)))
}
