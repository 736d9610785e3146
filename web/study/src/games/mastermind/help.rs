//! Help while playing: what is left, and what a guess would do to it.

use std::rc::Rc;

use plyground_engine::mastermind::{Mastermind, Shape};
use plyground_engine::{Record, Strategy};
use plyground_jobs::Chosen;
use plyground_jobs::mastermind::{Survey, Surveyed, Weigh, Weighed};
use plyground_model::PlayState;
use plyground_model::games::mastermind::draft::PegDraft;
use plyground_model::games::mastermind::entry::Entry;
use plyground_model::games::mastermind::links;
use plyground_play::Shell;
use plyground_play::games::mastermind::board::Counts;
use plyground_play::games::mastermind::words::{codes, spaced};
use plyground_play::screen::{HelpCard, Play};
use plyground_ui::reveal;
use plyground_ui::trouble;
use plyground_ui::worker::{Run, use_job};
use plyground_words::{Lang, say};
use yew::prelude::*;

use super::pieces;
use super::reason::reason;
use crate::help::help_card;

const MOST_LISTED: usize = 400;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub play: PlayState,
    pub record: Rc<Record<Mastermind>>,
}

#[function_component]
pub fn Helped(Props { shell, play, record }: &Props) -> Html {
    let link = links::after(record, record.position().rows()).to_string();
    let run = use_job(Some(Survey { link: link.clone(), listed: MOST_LISTED }));
    let (counts, left) = match &run {
        Run::Done(survey) => {
            let count = |left: u32| {
                let noun = if left == 1 {
                    say!(shell.lang, "code left")
                } else {
                    say!(shell.lang, "codes left")
                };
                (shell.lang.number(left.into()), noun)
            };
            let counts = survey.stages[1..].iter().map(|stage| count(stage.left));
            (counts.collect(), what_is_left(survey, record.rules().shape(), shell.lang))
        }
        Run::Failed(why) => (Vec::new(), trouble::view(why, shell.lang)),
        _ => (Vec::new(), html! { <p class="late">{say!(shell.lang, "Counting…")}</p> }),
    };
    let card = {
        let (shell, record) = (shell.clone(), record.clone());
        let draft = play.session.draft.get::<PegDraft>();
        Callback::from(move |hint| {
            let (shell, record, draft, link) =
                (shell.clone(), record.clone(), draft.clone(), link.clone());
            html! { <Card {shell} {record} {draft} {link} {hint}>{left.clone()}</Card> }
        })
    };
    let help = HelpCard { facts: Rc::<Counts>::new(counts), card };
    html! { <Play shell={shell.clone()} play={play.clone()} {help}/> }
}

fn what_is_left(survey: &Surveyed, shape: Shape, lang: Lang) -> Html {
    let Some(stage) = survey.stages.last() else { return Html::default() };
    let (left, listed) = (codes(stage.left, lang), stage.codes.len());
    let summary = match stage.left as usize {
        1 => say!(lang, "Show the only code left"),
        count if count == listed => say!(lang, "List the {left} left"),
        _ => say!(lang, "List {listed} of the {left} left"),
    };
    html! {
        <>
            <h3>{say!(lang, "Colours still possible")}</h3>
            {pieces::grid(shape, &Default::default(), &survey.open, None, lang)}
            <details class="codes-left">
                <summary>{summary}</summary>
                <div class="code-list">{for stage.codes.iter().map(|&code| pieces::code(code))}</div>
            </details>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct CardProps {
    shell: Shell,
    record: Rc<Record<Mastermind>>,
    draft: PegDraft,
    /// What the breaker knows.
    link: String,
    hint: Option<Chosen>,
    children: Html,
}

#[function_component]
fn Card(CardProps { shell, record, draft, link, hint, children }: &CardProps) -> Html {
    let (lang, shape) = (shell.lang, record.rules().shape());
    let is_guessing = Entry::of(record, draft.mode) == Entry::Guess;
    let built = shape.parse_code(&draft.pegs).ok().filter(|_| is_guessing);
    let hinted = hint.as_ref().and_then(|hint| shape.parse_code(hint.played.as_ref()?).ok());
    let guess = built.or(hinted).or(record.position().unanswered());
    let hint = hint.as_ref().filter(|_| guess == hinted);
    let run = use_job(guess.map(|guess| Weigh {
        link: link.clone(),
        guess,
        wants_rival: hint.is_some(),
    }));

    // On a phone the card is below the board, and "Why?" would seem to do nothing.
    let node = use_node_ref();
    use_effect_with(
        (node.clone(), hint.is_some() && matches!(run, Run::Done(_))),
        |(node, has_reason)| {
            if *has_reason {
                reveal(node, "h3");
            }
        },
    );
    let split = match &run {
        Run::Done(weighed @ Weighed { groups, .. }) => {
            let (guess, left) = (spaced(groups.guess), codes(groups.codes(), lang));
            let line = match hint {
                Some(hint) => reason(Strategy::Best, hint, weighed, record, lang),
                None => pieces::summary(groups, lang) + ".",
            };
            html! {
                <>
                    <h3>{say!(lang, "How {guess} splits {left}")}</h3>
                    <p>{line}</p>
                    {pieces::split(groups, lang)}
                </>
            }
        }
        Run::Idle if is_guessing && record.outcome().is_none() => {
            let line = say!(lang, "Fill a row to see how it would split the codes.");
            html! { <p class="note">{line}</p> }
        }
        Run::Failed(why) => trouble::view(why, shell.lang),
        _ => Html::default(),
    };
    help_card(shell, node, html! { <>{split}{children.clone()}</> })
}
