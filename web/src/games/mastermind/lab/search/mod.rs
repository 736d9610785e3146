//! The Search tab: four ways to look at how a code is broken.

mod duel;
mod elimination;
mod ranking;
mod tree;
mod why;

use plyground_engine::mastermind::{BREAKER, Row};
use plyground_engine::{Link, Rules, Seat, Strategy};
use plyground_words::Lang;
use plyground_words::say;
use yew::prelude::*;

use super::{Props, pool_list};
use crate::games::mastermind::links;
use crate::play::players::strategy_name;
use crate::state::Action;
use crate::study;
use crate::ui::{options, setting};

/// Each part's name in a link, with its title.
fn titled_parts(lang: Lang) -> [(&'static str, String); 4] {
    [
        ("elimination", say!(lang, "Elimination")),
        ("ranking", say!(lang, "Ranking")),
        ("tree", say!(lang, "Tree")),
        ("minimax", say!(lang, "Minimax")),
    ]
}
/// The strategies that give each guess a score.
const CRITERIA: [Strategy; 5] = [
    Strategy::WorstCase,
    Strategy::ExpectedSize,
    Strategy::Entropy,
    Strategy::MostParts,
    Strategy::MonteCarlo,
];

/// What the tab looks at.
#[derive(Clone, Properties, PartialEq)]
struct Aim {
    lab: Props,
    part: &'static str,
    strategy: Strategy,
    /// How many of the game's rows have been played.
    after: usize,
}

#[function_component]
pub(super) fn Search(props: &Props) -> Html {
    let aim = Aim::new(props);
    let parts = study::parts(&props.ui, &titled_parts(props.ui.lang), aim.part, aim.setter("part"));
    let content = match aim.part {
        "elimination" => html! { <elimination::Elimination ..aim/> },
        "ranking" => html! { <ranking::Ranked ..aim/> },
        "tree" => html! { <tree::Tree ..aim/> },
        _ => html! { <duel::DuelPart ..aim/> },
    };
    html! { <>{parts}{content}</> }
}

impl Aim {
    /// "See why" sets aside the keys, and looks at the last guess as its own strategy did.
    fn new(lab: &Props) -> Self {
        let (view, record) = (&lab.ui.state.view, &lab.record);
        let (position, is_why) = (record.position(), view.is_on("why"));
        let key = |key| view.get(key).filter(|_| !is_why);
        let seated = match record.seats()[BREAKER] {
            Seat::Computer(Strategy::Hard) | Seat::Human => Strategy::WorstCase,
            Seat::Computer(strategy) => strategy,
        };
        let named = key("strategy")
            .and_then(|it| Strategy::parse(it, &record.rules().strategies(BREAKER)).ok());
        let rows = position.rows().len();
        let usual_part = match is_why {
            true if CRITERIA.contains(&seated) => "ranking",
            true => "tree",
            false if rows == 0 => "ranking",
            false => "elimination",
        };
        let part = titled_parts(lab.ui.lang)
            .into_iter()
            .map(|(part, _)| part)
            .find(|&part| key("part") == Some(part));
        let before_the_last = rows.saturating_sub(position.unanswered().is_none().into());
        let most = if is_why || record.outcome().is_some() { before_the_last } else { rows };
        let after = key("after").and_then(|after| after.parse().ok()).unwrap_or(most).min(most);
        Self {
            lab: lab.clone(),
            part: part.unwrap_or(usual_part),
            strategy: named.unwrap_or(seated),
            after,
        }
    }

    /// A callback that changes one key, and keeps the rest of the aim as it is.
    fn setter(&self, key: &'static str) -> Callback<String> {
        let kept = [
            ("why", String::new()),
            ("part", self.part.to_owned()),
            ("strategy", self.strategy.name().to_owned()),
            ("after", self.after.to_string()),
            ("branch", String::new()),
            ("depth", String::new()),
            ("step", String::new()),
        ];
        self.lab.ui.dispatch.reform(move |value| Action::Set([&kept[..], &[(key, value)]].concat()))
    }

    fn why(&self) -> Html {
        let is_asked =
            self.lab.ui.state.view.is_on("why") && self.lab.record.seats()[BREAKER] != Seat::Human;
        if is_asked {
            html! { <why::Why ..self.clone()/> }
        } else {
            Html::default()
        }
    }

    fn rows(&self) -> &[Row] {
        &self.lab.record.position().rows()[..self.after]
    }

    fn link(&self) -> Link {
        links::after(&self.lab.record, self.rows())
    }

    /// The card of settings. With no strategies to offer, it has no list of them.
    fn settings(&self, offered: &[Strategy], strategy: Strategy, note: String) -> Html {
        let (lang, record) = (self.lab.ui.lang, &self.lab.record);
        let strategies = (!offered.is_empty()).then(|| {
            let choices = options(offered.iter().map(|&it| (it.name(), strategy_name(it, lang))));
            let label = say!(lang, "Strategy");
            setting("strategy", label, strategy.name().to_owned(), choices, self.setter("strategy"))
        });
        let last = record.position().rows().len() - usize::from(record.outcome().is_some());
        let positions = options((0..=last).map(|row| match row {
            0 => (row, say!(lang, "at the start")),
            _ => (row, say!(lang, "after row {row}")),
        }));
        let label = say!(lang, "Position");
        html! {
            <section class="card panel">
                <div class="pairs">
                    {strategies}
                    {setting("after", label, self.after.to_string(), positions, self.setter("after"))}
                    {pool_list(&self.lab)}
                </div>
                <p class="note">{(!note.is_empty()).then_some(note)}</p>
            </section>
        }
    }
}
