//! Why a program has failed, in words and on a board.

use plyground_coding::{Cause, Failure};
use plyground_jobs::Appraise;
use plyground_ui::cards;
use plyground_ui::worker::{Run, use_job};
use plyground_words::{Lang, reason, say};
use yew::prelude::*;

use super::board;

const MOST_LISTED: usize = 40;

pub fn heading(Failure { cause, lines }: &Failure, lang: Lang) -> String {
    match (cause, lines.first()) {
        (Cause::Missing(_) | Cause::Unwritten, _) => say!(lang, "Not written yet"),
        (Cause::Illegal { .. }, _) => say!(lang, "An illegal move"),
        (Cause::Late, _) => say!(lang, "Out of time"),
        (Cause::Memory, _) => say!(lang, "Out of memory"),
        (Cause::TooManyCalls, _) => say!(lang, "Too many calls"),
        (_, Some(line)) => say!(lang, "An error at line {line}"),
        (_, None) => say!(lang, "The program stopped"),
    }
}

pub fn sentence(Failure { cause, lines }: &Failure, lang: Lang) -> String {
    let what = match cause {
        Cause::Raised(message) => return message.clone(),
        Cause::Missing(function) => say!(lang, "The program has no function called {function}."),
        Cause::Unwritten => {
            say!(lang, "Put your own lines in place of “raise NotImplementedError”.")
        }
        Cause::Illegal { text, .. } if text == "None" => {
            say!(lang, "None is no move. Is a return missing?")
        }
        Cause::Illegal { text, .. } => say!(lang, "{text} cannot be played in this position."),
        Cause::Changed => {
            return say!(lang, "A position never changes. position.play(move) gives a new one.");
        }
        Cause::Late => {
            say!(lang, "It was stopped. A loop may never end, or the search may be too large.")
        }
        Cause::Memory => say!(lang, "A program may use 256 MB."),
        Cause::TooManyCalls => say!(lang, "It was stopped after 1,500 calls or 20,000 lines."),
        Cause::Crashed => say!(lang, "Python itself stopped. The calls may have gone too deep."),
    };
    lines.first().map_or(what.clone(), |line| say!(lang, "{what} It had reached line {line}."))
}

pub fn headline(failure: &Failure, lang: Lang) -> Html {
    cards::headline("refused", heading(failure, lang), sentence(failure, lang), None)
}

/// The program's own lines that led to it, and the position of an illegal move.
pub fn details(Failure { cause, lines }: &Failure, source: &str, lang: Lang) -> Html {
    let quoted = lines.iter().rev().filter_map(|&number| {
        let line = source.lines().nth((number as usize).checked_sub(1)?)?;
        Some(format!("{number:>3}  {}\n", line.trim()))
    });
    let quoted =
        Some(String::from_iter(quoted)).filter(|it| !it.is_empty() && *cause != Cause::Unwritten);
    let position = match cause.clone() {
        Cause::Illegal { text, link, path } => {
            Some(html! { <LegalMoves {lang} {text} {link} {path}/> })
        }
        _ => None,
    };
    html! { <>{quoted.map(|lines| html! { <pre class="quoted-code">{lines}</pre> })}{position}</> }
}

#[derive(Properties, PartialEq)]
struct Props {
    lang: Lang,
    text: String,
    link: String,
    path: Vec<String>,
}

/// Where the moves are too many to list, it gives the rule that was broken.
#[function_component]
fn LegalMoves(Props { lang, text, link, path }: &Props) -> Html {
    let (lang, subject) = (*lang, board::subject_at(link, path));
    let job = subject.as_ref().map(|it| Appraise {
        link: it.link().to_string(),
        nodes: Vec::new(),
        depth: Some(0),
    });
    let run = use_job(job);
    let Some(subject) = subject else { return Html::default() };
    let line = match run {
        Run::Done(appraisals) if appraisals.iter().all(|it| it.is_over) => {
            say!(lang, "The game is over.")
        }
        Run::Done(appraisals) => {
            let mut moves = appraisals
                .iter()
                .flat_map(|it| &it.branches)
                .map(|branch| as_python(&branch.played));
            let listed = Vec::from_iter(moves.by_ref().take(MOST_LISTED)).join(", ");
            let moves = if moves.next().is_some() { listed + "…" } else { listed };
            say!(lang, "Legal moves: {moves}")
        }
        Run::Failed(_) => {
            let played = text.replace(['(', ')', '[', ']', ',', ' ', '\''], "");
            subject.after(&played).err().map(|fault| reason(&fault, lang)).unwrap_or_default()
        }
        _ => String::new(),
    };
    html! { <>{board::view(&subject, lang)}<p>{line}</p></> }
}

/// A move as a program sees it.
pub fn as_python(played: &str) -> String {
    let is_bare = played.starts_with('(') || played.bytes().all(|byte| byte.is_ascii_digit());
    if is_bare { played.to_owned() } else { format!("'{played}'") }
}
