//! The listing of the search on screen, and its lines that a step runs.

use plyground_engine::Strategy;
use plyground_engine::search::Options;
use plyground_jobs::trace::{Kind, Step, StepKind};
use plyground_words::say;
use yew::prelude::*;

use crate::listing::{BESIDE, Does, Program, Setup, minimax, program};
use crate::moment::Moment;

fn lit(moment: &Moment) -> &'static [Does] {
    let Step { node, kind } = moment.timeline.steps[moment.at];
    match (kind, moment.node(node).kind) {
        (StepKind::Enter, _) => &[Does::Begin],
        (StepKind::Read, Kind::Result) => &[Does::Result],
        (StepKind::Read, Kind::Estimate) => &[Does::Estimate],
        (StepKind::Read, Kind::Reused(_)) => &[Does::LookUp],
        (StepKind::Pass, _) => &[Does::Compare, Does::Narrow],
        (StepKind::AskCut, _) => &[Does::Test],
        (StepKind::Cut, _) => &[Does::Test, Does::Break],
        _ if moment.node(node).is_chance => &[Does::Weigh],
        _ => &[Does::Return],
    }
}

fn view_of(program: Program, name: String, moment: &Moment, class: &'static str) -> Html {
    program.view(name, Some(moment.node(moment.current()).side), lit(moment), class)
}

pub fn view(moment: &Moment, search: Strategy) -> Html {
    view_of(
        program(&moment.timeline, search),
        say!(moment.lang, "The search in Python"),
        moment,
        BESIDE,
    )
}

/// Alpha-beta and negamax, at the same step.
pub fn side_by_side(moment: &Moment) -> Html {
    let (timeline, lang) = (&moment.timeline, moment.lang);
    let alpha_beta = Options::ALPHA_BETA.following(timeline.options.conventions());
    let alpha_beta = minimax::program(Setup::new(&timeline.trace, alpha_beta));
    let negamax = program(timeline, Strategy::Negamax);
    html! {
        <div class="subject two-listings">
            {view_of(alpha_beta, say!(lang, "Alpha-beta in Python"), moment, "")}
            {view_of(negamax, say!(lang, "Negamax in Python"), moment, "")}
        </div>
    }
}
