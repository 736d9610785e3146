//! What the Search tab looks at: a strategy, after some of the rows.

use std::rc::Rc;

use plyground_engine::mastermind::{BREAKER, Mastermind, Row};
use plyground_engine::{Link, Record, Seat, Strategy};
use plyground_jobs::Chosen;
use plyground_model::games::mastermind::{BreakerView, MastermindView, links};
use plyground_model::view::{Part, View};
use plyground_play::Shell;
use plyground_play::players::strategy_name;
use plyground_ui::setting;
use plyground_words::say;
use yew::prelude::*;

use crate::games::mastermind::pool::pool_list;

/// The strategies that give each guess a score.
pub const CRITERIA: [Strategy; 5] = [
    Strategy::WorstCase,
    Strategy::ExpectedSize,
    Strategy::Entropy,
    Strategy::MostParts,
    Strategy::MonteCarlo,
];

#[derive(Clone, Properties, PartialEq)]
pub struct Aim {
    pub shell: Shell,
    pub record: Rc<Record<Mastermind>>,
    pub part: Part,
    pub strategy: Strategy,
    /// How many of the game's rows have been played.
    pub after: usize,
    pub view: BreakerView,
    /// Whether it explains the computer's last guess.
    pub explains: bool,
    /// How that was chosen, if that is at hand.
    pub last_choice: Option<Rc<Chosen>>,
}

impl Aim {
    /// "See why" sets aside the view, and looks at the last guess as its own strategy did.
    pub fn new(
        shell: Shell,
        record: Rc<Record<Mastermind>>,
        view: &View,
        last_choice: Option<Rc<Chosen>>,
    ) -> Self {
        let (position, is_why) = (record.position(), view.search.explains);
        let own = view.own.get::<MastermindView>().search;
        let seated = match record.seats()[BREAKER] {
            Seat::Computer(Strategy::Hard) | Seat::Human => Strategy::WorstCase,
            Seat::Computer(strategy) => strategy,
        };
        let rows = position.rows().len();
        let usual_part = match is_why {
            true if CRITERIA.contains(&seated) => Part::Ranking,
            true => Part::Tree,
            false if rows == 0 => Part::Ranking,
            false => Part::Elimination,
        };
        let before_the_last = rows.saturating_sub(position.unanswered().is_none().into());
        let most = if is_why || record.outcome().is_some() { before_the_last } else { rows };
        Self {
            part: view.part.filter(|_| !is_why).unwrap_or(usual_part),
            strategy: own.strategy.filter(|_| !is_why).unwrap_or(seated),
            after: own.after.filter(|_| !is_why).map_or(most, |after| most.min(after as usize)),
            view: own,
            explains: is_why && record.seats()[BREAKER] != Seat::Human,
            shell,
            record,
            last_choice,
        }
    }

    /// A callback that changes one thing, and keeps the rest of the aim as it is.
    pub fn setter<T: Clone + 'static>(&self, set: fn(&mut Self, T)) -> Callback<T> {
        let before = self.clone();
        self.shell.setter(move |view, value| {
            let mut aim = before.clone();
            set(&mut aim, value);
            view.part = Some(aim.part);
            (view.search.explains, view.search.depth, view.search.step) = (false, None, None);
            view.own.change(|MastermindView { search, .. }| {
                (search.strategy, search.after) = (Some(aim.strategy), Some(aim.after as u32));
                search.branch.clear();
            });
        })
    }

    pub fn rows(&self) -> &[Row] {
        &self.record.position().rows()[..self.after]
    }

    pub fn link(&self) -> Link {
        links::after(&self.record, self.rows())
    }

    /// The card of settings. With no strategies to offer, it has no list of them.
    pub fn settings(&self, offered: &[Strategy], strategy: Strategy, note: String) -> Html {
        let (lang, record) = (self.shell.lang, &self.record);
        let strategies = (!offered.is_empty()).then(|| {
            let choices = offered.iter().map(|&it| (it, strategy_name(it, lang)));
            let label = say!(lang, "Strategy");
            setting("strategy", label, strategy, choices, self.setter(|aim, it| aim.strategy = it))
        });
        let last = record.position().rows().len() - usize::from(record.outcome().is_some());
        let positions = (0..=last).map(|row| match row {
            0 => (row, say!(lang, "at the start")),
            _ => (row, say!(lang, "after row {row}")),
        });
        let label = say!(lang, "Position");
        html! {
            <section class={classes!("card", "panel", (self.part == Part::Minimax).then_some("not-projected"))}>
                <div class="pairs">
                    {strategies}
                    {setting("after", label, self.after, positions, self.setter(|aim, after| aim.after = after))}
                    {pool_list(&self.shell, record)}
                </div>
                <p class="note panel-note">{(!note.is_empty()).then_some(note)}</p>
            </section>
        }
    }
}
