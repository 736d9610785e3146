//! The turn line: what has just happened, and what to do next.

use plyground_engine::Outcome;
use plyground_jobs::Chosen;
use plyground_words::{Lang, reason, say};
use yew::prelude::*;

use super::computer::Thought;
use super::{players, trouble};
use crate::games::{Scene, Table};
use crate::state::{Action, Session, Step};
use crate::ui::{Button, Ui};
use crate::worker::Run;

#[derive(Default)]
struct Status {
    heading: String,
    line: String,
    /// The class that styles the card: `thinking`, `refused`, `hint` or `over`.
    mood: &'static str,
    button: Option<Html>,
}

pub fn view(ui: &Ui, session: &Session, scene: &Scene, thought: &Thought) -> Html {
    let table = &*session.table;
    let mut status = match table.mover() {
        None => ending(table, ui.lang),
        Some(seat) if scene.active => persons_turn(ui, session, scene, thought, seat),
        Some(seat) => computers_turn(ui, session, seat),
    };
    if let Run::Failed(why) = thought {
        let heading = ui.pick("The computer cannot go on", "L’ordinateur ne peut pas continuer");
        let button = trouble::retry(ui, why);
        status = Status { heading, line: why.words(ui.lang), mood: "refused", button };
    }
    // The count stays outside the live region, or a screen reader would read every number.
    let count = match thought {
        Run::Working(Some(thinking)) => Some(ui.lang.count(
            thinking.nodes,
            ["position examined", "positions examined"],
            ["position examinée", "positions examinées"],
        )),
        _ => None,
    };
    html! {
        <section class={classes!("card", "status", status.mood)}>
            <div class="words">
                <div role="status">
                    <h2>{status.heading}<span class="dots" aria-hidden="true"><i/><i/><i/></span></h2>
                    <p class={count.is_some().then_some("unseen")}>{status.line}</p>
                </div>
                {count.map(|count| html! { <p class="count">{count}</p> })}
            </div>
            {status.button}
        </section>
    }
}

fn ending(table: &dyn Table, lang: Lang) -> Status {
    let heading = match table.outcome() {
        Some(Outcome::Win(seat)) if players::only_person(table) == Some(seat) => {
            lang.pick("You win!", "Vous avez gagné !")
        }
        Some(Outcome::Win(seat)) => {
            let winner = players::subject(table, seat, lang);
            say!(lang, "{winner} wins", "{winner} a gagné")
        }
        _ => lang.pick("It’s a draw", "Match nul"),
    };
    Status { heading, line: table.ending(lang), mood: "over", button: None }
}

/// The last move in a sentence, unless the reader made it.
fn narration(table: &dyn Table, lang: Lang) -> Option<String> {
    let seat = table.mover_at(table.cursor().checked_sub(1)?)?;
    let is_news = players::only_person(table) != Some(seat);
    is_news.then(|| table.narration(&players::subject(table, seat, lang), lang))?
}

fn persons_turn(
    ui: &Ui,
    session: &Session,
    scene: &Scene,
    thought: &Thought,
    seat: usize,
) -> Status {
    let (table, lang) = (&*session.table, ui.lang);
    let prompt = table.prompt(scene);
    let name = &scene.names[seat];
    let heading = prompt.heading.unwrap_or_else(|| match players::only_person(table) {
        Some(_) => lang.pick("Your move", "À vous de jouer"),
        None => say!(lang, "{name} to play", "À {name} de jouer"),
    });
    let status = |line, mood| Status { heading: heading.clone(), line, mood, button: None };
    match (&session.refusal, thought) {
        (Some(fault), _) => status(reason(fault, lang), "refused"),
        (_, Run::Working(_)) => {
            status(lang.pick("Looking for a hint…", "Recherche d’un indice…"), "thinking")
        }
        (_, Run::Done(chosen @ Chosen { played: Some(played), .. })) => {
            let play = ui.send(Action::Step(Step::Play(played.clone())));
            let button = Some(Button::new(lang.pick("Play it", "Le jouer")).on_press(play));
            let line = format!("{} {}", table.advice(played, lang), caveat(chosen, lang));
            Status { button, ..status(line, "hint") }
        }
        _ => match narration(table, lang).filter(|_| scene.draft.is_empty()) {
            Some(news) => status(format!("{news} {}", prompt.line), ""),
            None => status(prompt.line, ""),
        },
    }
}

/// What a hint owes the reader besides its move.
fn caveat(chosen: &Chosen, lang: Lang) -> String {
    match &chosen.value {
        Some(value) if chosen.exact && value.starts_with('-') => lang.pick(
            "No move wins against perfect play.",
            "Aucun coup ne gagne contre un jeu parfait.",
        ),
        None if !chosen.exact => {
            lang.pick("It was chosen from a sample.", "Choix fait sur un échantillon.")
        }
        _ => String::new(),
    }
}

fn computers_turn(ui: &Ui, session: &Session, seat: usize) -> Status {
    let (table, lang) = (&*session.table, ui.lang);
    let line = narration(table, lang).unwrap_or_default();
    let player = players::subject(table, seat, lang);
    if session.is_in_the_past() {
        let resume = Button::new(lang.pick("Go on from here", "Reprendre ici"));
        let button = Some(resume.on_press(ui.send(Action::Step(Step::Resume))));
        Status { heading: lang.pick("Looking back", "Retour en arrière"), line, mood: "", button }
    } else if ui.state.is_held() || session.computer_job().is_none() {
        Status { heading: lang.pick("Paused", "En pause"), line, ..Status::default() }
    } else {
        let heading = say!(lang, "{player} is thinking", "{player} réfléchit");
        Status { heading, line, mood: "thinking", button: None }
    }
}
