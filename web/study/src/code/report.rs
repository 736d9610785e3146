//! What came of running or checking a program.

use plyground_coding::{Cause, Failure, Halt, Invocation, Miss, Problem};
use plyground_ui::{Button, cards};
use plyground_words::{Lang, say};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::failure::{self, as_python};
use super::{board, python, slips};

/// A call's arguments may be a long list of codes.
const LONGEST_CALL: usize = 160;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Report {
    /// What `choose` returned at the position of this link.
    Chose {
        text: String,
        link: String,
    },
    /// It has run, and has no `choose`.
    Ran,
    Failed(Failure),
    /// So many cases.
    Passed(usize),
    Missed(Box<Miss>),
    Halted(Halt),
}

impl Report {
    pub fn failure(&self) -> Option<&Failure> {
        match self {
            Self::Failed(failure) => Some(failure),
            Self::Missed(miss) if let Problem::Failed(failure) = &miss.problem => Some(failure),
            _ => None,
        }
    }

    /// `next` leads on from an exercise that is passed.
    pub fn headline(&self, next: Option<Html>, lang: Lang) -> Html {
        match self {
            Self::Chose { text, .. } => cards::headline(
                "",
                say!(lang, "It plays {text}"),
                say!(lang, "That is what choose returns for the position below."),
                None,
            ),
            Self::Ran => cards::headline(
                "",
                say!(lang, "It has run"),
                say!(lang, "To play, it needs a function choose(position)."),
                None,
            ),
            Self::Failed(failure) => failure::headline(failure, lang),
            Self::Passed(cases) => {
                let line = say!(lang, "It agrees with the engine on all {cases} cases.");
                cards::headline(
                    "over",
                    say!(lang, "Passed"),
                    html! { <>{line}{" "}{next}</> },
                    None,
                )
            }
            Self::Missed(miss) => match &miss.problem {
                Problem::Failed(failure) if failure.cause != Cause::TooManyCalls => {
                    failure::headline(failure, lang)
                }
                problem => {
                    let (case, cases) = (miss.passed + 1, miss.cases);
                    cards::headline(
                        "refused",
                        say!(lang, "Case {case} of {cases} fails"),
                        sentence(problem, lang),
                        None,
                    )
                }
            },
            Self::Halted(halt) => python::halted(halt, lang),
        }
    }

    pub fn details(
        &self,
        source: &str,
        onfollow: &Callback<Invocation>,
        lang: Lang,
    ) -> Option<Html> {
        let is_told =
            |failure: &Failure| matches!(failure.cause, Cause::Unwritten | Cause::Missing(_));
        let content = match self {
            _ if self.failure().is_some_and(is_told) => return None,
            Self::Chose { link, .. } => board::view(&board::subject_at(link, &[""; 0])?, lang),
            Self::Failed(Failure { cause, lines })
                if lines.is_empty() && !matches!(cause, Cause::Illegal { .. }) =>
            {
                return None;
            }
            Self::Failed(failure) => failure::details(failure, source, lang),
            Self::Missed(_) if let Some(failure) = self.failure().filter(|it| is_of_syntax(it)) => {
                failure::details(failure, source, lang)
            }
            Self::Missed(miss) => case(miss, source, onfollow, lang),
            Self::Ran | Self::Passed(_) | Self::Halted(_) => return None,
        };
        Some(
            html! { <section class="card panel choices-first" aria-label={say!(lang, "Details")}>{content}</section> },
        )
    }
}

/// Then no case has been tried.
fn is_of_syntax(failure: &Failure) -> bool {
    let kinds = ["SyntaxError", "IndentationError", "TabError"];
    matches!(&failure.cause, Cause::Raised(message) if kinds.iter().any(|kind| message.starts_with(kind)))
}

fn sentence(problem: &Problem, lang: Lang) -> String {
    match problem {
        Problem::Failed(failure) => failure::sentence(failure, lang),
        Problem::Value { got, expected } => {
            let expected = slips::number(*expected, lang);
            say!(lang, "It returns {got}, and the engine finds {expected}.")
        }
        Problem::Move { got, expected } => {
            let expected =
                lang.any_of(&Vec::from_iter(expected.iter().take(4).map(|it| as_python(it))));
            say!(lang, "It plays {got}, and the best is {expected}.")
        }
        Problem::NeverPlays(played) => {
            let played = as_python(played);
            say!(lang, "Asked many times, it never plays {played}.")
        }
        Problem::Wasteful => {
            say!(lang, "The value is right, but it reads more than alpha-beta needs to.")
        }
        Problem::CutsUnseen => say!(
            lang,
            "The value is right, but its cuts cannot be seen. It must call itself just once for each move that \
             it tries."
        ),
        Problem::NotAList(got) => say!(lang, "It returns {got}, which is not a list of codes."),
        Problem::LacksCode(code) => say!(lang, "Its list lacks the code {code}."),
        Problem::ExtraCode(code) => say!(lang, "Its list has the code {code} once too often."),
    }
}

fn case(miss: &Miss, source: &str, onfollow: &Callback<Invocation>, lang: Lang) -> Html {
    let slip = miss.slip.as_ref().map(|slip| {
        let (name, line) = slips::words(slip, lang);
        html! { <p><b>{name}{". "}</b>{line}</p> }
    });
    let failure = if let Problem::Failed(failure) = &miss.problem { Some(failure) } else { None };
    let has_its_own_board = failure.is_some_and(|it| matches!(it.cause, Cause::Illegal { .. }));
    let subject = board::subject_at(&miss.link, &[""; 0]).filter(|_| !has_its_own_board);
    let mut call = miss.invocation.written();
    if call.len() > LONGEST_CALL {
        call.replace_range(LONGEST_CALL / 2..call.len() - LONGEST_CALL / 2, " … ");
    }
    let invocation = miss.invocation.clone();
    let has_a_search =
        slip.is_some() || invocation.link.is_some() && invocation.function != "choose";
    let follow = has_a_search.then(|| {
        Button::new(say!(lang, "See its search on this case"))
            .on_press(onfollow.reform(move |()| invocation.clone()))
    });
    html! {
        <>
            {slip}
            {failure.map(|failure| failure::details(failure, source, lang))}
            <p class="note">{say!(lang, "The smallest case that fails:")}{" "}<code>{call}</code></p>
            {subject.map(|subject| board::view(&subject, lang))}
            {follow}
        </>
    }
}
