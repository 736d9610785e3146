//! "See why": what really chose the computer's last move.

use std::rc::Rc;

use plyground_engine::Strategy;
use plyground_engine::computer::Method;
use plyground_jobs::{Choose, Chosen, Depth};
use plyground_model::view::View;
use plyground_play::Shell;
use plyground_play::players::strategy_name;
use plyground_ui::worker::{Run, use_job};
use plyground_ui::{Button, cards};
use plyground_words::{Lang, count, say};
use yew::prelude::*;

use super::phrases::nodes;
use crate::moment::Moment;
use crate::settings;
use crate::subject::Subject;

/// A level's tree is shown as deep as it looked, unless that is deeper than this.
const MOST_PLIES: u32 = 4;
/// However long `best` thought when it played, the reader waits only this long for it again.
const AGAIN_MILLIS: u32 = 1_500;

pub struct Why {
    /// The position that the move was played in.
    pub before: Subject,
    played: String,
    strategy: Strategy,
    pub run: Run<(), Rc<Chosen>>,
}

/// The choice is at hand just after the move. From a link, it is made again.
#[hook]
pub fn use_why(subject: Option<&Subject>, last_choice: Option<Rc<Chosen>>) -> Option<Why> {
    let asked = subject.and_then(|subject| {
        let (strategy, cursor) = (subject.last_computer()?, subject.cursor() - 1);
        Some((strategy, subject.at(cursor), subject.notation(cursor)))
    });
    let unknown = asked.as_ref().filter(|_| last_choice.is_none());
    let again = use_job(unknown.map(|(strategy, before, _)| Choose {
        millis: (*strategy == Strategy::Best).then_some(AGAIN_MILLIS),
        ..Choose::new(&before.link(), *strategy)
    }));
    let (strategy, before, played) = asked?;
    let run = match (last_choice, again) {
        (Some(chosen), _) => Run::Done(chosen),
        (_, Run::Done(chosen)) => Run::Done(chosen.into()),
        (_, Run::Failed(trouble)) => Run::Failed(trouble),
        _ => Run::Working(None),
    };
    Some(Why { before, played, strategy, run })
}

impl Why {
    /// The search nearest to what chose the move.
    pub fn search(&self) -> Option<(Strategy, Depth)> {
        let Run::Done(chosen) = &self.run else { return None };
        Some(match chosen.method {
            Method::Textbook { search, depth } => (search, depth.into()),
            Method::LookAhead { depth: depth @ 1..=MOST_PLIES, .. } => {
                (Strategy::AlphaBeta, Depth::Plies(depth))
            }
            _ if self.before.has_chance() => (Strategy::Expectimax, Depth::Fitting),
            _ => (Strategy::AlphaBeta, Depth::Fitting),
        })
    }

    /// `moment` is given if the tree on screen is the very search that chose the move.
    pub fn view(&self, shell: &Shell, moment: Option<&Moment>) -> Html {
        let (lang, played) = (shell.lang, &self.played);
        let title = say!(lang, "Why it played {played}");
        let Run::Done(chosen) = &self.run else {
            return cards::card("why", title, Html::default());
        };
        let moment = moment.filter(|_| matches!(chosen.method, Method::Textbook { .. }));
        let scores: Vec<(&str, String)> = match moment {
            Some(moment) => {
                let end = Moment { at: moment.timeline.last(), ..moment.clone() };
                let trace = &moment.timeline.trace;
                let tried = trace.children(0).filter(|&child| trace.nodes[child].visit.is_some());
                tried
                    .take(40)
                    .map(|child| {
                        (
                            trace.name(child),
                            if trace.crowd.is_empty() {
                                end.label(child)
                            } else {
                                end.value(end.node(child).value)
                            },
                        )
                    })
                    .collect()
            }
            None => chosen
                .scores
                .iter()
                .map(|(it, score)| {
                    (&it[..], self.before.search_info.score(score, chosen.exact, lang))
                })
                .collect(),
        };
        let more = chosen.scored.saturating_sub(scores.len());
        let scores = scores.into_iter().map(|(name, score)| {
            html! { <li aria-current={(name == played).then_some("true")}>{name}<b>{score}</b></li> }
        });
        let tree = match moment {
            Some(_) => {
                say!(lang, "The tree is that very search.")
            }
            None => say!(
                lang,
                "The tree is a textbook search of the same position, not the one that played."
            ),
        };
        let leave = shell.change(|View { search, .. }| {
            (search.explains, search.depth, search.step) = (false, None, None)
        });
        let content = html! {
            <>
                <p>{self.account(chosen, lang)}</p>
                <ol class="scores">
                    {for scores}
                    {(more > 0).then(|| html! { <li>{say!(lang, "and {more} more")}</li> })}
                </ol>
                {cards::note(tree)}
                {Button::new(say!(lang, "Search the present position")).class("link snug").on_press(leave)}
            </>
        };
        cards::card("why", title, content)
    }

    fn account(&self, chosen: &Chosen, lang: Lang) -> String {
        let name = strategy_name(self.strategy, lang);
        let method = match chosen.method {
            Method::LookAhead { depth, slipped } => {
                let plies = settings::plies(depth, lang);
                let (side, wish) = match (self.before.mover(), self.before.seats().len()) {
                    (Some(1), 2) => ("MIN", say!(lang, "lowest", context = "score")),
                    _ => ("MAX", say!(lang, "highest", context = "score")),
                };
                let best = chosen.scores.first().map_or("", |(best, _)| best);
                let scored = say!(lang, "The level “{name}” scored each move {plies} deep.");
                let is_tied =
                    chosen.scores.get(1).is_some_and(|second| second.1 == chosen.scores[0].1);
                let choice = match (slipped, is_tied) {
                    (true, _) => say!(
                        lang,
                        "Its first choice was {best}, but it slipped on purpose, to give you a \
                         chance."
                    ),
                    (_, true) => {
                        say!(lang, "As {side} it took the {wish} score, one of several equal ones.")
                    }
                    _ => say!(lang, "As {side} it took the {wish} score."),
                };
                format!("{scored} {choice}")
            }
            Method::Textbook { search, .. } => {
                let (search, nodes) = (strategy_name(search, lang), nodes(chosen.nodes, lang));
                say!(lang, "It ran “{search}”, which visited {nodes}.")
            }
            Method::Solved => {
                let nodes = nodes(chosen.nodes, lang);
                say!(
                    lang,
                    "It read the game to its end in {nodes}, by remembering what it had already \
                     solved."
                )
            }
            Method::Theory => {
                say!(lang, "It searched nothing: a formula tells it which moves win.")
            }
            Method::Selective { depth } if self.before.seats().len() > 2 => {
                let (plies, nodes) = (settings::plies(depth, lang), nodes(chosen.nodes, lang));
                say!(
                    lang,
                    "It played the game on again and again, {plies} deep, in {nodes}. It took the move \
                     whose games went best."
                )
            }
            Method::Selective { depth } => {
                let line = chosen
                    .thinking
                    .lines
                    .first()
                    .map(|line| line.moves.join(" "))
                    .unwrap_or_default();
                let (plies, nodes) = (settings::plies(depth, lang), nodes(chosen.nodes, lang));
                say!(
                    lang,
                    "It searched the likeliest lines {plies} deep, in {nodes}, and expects \
                     {line}. Its score is Red’s lead, in moves."
                )
            }
            Method::WayHome { moves } => {
                let moves = count!(lang, moves.into(), "{count} move", "{count} moves");
                say!(
                    lang,
                    "It planned its way home as if alone. The shortest that it found takes \
                     {moves}."
                )
            }
            Method::Hurried => say!(lang, "It was told to move, and played its best so far."),
            Method::Chance => {
                say!(lang, "It drew the move at random.")
            }
            Method::Rule => say!(
                lang,
                "The strategy “{name}” looks at no reply. It took the move that gains most at \
                 once."
            ),
        };
        match chosen.played.as_ref().filter(|&now| *now != self.played) {
            Some(now) => say!(
                lang,
                "Asked again, it plays {now}: the move in the link came from another player, or \
                 with another thinking time. {method}"
            ),
            None => method,
        }
    }
}
