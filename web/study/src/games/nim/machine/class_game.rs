//! The class plays against the machine.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use plyground_engine::nim::Nim;
use plyground_engine::{Outcome, Record, Rules};
use plyground_model::AnyRecord;
use plyground_model::games::nim::{Learner, Memory, NimDraft, NimView, SEAT};
use plyground_model::view::{Help, OwnView};

use plyground_play::games::nim::words;
use plyground_play::{Shell, Shown};
use plyground_ui::{Button, Identity, cards};
use plyground_words::{Lang, reason, say};
use yew::prelude::*;

use super::cups::{self, CupsCard};
use crate::scratch_board::{Moving, ScratchBoard, use_moving};

/// Long enough to see which cup it draws from.
pub const DRAW_MILLIS: u32 = 1_000;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub learner: Rc<Learner>,
    pub moves: Vec<String>,
    /// The cards that both parts of the tab have.
    pub children: Html,
}

#[function_component]
pub fn ClassGame(Props { shell, learner, moves, children }: &Props) -> Html {
    let (lang, mut game) = (shell.lang, learner.start.clone());
    moves.iter().try_for_each(|played| game.push(played)).ok();

    let keep = shell.setter(|view, (moves, learnt): (_, Option<Memory>)| {
        view.is_finished |= learnt.is_some() && view.help == Some(Help::Forbidden);
        view.own.change(|NimView { machine, .. }| {
            machine.moves = moves;
            if let Some(memory) = learnt {
                machine.memory = memory;
            }
        });
    });
    let (before, untaught) = (game.clone(), learner.clone());
    let play = Callback::from(move |played: String| {
        let (mut game, mut learner) = (before.clone(), Learner::clone(&untaught));
        if game.push(&played).is_ok() {
            learner.learn(&game);
            let moves = (0..game.length()).map(|index| game.notation(index)).collect();
            keep.emit((moves, game.outcome().map(|_| learner.memory())));
        }
    });

    let drawn =
        learner.machine.draw(game.position(), learner.seed()).filter(|_| game.turn() == SEAT);
    let reply = play.clone();
    use_effect_with(
        (drawn.map(|it| game.rules().print_move(it)), game.link(), learner.clone()),
        move |(drawn, ..)| {
            let timer =
                drawn.clone().map(|drawn| Timeout::new(DRAW_MILLIS, move || reply.emit(drawn)));
            || drop(timer)
        },
    );

    let is_yours = game.outcome().is_none() && game.turn() != SEAT;
    let Moving { draft, refusal, oninput } = use_moving(Rc::new(game.clone()), lang, play);
    let oninput = if is_yours { oninput } else { Callback::noop() };
    let (record, own_draft): (Shown, _) =
        (Identity(Rc::new(game.clone())), is_yours.then(|| draft.clone()));
    let board = html! {
        <ScratchBoard {lang} class="subject machine-board" {record} draft={own_draft} view={OwnView::default()}
            {oninput}/>
    };
    let cups = cups::view(&learner.machine, game.rules(), Some(&game), lang);
    let (mood, heading, line) = status(&game, &draft.get(), lang);
    let (mood, line) =
        refusal.as_ref().map_or((mood, line), |fault| ("refused", reason(fault, shell.lang)));
    let again = game.outcome().map(|_| {
        Button::new(say!(shell.lang, "Play again"))
            .on_press(shell.change_own(|view: &mut NimView| view.machine.moves.clear()))
    });
    cards::columns(
        html! { <>{board}<CupsCard {lang}>{cups}</CupsCard></> },
        html! { <>{cards::headline(mood, heading, line, again)}{children.clone()}</> },
    )
}

fn status(game: &Record<Nim>, draft: &NimDraft, lang: Lang) -> (&'static str, String, String) {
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
