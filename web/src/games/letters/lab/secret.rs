//! Playing with the secret shown: how each pick ends under perfect play.

use std::rc::Rc;

use plyground_engine::Record;
use plyground_engine::letters::{Letters, Solution};
use plyground_jobs::Foresee;
use plyground_words::{Lang, say};
use yew::prelude::*;

use super::Props;
use crate::games::letters::words;
use crate::games::seat_class;
use crate::play::{Help, Play, players, trouble};
use crate::study;
use crate::worker::{Run, use_job};

#[function_component]
pub(super) fn Secret(Props { ui, record }: &Props) -> Html {
    let run = use_job(Some(Foresee { link: record.link().to_string() }));
    let content = match &run {
        Run::Done(solutions) if solutions.is_empty() => {
            html! { <p>{say!(ui.lang, "The game is over.")}</p> }
        }
        Run::Done(solutions) => explanation(record, solutions, ui.lang),
        Run::Failed(why) => trouble::view(ui, why),
        _ => html! { <p class="late">{say!(ui.lang, "Searching…")}</p> },
    };
    let title = say!(ui.lang, "The final score, if both play perfectly");
    let card = study::help_card(ui, NodeRef::default(), html! { <><h3>{title}</h3>{content}</> });
    let solutions = if let Run::Done(solutions) = run { solutions } else { Vec::new() };
    html! { <Play ui={ui.clone()} help={Help { facts: Rc::new(solutions), card: (move |_| card.clone()).into() }}/> }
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
