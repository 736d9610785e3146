//! The words of a maxⁿ search, where they differ from minimax's.

use plyground_jobs::trace::{Kind, Step, StepKind};
use plyground_words::say;

use crate::moment::Moment;

/// A heading and a sentence, unless the search is another or the usual ones will do.
pub fn sentence(moment: &Moment) -> Option<(String, String)> {
    let (timeline, lang) = (&moment.timeline, moment.lang);
    let (Step { node, kind }, current) = (timeline.steps[moment.at], moment.current());
    let (_, scores) = timeline.trace.crowd.get(node)?;
    let each = scores.iter().enumerate().map(|(seat, &score)| {
        format!("{} {}", moment.subject.side_name(seat, lang), moment.value(score))
    });
    let (scores, name) = (lang.all_of(&each.collect::<Vec<_>>()), moment.chooser(current));
    Some(match kind {
        StepKind::Enter => (
            say!(lang, "{name} chooses"),
            say!(
                lang,
                "{name} wants the highest score for {name}, whatever that does to the others."
            ),
        ),
        StepKind::Read => (
            say!(lang, "A score for each"),
            match moment.node(node).kind {
                Kind::Result => {
                    say!(lang, "The game ends here: {scores}.")
                }
                _ => say!(lang, "The search goes no deeper, and estimates each lead: {scores}."),
            },
        ),
        StepKind::Pass => {
            let (value, best) =
                (moment.value(moment.node(node).value), timeline.running(current, moment.at).best?);
            let kept = moment.value(moment.node(best).value);
            match best == node {
                true => (
                    say!(lang, "{name} takes {value}"),
                    say!(
                        lang,
                        "{name} looks only at its own score. {value} is its best so far, so it \
                         keeps all of these: {scores}."
                    ),
                ),
                false => (
                    say!(lang, "{name} keeps {kept}"),
                    say!(lang, "This move gives {name} {value}, which is no better than {kept}."),
                ),
            }
        }
        StepKind::AskValue => (
            say!(lang, "What goes up?"),
            say!(lang, "{name} is done here: which child’s scores go up?"),
        ),
        StepKind::Leave if node > 0 => (
            say!(lang, "Return the scores"),
            say!(lang, "The child that is best for {name} gives all its scores: {scores}."),
        ),
        _ => return None,
    })
}
