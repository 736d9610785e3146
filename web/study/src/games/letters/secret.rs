//! Playing with the secret shown: how each pick ends under perfect play.

use std::rc::Rc;

use plyground_engine::Record;
use plyground_engine::letters::{Letters, Solution};
use plyground_jobs::Foresee;
use plyground_model::PlayState;
use plyground_play::games::letters::words;
use plyground_play::screen::{HelpCard, Play};
use plyground_play::{Shell, players};
use plyground_ui::worker::{Run, use_job};
use plyground_ui::{seat_class, trouble};
use plyground_words::{Lang, say};
use yew::prelude::*;

use crate::help::help_card;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub play: PlayState,
    pub record: Rc<Record<Letters>>,
}

#[function_component]
pub fn Secret(Props { shell, play, record }: &Props) -> Html {
    let run = use_job(Some(Foresee { link: record.link().to_string() }));
    let content = match &run {
        Run::Done(solutions) if solutions.is_empty() => {
            html! { <p>{say!(shell.lang, "The game is over.")}</p> }
        }
        Run::Done(solutions) => explanation(record, solutions, shell.lang),
        Run::Failed(why) => trouble::view(why, shell.lang),
        _ => html! { <p class="late">{say!(shell.lang, "Searching…")}</p> },
    };
    let title = say!(shell.lang, "The final score, if both play perfectly");
    let card = help_card(shell, NodeRef::default(), html! { <><h3>{title}</h3>{content}</> });
    let solutions = if let Run::Done(solutions) = run { solutions } else { Vec::new() };
    let help = HelpCard { facts: Rc::new(solutions), card: (move |_| card.clone()).into() };
    html! { <Play shell={shell.clone()} play={play.clone()} {help}/> }
}

fn explanation(record: &Record<Letters>, solutions: &[Solution], lang: Lang) -> Html {
    let (mover, names) = (record.turn(), players::names(record, lang));
    let leads = || solutions.iter().map(|solution| solution.lead(mover));
    let pick = |solution: &Solution| {
        let side = |seat: usize| {
            let taken = solution.moves.iter().skip(usize::from(seat != mover)).step_by(2);
            html! {
                <div class={seat_class(seat)}>
                    <dt>{&names[seat]}</dt>
                    <dd class="letters-to-come">{taken.collect::<String>()}</dd>
                    <dd><b>{words::points(solution.scores[seat], lang)}</b></dd>
                </div>
            }
        };
        let is_best = Some(solution.lead(mover)) == leads().max();
        html! {
            <section class={classes!("pick", is_best.then_some("best"))}>
                <h4>{words::take(solution.moves[0], lang)}{is_best.then_some(" ✓")}</h4>
                <dl>{side(mover)}{side(1 - mover)}</dl>
            </section>
        }
    };
    let note = match leads().max().zip(leads().min()).map(|(most, least)| most - least) {
        _ if solutions.len() < 2 => {
            say!(lang, "There is no choice left.")
        }
        Some(gap @ 1..) => {
            let gap = words::points(gap as u32, lang);
            say!(lang, "The other pick would cost {gap}.")
        }
        _ => {
            say!(lang, "Both picks end with the same lead.")
        }
    };
    let key = say!(lang, "Beside each name, the letters still to be taken.");
    html! { <>{for solutions.iter().map(pick)}<p>{note}{" "}{key}</p></> }
}
