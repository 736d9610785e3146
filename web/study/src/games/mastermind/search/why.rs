//! "See why": the reason for the computer's last guess.

use plyground_engine::Record;
use plyground_engine::mastermind::Mastermind;
use plyground_jobs::Choose;
use plyground_jobs::mastermind::Weigh;
use plyground_play::games::mastermind::words::spaced;
use plyground_ui::worker::{Run, use_job};
use plyground_ui::{cards, trouble};
use plyground_words::say;
use yew::prelude::*;

use super::aim::Aim;
use crate::games::mastermind::reason::reason;

pub fn card(aim: &Aim) -> Html {
    if aim.explains {
        html! { <Why ..aim.clone()/> }
    } else {
        Html::default()
    }
}

/// The choice is at hand just after the guess. Later, or from a link, it is made again.
#[function_component]
fn Why(aim: &Aim) -> Html {
    let (shell, lang, link) = (&aim.shell, aim.shell.lang, aim.link());
    let position = aim.record.position();
    let played = position.unanswered().or(position.rows().last().map(|row| row.guess));
    let at_hand = &aim.last_choice;
    let again = use_job(at_hand.is_none().then(|| Choose::new(&link, aim.strategy)));
    let weighed =
        use_job(played.map(|guess| Weigh { link: link.to_string(), guess, wants_rival: true }));
    let (Some(played), Ok(before)) = (played, Record::<Mastermind>::read(&link)) else {
        return Html::default();
    };
    let chosen =
        at_hand.as_deref().or(if let Run::Done(chosen) = &again { Some(chosen) } else { None });
    let line = match (chosen, &weighed) {
        (Some(chosen), _)
            if let Some(own) = chosen.played.as_ref().filter(|&own| *own != played.to_string()) =>
        {
            let own = spaced(own);
            say!(
                lang,
                "Its own choice here is {own}. This guess came from a person, or from another thinking time."
            )
        }
        (Some(chosen), Run::Done(weighed)) => reason(aim.strategy, chosen, weighed, &before, lang),
        _ => say!(shell.lang, "Searching…"),
    };
    let content = match (&again, &weighed) {
        (Run::Failed(why), _) | (_, Run::Failed(why)) => trouble::view(why, shell.lang),
        _ => html! { <p>{line}</p> },
    };
    let played = spaced(played);
    cards::card("why", say!(lang, "Why {played}"), content)
}
