//! The words of a maxⁿ search, where they differ from minimax's.

use plyground_jobs::trace::Kind;
use plyground_words::say;

use crate::study::moment::Moment;
use crate::study::timeline::{Beat, Step};

/// A heading and a sentence, unless the search is another or the usual ones will do.
pub fn sentence(moment: &Moment) -> Option<(String, String)> {
    let (timeline, lang) = (&moment.timeline, moment.lang);
    let (Step { node, beat }, current) = (timeline.steps[moment.at], moment.current());
    let (_, scores) = timeline.trace.crowd.get(node)?;
    let each = scores.iter().enumerate().map(|(seat, &score)| {
        format!("{} {}", moment.table.side_name(seat, lang), moment.value(score))
    });
    let (scores, name) = (lang.all_of(&each.collect::<Vec<_>>()), moment.chooser(current));
    Some(match beat {
        Beat::Enter => (
            say!(lang, "{name} chooses", "{name} choisit"),
            say!(
                lang,
                "{name} wants the highest score for {name}, whatever that does to the others.",
                "{name} veut le meilleur score pour {name}, quel que soit celui des autres."
            ),
        ),
        Beat::Read => (
            lang.pick("A score for each", "Un score pour chacun"),
            match moment.node(node).kind {
                Kind::Result => {
                    say!(lang, "The game ends here: {scores}.", "La partie finit ici : {scores}.")
                }
                _ => say!(
                    lang,
                    "The search goes no deeper, and estimates each lead: {scores}.",
                    "La recherche s’arrête là, et estime l’avance de chacun : {scores}."
                ),
            },
        ),
        Beat::Pass => {
            let (value, best) =
                (moment.value(moment.node(node).value), timeline.running(current, moment.at).best?);
            let kept = moment.value(moment.node(best).value);
            match best == node {
                true => (
                    say!(lang, "{name} takes {value}", "{name} retient {value}"),
                    say!(
                        lang,
                        "{name} looks only at its own score. {value} is its best so far, so it keeps all of these: {scores}.",
                        "{name} ne regarde que son score. {value} est le meilleur jusqu’ici, et il garde donc le tout : {scores}."
                    ),
                ),
                false => (
                    say!(lang, "{name} keeps {kept}", "{name} garde {kept}"),
                    say!(
                        lang,
                        "This move gives {name} {value}, which is no better than {kept}.",
                        "Ce coup donne {value} à {name}, ce qui n’est pas mieux que {kept}."
                    ),
                ),
            }
        }
        Beat::AskValue => (
            lang.pick("What goes up?", "Qu’est-ce qui remonte ?"),
            say!(
                lang,
                "{name} is done here: which child’s scores go up?",
                "{name} a fini ici : les scores de quel fils remontent ?"
            ),
        ),
        Beat::Leave if node > 0 => (
            lang.pick("Return the scores", "Renvoyer les scores"),
            say!(
                lang,
                "The child that is best for {name} gives all its scores: {scores}.",
                "Le meilleur fils pour {name} donne tous ses scores : {scores}."
            ),
        ),
        _ => return None,
    })
}
