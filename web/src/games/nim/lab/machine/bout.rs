//! The class plays against the machine.

use gloo::timers::callback::Timeout;
use plyground_engine::nim::Nim;
use plyground_engine::{Fault, Outcome, Record, Rules};
use plyground_words::{Lang, reason, say};
use yew::prelude::*;

use super::pupil::{Pupil, SEAT};
use super::{Props, Shelf, cups};
use crate::games::nim::words;
use crate::games::{Intent, Presented};
use crate::state::{Action, Step};
use crate::study::{self, pad::use_pad};
use crate::ui::Button;

/// Long enough to see which cup it draws from.
const DRAW_MILLIS: u32 = 1_000;

#[function_component]
pub(super) fn Bout(Props { ui, pupil, children }: &Props) -> Html {
    let mut game = pupil.start.clone();
    ui.state
        .view
        .get("bout")
        .unwrap_or_default()
        .split_terminator(',')
        .try_for_each(|it| game.push(it))
        .ok();
    let draft = use_state(|| (String::new(), None::<Fault>));

    let (dispatch, before, learner, set_draft) =
        (ui.dispatch.clone(), game.clone(), pupil.clone(), draft.setter());
    let play = Callback::from(move |played: String| {
        let (mut game, mut pupil) = (before.clone(), Pupil::clone(&learner));
        let refusal = game.push(&played).err();
        if refusal.is_none() {
            pupil.learn(&game);
            let mut keys = game.outcome().map_or(Vec::new(), |_| pupil.keys());
            keys.push(("bout", game.link().get("moves").unwrap_or_default().to_owned()));
            dispatch.emit(Action::Set(keys));
        }
        set_draft.set((String::new(), refusal));
    });

    let drawn = pupil.machine.draw(game.position(), pupil.seed()).filter(|_| game.turn() == SEAT);
    let reply = play.clone();
    use_effect_with(
        (drawn.map(|it| game.rules().print_move(it)), game.link(), pupil.clone()),
        move |(drawn, ..)| {
            let timer =
                drawn.clone().map(|drawn| Timeout::new(DRAW_MILLIS, move || reply.emit(drawn)));
            || drop(timer)
        },
    );

    let is_yours = game.outcome().is_none() && game.turn() != SEAT;
    let (shown, state) = (game.clone(), draft.clone());
    let oninput =
        Callback::from(move |input| match shown.react(&state.0, &input).filter(|_| is_yours) {
            Some(Intent::Step(Step::Play(played))) => play.emit(played),
            Some(Intent::Step(Step::Draft(draft))) => state.set((draft, None)),
            Some(Intent::Step(Step::Refuse(fault))) => state.set((String::new(), Some(fault))),
            _ => {}
        });
    let board = use_pad(
        ui,
        std::rc::Rc::new(game.clone()),
        is_yours.then_some(&draft.0),
        oninput,
        |scene| game.board(scene),
    );

    let (mood, heading, line) = status(&game, &draft.0, ui.lang);
    let (mood, line) =
        draft.1.as_ref().map_or((mood, line), |fault| ("refused", reason(fault, ui.lang)));
    let again = game
        .outcome()
        .map(|_| Button::new(say!(ui.lang, "Play again")).on_press(ui.set(&[("bout", "")])));
    study::columns(
        html! { <>{board}<Shelf lang={ui.lang}>{cups::view(&pupil.machine, game.rules(), Some(&game), ui.lang)}</Shelf></> },
        html! { <>{study::headline(mood, heading, line, again)}{children.clone()}</> },
    )
}

fn status(game: &Record<Nim>, draft: &str, lang: Lang) -> (&'static str, String, String) {
    let nim = game.rules();
    match game.outcome() {
        Some(Outcome::Win(SEAT)) => (
            "over",
            say!(lang, "The machine wins"),
            say!(lang, "Each token that it drew goes back with a twin."),
        ),
        Some(_) => (
            "over",
            say!(lang, "You win!"),
            say!(lang, "The machine throws away the tokens that it drew."),
        ),
        None if game.turn() == SEAT => {
            let cup = cups::label(nim, game.position());
            let line = say!(lang, "It draws a token from cup {cup}.");
            ("", say!(lang, "The machine’s move"), line)
        }
        None => {
            let news = game.last_move().map(|(_, played)| {
                words::narration(nim, played, &say!(lang, "The machine"), lang) + " "
            });
            (
                "",
                say!(lang, "Your move"),
                news.unwrap_or_default() + &words::prompt(game, draft, lang),
            )
        }
    }
}
