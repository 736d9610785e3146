//! The screen, put together.

use std::rc::Rc;

use plyground_engine::search::Sampling;
use plyground_engine::{Decimal, Strategy};
use plyground_jobs::Sample;
use plyground_model::view::{Exploration, Pane, Phase, SearchView};
use plyground_play::Shell;
use plyground_ui::diagram::Canvas;
use plyground_ui::figures::Plot;
use plyground_ui::kept::use_kept;
use plyground_ui::stepper::{Steps, use_stepper};
use plyground_ui::worker::{Run, use_job};
use plyground_ui::{cards, setting, transport};
use plyground_words::say;
use yew::prelude::*;

use super::drawing::Drawing;
use super::frame::{Frame, Iterations};
use super::overview::Overview;
use super::{chart, scores, sentence};
use crate::listing::{BESIDE, Does, beyond};
use crate::search::{choice, inspector};
use crate::subject::Subject;

const PLAYOUTS: [u32; 7] = [10, 30, 100, 300, 1_000, 5_000, 20_000];
/// In thousandths.
const CONSTANTS: [u32; 7] = [0, 250, 500, 1_000, 2_000, 5_000, 10_000];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub subject: Subject,
    pub view: SearchView,
}

#[function_component]
pub fn MonteCarlo(Props { shell, subject, view }: &Props) -> Html {
    let (lang, sampling) = (shell.lang, view.sampling());
    let run = use_job(Some(Sample { link: subject.link().to_string(), sampling }));
    let steps = Iterations(sampling.iterations() as usize);
    let onstep = shell.setter(move |view, at| {
        let (number, phase) = steps.split(at);
        view.search.iteration = (phase != Phase::Choose).then_some(number as u32 + 1);
        view.search.phase = Some(phase);
    });
    let has_come = matches!(run, Run::Done(_));
    let stepper =
        use_stepper(has_come.then(|| Rc::new(steps) as Rc<dyn Steps>), steps.step_of(view), onstep);
    // A node, and the step at which it was picked. The next step lets it go.
    let picked = use_kept("picked node", || None::<(usize, usize)>);

    let (main, side) = match &run {
        Run::Done(samples) => {
            let frame = Frame::new(samples.clone(), sampling, stepper.at, subject.clone(), lang);
            let is_there = |node| frame.nodes().any(|it| it == node);
            let selected = picked
                .filter(|&(node, at)| at == stepper.at && is_there(node))
                .map(|(node, _)| node);
            let (set_picked, at) = (picked.setter(), stepper.at);
            let onpick = Callback::from(move |node| {
                set_picked.set((selected != Some(node)).then_some((node, at)))
            });
            let main = match view.pane {
                Some(Pane::Chart) => html! { <Plot chart={chart::of(&frame)} {lang}/> },
                Some(Pane::Whole) => html! { <Overview frame={frame.clone()}/> },
                _ => tree(Drawing::new(frame.clone()), selected, onpick),
            };
            (main, side(shell, &frame, selected))
        }
        _ => (cards::waiting(&run, Html::default(), lang), Html::default()),
    };
    let legend = match view.pane {
        Some(Pane::Whole) => {
            say!(lang, "The more playouts a move has had, the wider and the deeper it grows.")
        }
        Some(Pane::Chart) => say!(lang, "The most visited move is the one that is played."),
        _ => say!(
            lang,
            "On each node: the wins of the player who chose it, over its playouts. A draw is half a win."
        ),
    };
    let work = html! {
        <>
            {choices(shell, subject, view)}
            {main}
            <p class="legend-line not-in-lesson not-projected"><span>{legend}</span></p>
            {transport::view(&stepper, lang)}
        </>
    };
    cards::columns(work, side)
}

fn tree(drawing: Drawing, selected: Option<usize>, onpick: Callback<usize>) -> Html {
    let (lang, layout) = (drawing.frame.lang, Rc::new(drawing.layout()));
    let focus = drawing.place_of(selected.unwrap_or(drawing.frame.current()));
    let (drawing, pick) = (Rc::new(drawing), onpick.clone());
    let told = drawing.clone();
    let describe = Callback::from(move |place: usize| {
        let node = told.shown[place];
        let onclick = pick.reform(move |_| node);
        html! { <button type="button" class="move" {onclick}>{sentence::node(&told.frame, node)}</button> }
    });
    let draw = Callback::from(move |lens| drawing.draw(&lens, selected));
    let onpick = onpick.reform(|name: String| name.parse().unwrap_or(0));
    html! { <Canvas {lang} name={say!(lang, "The search tree")} {layout} {draw} {describe} {focus}  {onpick}/> }
}

fn side(shell: &Shell, frame: &Frame, selected: Option<usize>) -> Html {
    let (lang, (heading, line)) = (frame.lang, sentence::of(frame));
    let counts = [
        (
            say!(lang, "Playouts"),
            frame.scores[0].visits.into(),
            Some(frame.samples.iterations.len() as u64),
        ),
        (say!(lang, "Nodes"), frame.nodes().count() as u64, None),
    ];
    let position = frame.position(selected.unwrap_or(frame.current()));
    let lit = match frame.phase {
        Phase::Select => Does::Select,
        Phase::Expand => Does::Expand,
        Phase::Simulate => Does::Simulate,
        Phase::Backpropagate => Does::Backpropagate,
        Phase::Choose => Does::Return,
    };
    let cut_short = frame.samples.iterations.iter().find(|it| it.is_cut_short).map(|it| it.plies);
    html! {
        <>
            {cards::headline("", heading, line, None)}
            {inspector::card(shell, &position, &[], false, &counts)}
            {scores::card(frame, selected.unwrap_or(0))}
            if !shell.display.projector {
                {beyond::mcts(frame.sampling, cut_short).view(say!(lang, "The search in Python"), None, &[lit], BESIDE)}
            }
        </>
    }
}

fn choices(shell: &Shell, subject: &Subject, view: &SearchView) -> Html {
    let (lang, Sampling { exploration, .. }, playouts) =
        (shell.lang, view.sampling(), view.sampling().iterations());
    let counts = PLAYOUTS.into_iter().chain((!PLAYOUTS.contains(&playouts)).then_some(playouts));
    let counts = counts.map(|count| (count, lang.number(count.into())));
    let set_playouts = shell.setter(|view, count| view.search.playouts = Some(count));

    let constants = CONSTANTS.into_iter().chain(exploration.filter(|it| !CONSTANTS.contains(it)));
    let constants = constants
        .map(|it| (Some(Exploration(it)), lang.decimal(&Decimal::new(it.into(), 3).to_string())));
    let constants = [(None, "√2".to_owned())].into_iter().chain(constants);
    let set_constant = shell.setter(|view, constant| view.search.exploration = constant);

    let panes = [
        (None, say!(lang, "top nodes")),
        (Some(Pane::Whole), say!(lang, "all nodes")),
        (Some(Pane::Chart), say!(lang, "the chart")),
    ];
    let (pane, set_pane) = (
        view.pane.filter(|&it| it != Pane::Listings),
        shell.setter(|view, pane| view.search.pane = pane),
    );
    html! {
        <div class="settings not-in-lesson">
            {choice::list(shell, subject, Some(Strategy::Mcts))}
            {setting("playouts", say!(lang, "Playouts"), playouts, counts, set_playouts)}
            {setting("c", say!(lang, "Constant c"), view.exploration, constants, set_constant)}
            {setting("pane", say!(lang, "Show"), pane, panes, set_pane)}
        </div>
    }
}
