//! What the recipient will get. It is worked out from the link itself, so it cannot promise more.

use plyground_engine::{Link, Seat};
use plyground_model::view::Tab;
use plyground_model::{Duty, Offer, Snapshot};
use plyground_words::{Lang, say};
use yew::prelude::*;

use crate::browser::address;
use crate::games::present;
use crate::presented::Presented;
use crate::study_screens::StudyScreens;
use crate::thumbnail::thumbnail;

pub fn view(
    offer: Offer,
    received: &Snapshot,
    link: &Link,
    study: Option<&StudyScreens>,
    lang: Lang,
) -> Html {
    let (title, line) = words(offer, &*present(&received.record), received.tab(), lang);
    let picture = study.and_then(|study| study.picture.emit((received.clone(), lang)));
    html! {
        <section class="preview" aria-label={say!(lang, "What they will get")}>
            {thumbnail(received, picture, lang)}
            <div>
                <h3>{title}</h3>
                <p class="note">{line}</p>
                <a href={address::absolute(Some(link))} target="_blank">{say!(lang, "Try it in a new tab")}</a>
            </div>
        </section>
    }
}

fn words(offer: Offer, record: &dyn Presented, tab: Tab, lang: Lang) -> (String, String) {
    let game = (record.listing().title)(lang);
    match (offer, tab) {
        (Offer::YourMove, _) => {
            let side = record.side_name(record.mover().unwrap_or(0), lang);
            (
                say!(lang, "{game}: the next move"),
                say!(lang, "A friend plays for {side}, and sends a link back."),
            )
        }
        (Offer::Look, _) => {
            let title = tab.title(lang);
            let line = match tab {
                Tab::Practise | Tab::Puzzles => {
                    say!(lang, "This screen as it is, with what you have filled in.")
                }
                Tab::Code => say!(lang, "Your program. It runs only when they ask."),
                _ if record.has_a_secret() => {
                    say!(lang, "This screen as it is, which may give the code away.")
                }
                _ if record.length() == 0 => say!(lang, "This screen as it is."),
                _ => say!(lang, "This screen as it is, with the moves so far."),
            };
            (if tab == Tab::Play { game } else { format!("{game} · {title}") }, line)
        }
        (_, Tab::Practise) if record.info().has_a_graph() => (
            say!(lang, "An exercise on this graph"),
            say!(lang, "They work out the attractor by hand. Nothing is marked."),
        ),
        (_, Tab::Practise) => (
            say!(lang, "An exercise on this tree"),
            say!(lang, "They do the search by hand. Nothing is filled in."),
        ),
        (_, Tab::Puzzles) => (
            say!(lang, "This puzzle"),
            say!(lang, "The same rows, without your code, your notes or the solution."),
        ),
        (_, Tab::Code) => (
            say!(lang, "A program to write"),
            say!(lang, "The same game and exercise, without your program."),
        ),
        (_, Tab::Machine) => (
            say!(lang, "This machine"),
            say!(lang, "They play against it, with all that it has learnt so far."),
        ),
        (_, Tab::Simple) => (
            say!(lang, "{game} for two teams"),
            say!(lang, "The same rules and teams, with no score yet."),
        ),
        _ => (
            say!(lang, "{game}, from the start"),
            format!("{} {}", seats(record, lang), record.goal(lang)),
        ),
    }
}

/// Who the recipient is in the game.
fn seats(record: &dyn Presented, lang: Lang) -> String {
    let is_theirs =
        |&seat: &usize| record.seats()[seat] == Seat::Human && record.duty(seat) != Duty::Watches;
    let sides =
        (0..record.seats().len()).filter(is_theirs).map(|seat| record.side_name(seat, lang));
    let sides = lang.all_of(&sides.collect::<Vec<_>>());
    say!(lang, "Their side: {sides}.")
}

/// What hiding help means in a tab.
pub fn without_help(tab: Tab, lang: Lang) -> String {
    match tab {
        Tab::Practise | Tab::Puzzles | Tab::Code => {
            say!(lang, "No check or solution until they have finished")
        }
        Tab::Machine => say!(lang, "Only the machine, until they have played it"),
        _ => say!(lang, "No hints or undo until the end"),
    }
}
