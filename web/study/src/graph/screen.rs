//! The two attractors, round by round.

use std::rc::Rc;

use plyground_engine::search::Side;
use plyground_jobs::SolvedGraph;
use plyground_model::Action;
use plyground_model::view::{Stage, Tab};
use plyground_play::Shell;
use plyground_ui::diagram::glyph::side_name;
use plyground_ui::kept::use_kept;
use plyground_ui::stepper::use_numbered_stepper;
use plyground_ui::worker::{Run, use_job};
use plyground_ui::{Button, cards, transport};
use plyground_words::{Lang, count, say};
use yew::prelude::*;

use super::drawing::Drawing;
use super::{reason, shared};
use crate::listing::{BESIDE, Does, beyond};
use crate::search::choice;
use crate::search::phrases::Said;
use crate::subject::Subject;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub subject: Subject,
    pub stage: Option<Stage>,
}

#[function_component]
pub fn Attractors(Props { shell, subject, stage }: &Props) -> Html {
    let (lang, run) = (shell.lang, use_job(Some(shared::job(subject))));
    let solved = if let Run::Done(solved) = &run { Some(solved.clone()) } else { None };
    let stages = Rc::new(solved.as_deref().map(stages).unwrap_or_default());
    let at = stages.iter().position(|it| it == stage).unwrap_or(0);
    let listed = stages.clone();
    let onnumber =
        shell.setter(move |view, number: u32| view.graph.stage = listed[number as usize - 1]);
    let stepper =
        use_numbered_stepper(solved.as_ref().map(|_| stages.len()), Some(at as u32 + 1), onnumber);
    // A position, and the step at which it was picked. The next step lets it go.
    let picked = use_kept("picked position", || None::<(usize, usize)>);

    let (main, side) = match solved {
        Some(solved) => {
            let is_current =
                |&(vertex, when): &(usize, usize)| when == at && vertex < solved.joins.len();
            let (selected, set_picked) =
                (picked.filter(is_current).map(|(vertex, _)| vertex), picked.setter());
            let onpick = Callback::from(move |it| {
                set_picked.set((selected != Some(it)).then_some((it, at)))
            });
            let view = StageView { solved, stage: stages[at], selected, subject, lang };
            (view.drawing(onpick), view.cards())
        }
        None => (shared::waiting(shell, subject, &run), Html::default()),
    };
    let practise =
        Button::new(say!(lang, "Practise")).on_press(shell.send(Action::Open(Tab::Practise)));
    let work = html! {
        <>
            <div class="settings not-in-lesson">
                {choice::list(shell, subject, None)}
                <div class="presets">{practise}</div>
            </div>
            {main}
            {shared::legend(subject, lang)}
            {transport::view(&stepper, lang)}
        </>
    };
    cards::columns(work, side)
}

fn stages(solved: &SolvedGraph) -> Vec<Option<Stage>> {
    let rounds =
        |side| (0..solved.rounds(side).max(1)).map(move |round| Some(Stage::Round(side, round)));
    [None]
        .into_iter()
        .chain(rounds(Side::Max))
        .chain(rounds(Side::Min))
        .chain([Some(Stage::Solved)])
        .collect()
}

struct StageView<'a> {
    solved: Rc<SolvedGraph>,
    stage: Option<Stage>,
    selected: Option<usize>,
    subject: &'a Subject,
    lang: Lang,
}

impl StageView<'_> {
    /// MAX's attractor is whole before MIN's begins.
    fn badge(&self, vertex: usize) -> Option<(Side, u32)> {
        self.solved.joins[vertex].filter(|&(winner, round)| match self.stage {
            None => false,
            Some(Stage::Round(side, now)) => (winner as u8, round) <= (side as u8, now),
            Some(Stage::Solved) => true,
        })
    }

    fn joining(&self) -> Vec<usize> {
        let joins_now = |&it: &usize| {
            self.solved.joins[it]
                .is_some_and(|(side, round)| self.stage == Some(Stage::Round(side, round)))
        };
        (0..self.solved.joins.len()).filter(joins_now).collect()
    }

    fn drawing(&self, onpick: Callback<usize>) -> Html {
        let (solved, vertices) = (self.solved.clone(), 0..self.solved.joins.len());
        let lit = self.selected.map_or_else(|| self.joining(), |vertex| vec![vertex]);
        let arrows = match self.stage {
            Some(Stage::Solved) if self.selected.is_none() => vertices
                .clone()
                .filter_map(|from| Some((from, solved.winning_move(from)?.1)))
                .collect(),
            _ => {
                let all_moves = |it: usize| {
                    Vec::from_iter(solved.graph.vertices[it].successors().map(|to| (it, to)))
                };
                let arrows = |&it: &usize| {
                    self.badge(it).map_or_else(|| all_moves(it), |_| reason::arrows(&solved, it))
                };
                lit.iter().flat_map(arrows).collect::<Vec<_>>()
            }
        };
        let badges = Vec::from_iter(vertices.map(|vertex| self.badge(vertex)));
        html! { <Drawing lang={self.lang} subject={self.subject.clone()} {solved} {badges} {lit} {arrows} {onpick}/> }
    }

    fn cards(&self) -> Html {
        let (lang, paths) = (self.lang, self.solved.paths());
        let title =
            |vertex: usize| reason::title(self.subject, &self.solved, vertex, &paths[vertex], lang);
        let (heading, line) =
            self.selected.map_or_else(|| self.sentence(), |it| (title(it), self.about(it)));
        let reasons = self
            .joining()
            .into_iter()
            .map(|it| html! { <li><b>{title(it)}{". "}</b>{self.about(it)}</li> });
        let reasons = Vec::from_iter(reasons);
        let (player, lit) = match self.stage {
            None => (Side::Max, None),
            Some(Stage::Round(side, round)) => {
                (side, Some(if round == 0 { Does::Result } else { Does::Compare }))
            }
            Some(Stage::Solved) => (Side::Max, Some(Does::Return)),
        };
        let reasons = (!reasons.is_empty()).then(|| {
            cards::card(
                "takes-the-rest",
                say!(lang, "Why each one joins"),
                html! { <ul class="joiners">{for reasons}</ul> },
            )
        });
        let class = if reasons.is_some() { "not-in-lesson not-projected" } else { BESIDE };
        let listing = beyond::attractor(player).view(
            say!(lang, "The search in Python"),
            None,
            lit.as_slice(),
            class,
        );
        html! { <>{cards::headline("", heading, line, None)}{reasons.unwrap_or_default()}{listing}</> }
    }

    fn about(&self, vertex: usize) -> String {
        let (lang, is_over) = (self.lang, self.solved.graph.vertices[vertex].moves.is_empty());
        match self.badge(vertex) {
            Some((winner, _)) => reason::why(&self.solved, vertex, winner, lang),
            None if self.stage != Some(Stage::Solved) => {
                say!(lang, "It is in no attractor so far.")
            }
            None if is_over => say!(lang, "The game is over, and it is a draw."),
            None => say!(lang, "It is in neither attractor, so with best play it is a draw."),
        }
    }

    fn sentence(&self) -> Said {
        let (lang, solved) = (self.lang, &self.solved);
        let positions =
            |count: usize| count!(lang, count as u64, "{count} position", "{count} positions");
        let Some(Stage::Round(player, round)) = self.stage else {
            return match self.stage {
                None => (
                    positions(solved.joins.len()),
                    say!(
                        lang,
                        "Each is drawn once, however many ways lead to it. An arrow is a move."
                    ),
                ),
                _ => self.conclusion(),
            };
        };
        let (name, other, joining) = (side_name(player), side_name(player.other()), self.joining());
        let is_theirs = joining.iter().any(|&it| solved.graph.vertices[it].side == player);
        let count = joining.len() as u64;
        let line = match round {
            0 if count == 0 => say!(lang, "No ending is won by {name}, so its attractor is empty."),
            0 => count!(
                lang,
                count,
                "It starts from the {count} ending that {name} has won.",
                "It starts from the {count} endings that {name} has won."
            ),
            _ if is_theirs => count!(
                lang,
                count,
                "{count} position joins: {name} is to move there, and has a move that leads in.",
                "{count} positions join: {name} is to move in each, and has a move that leads in."
            ),
            _ => count!(
                lang,
                count,
                "{count} position joins: {other} is to move there, and every move leads in.",
                "{count} positions join: {other} is to move in each, and every move leads in."
            ),
        };
        (say!(lang, "{name}’s attractor, round {round}"), line)
    }

    fn conclusion(&self) -> Said {
        let (lang, solved) = (self.lang, &self.solved);
        let heading =
            match (solved.joins[0].map(|(winner, _)| side_name(winner)), solved.winning_move(0)) {
                (Some(winner), Some((played, _))) => {
                    say!(lang, "{winner} wins, by playing {played}")
                }
                (Some(winner), None) => say!(lang, "{winner} wins"),
                (None, _) => say!(lang, "Best play gives a draw"),
            };
        let [max, min, drawn] = [Some(Side::Max), Some(Side::Min), None].map(|it| solved.count(it));
        (
            heading,
            say!(
                lang,
                "Won by MAX: {max}. Won by MIN: {min}. Drawn, with no number: {drawn}. The thick arrows are a \
                 winning strategy."
            ),
        )
    }
}
