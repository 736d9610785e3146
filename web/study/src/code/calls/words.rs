//! What is said of a program's search, and of each step of it.

use plyground_coding::{Cause, Search, Signs, Verdict};
use plyground_words::{Lang, count, say};

use super::drawing::{Drawing, Node};
use crate::code::{failure, slips};

/// A mood, a heading and a line.
pub fn verdict(search: &Search, lang: Lang) -> (&'static str, String, String) {
    let calls = count!(lang, search.recording.calls.len() as u64, "{count} call", "{count} calls");
    match (&search.verdict, &search.result) {
        (Verdict::Differs(finding), _) => {
            let (heading, line) = slips::words(&finding.slip, lang);
            (if finding.slip.is_only_waste() { "hint" } else { "refused" }, heading, line)
        }
        (_, Err(failure)) if failure.cause == Cause::TooManyCalls => (
            "",
            say!(lang, "Only the start is shown"),
            say!(lang, "The search was stopped after {calls}. A smaller position shows it whole."),
        ),
        (_, Err(failure)) => {
            ("refused", failure::heading(failure, lang), failure::sentence(failure, lang))
        }
        (Verdict::NoSearch, _) => (
            "",
            say!(lang, "No search to draw"),
            say!(lang, "No function has called itself on a position. Try the exercise on minimax."),
        ),
        (Verdict::Unusual, _) => (
            "",
            say!(lang, "A search of another kind"),
            say!(
                lang,
                "It comes back to moves, skips plies or takes averages. So it is drawn, but not compared."
            ),
        ),
        (Verdict::Agrees, Ok(returned)) => {
            let (call, text) = (search.invocation.written(), &returned.text);
            let signs = match search.signs {
                Signs::Max => String::new(),
                Signs::Mover => say!(lang, "Its values are for the mover, as in negamax."),
                Signs::Min => say!(lang, "Its values are for MIN."),
                Signs::LastMover => say!(lang, "Its values are for the player who has just moved."),
            };
            (
                "",
                say!(lang, "No slip found"),
                say!(lang, "{call} returns {text}, after {calls}.") + " " + &signs,
            )
        }
    }
}

pub fn step(drawing: &Drawing) -> String {
    let (lang, call) = (drawing.lang, drawing.current());
    let Some(step) = drawing.search.recording.steps.get(drawing.at) else { return String::new() };
    let (returned, line) = (&drawing.search.recording.calls[call].returned, step.line);
    match drawing.ours(call).map(|value| slips::number(value, lang)) {
        _ if !drawing.has_returned(call) => say!(lang, "Line {line} is next."),
        Some(ours) if drawing.search.recording.calls[call].value.is_some() => {
            say!(lang, "This call returns {returned}. The engine’s exact value here is {ours}.")
        }
        _ => say!(lang, "This call returns {returned}."),
    }
}

/// A node, for the tree's text form.
pub fn node(drawing: &Drawing, node: &Node) -> String {
    let lang = drawing.lang;
    match node {
        Node::Skipped(_, played) => say!(lang, "{played}: not tried"),
        &Node::Call(index) => {
            let call = &drawing.search.recording.calls[index];
            let played =
                if index == 0 { drawing.search.invocation.written() } else { call.played.clone() };
            let returned = &call.returned;
            if drawing.has_returned(index) {
                say!(lang, "{played}: returns {returned}")
            } else {
                played
            }
        }
    }
}
