//! Taking hand-ins in, and naming each one that is not counted.

use gloo::timers::callback::Timeout;
use plyground_homework::{
    MOST_BYTES, Markbook, Received, Ruling, Status, Unread, from_file, from_text,
};
use plyground_ui::files::{files_button, read_bytes, use_dropped_files};
use plyground_ui::kept::use_kept;
use plyground_ui::{Button, calendar, cards, typed};
use plyground_words::{Lang, count, say};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use crate::homework::book::Open;
use crate::homework::words;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub open: Open<Markbook>,
}

#[function_component]
pub fn Inbox(Props { lang, open }: &Props) -> Html {
    let (lang, pasted, report) =
        (*lang, use_kept("pasted hand-ins", String::new), use_state(String::new));
    let tell = report.setter();
    let receive = open.setter(move |book, received: Vec<Received>| {
        let found = received.iter().filter(|it| it.is_a_hand_in()).count() as u64;
        let (most, size) = (Markbook::MOST_RECEIVED, Markbook::MOST_MEGABYTES);
        tell.set(match book.receive(received) {
            Some(new) => {
                count!(lang, found, "{count} found. New: {new}.", "{count} found. New: {new}.")
            }
            None => say!(lang, "None was taken. An assignment holds {most} at most, or {size} MB."),
        });
    });
    let onfiles = receive.clone();
    let onfiles = Callback::from(move |files| {
        let receive = onfiles.clone();
        spawn_local(async move { receive.emit(from_files(files).await) });
    });
    use_dropped_files(onfiles.clone());
    let (field, complain) = (pasted.clone(), report.setter());
    let add = move |()| match &from_text(&field, "")[..] {
        [only @ Received { content: Err(why), .. }] if !only.is_a_hand_in() => {
            complain.set(words::unread(why, lang))
        }
        received => {
            field.set(String::new());
            // Reading and saving in one task would hold the page up for too long.
            let (receive, received) = (receive.clone(), received.to_vec());
            Timeout::new(0, move || receive.emit(received)).forget();
        }
    };
    let label = say!(lang, "Paste the hand-ins here, with any text round them");
    let has_text = !pasted.trim().is_empty();
    let set = pasted.setter();
    html! {
        <>
            <section class="card panel not-projected">
                <textarea rows="2" value={(*pasted).clone()} placeholder={label.clone()} aria-label={label}
                    spellcheck="false" oninput={move |event| set.set(typed(event))}/>
                <div class="presets">
                    {Button::new(say!(lang, "Mark them")).class("primary").enabled(has_text).on_press(add.into())}
                    {files_button(say!(lang, "Add files or a zip"), onfiles)}
                </div>
                <p role="status">{&*report}</p>
            </section>
            {set_aside(open, lang)}
        </>
    }
}

async fn from_files(files: Vec<File>) -> Vec<Received> {
    let mut received = Vec::new();
    for file in files {
        match file.size() as usize > MOST_BYTES {
            true => received.push(Received::unread(&file.name(), Unread::TooLarge)),
            false => received
                .extend(from_file(&read_bytes(&file).await.unwrap_or_default(), &file.name())),
        }
    }
    received
}

fn set_aside(open: &Open<Markbook>, lang: Lang) -> Option<Html> {
    let statuses = open.book.statuses();
    let outdated = statuses.iter().filter(|(_, status)| matches!(status, Status::OtherVersion(_)));
    let outdated = Vec::from_iter(outdated.map(|(received, _)| received.number));
    let count_all = (outdated.len() > 1).then(|| {
        Button::new(say!(lang, "Count all that are for another version")).on_press(rule(
            open,
            outdated,
            Ruling::Accepted,
        ))
    });
    let lines = statuses.into_iter().filter_map(|(received, status)| {
        let (number, (name, why)) = (received.number, reason(&status, lang)?);
        let who = Vec::from_iter(
            [name.as_str(), &received.source].into_iter().filter(|it| !it.is_empty()),
        )
        .join(" · ");
        let button = match status {
            Status::OtherAssignment(_) | Status::Unread(_) => Button::new(say!(lang, "Remove"))
                .on_press(
                    open.setter(move |book, ()| book.received.retain(|it| it.number != number)),
                ),
            Status::Replaced(_) => Button::new(say!(lang, "Count it too")).on_press(rule(
                open,
                vec![number],
                Ruling::Kept,
            )),
            _ => Button::new(say!(lang, "Count it")).on_press(rule(
                open,
                vec![number],
                Ruling::Accepted,
            )),
        };
        let who = if who.is_empty() { say!(lang, "Pasted text") } else { who };
        Some(html! { <li class="set-aside"><p><b>{who}</b><br/>{why}</p>{button}</li> })
    });
    let lines = Vec::from_iter(lines);
    let title =
        count!(lang, lines.len() as u64, "{count} is not counted", "{count} are not counted");
    (!lines.is_empty()).then(|| {
        cards::card("not-projected", title, html! { <>{count_all}<ul>{for lines}</ul></> })
    })
}

pub fn rule(open: &Open<Markbook>, hand_ins: Vec<u32>, ruling: Ruling) -> Callback<()> {
    open.setter(move |book, ()| {
        book.rulings.extend(hand_ins.iter().map(|&number| (number, ruling)))
    })
}

/// Whose it is, if that is known, and why it is not counted.
fn reason(status: &Status, lang: Lang) -> Option<(String, String)> {
    Some(match *status {
        Status::Counted(_) => return None,
        Status::Replaced(it) => {
            let moment = calendar::moment(u64::from(it.time) * 1_000, lang);
            (it.name.clone(), say!(lang, "Handed in twice. This one, of {moment}, is the earlier."))
        }
        Status::OtherVersion(it) => (
            it.name.clone(),
            say!(
                lang,
                "It is for another version of this assignment. Only the tasks that are the same could be marked."
            ),
        ),
        Status::OtherAssignment(it) => {
            let title = &it.title;
            (it.name.clone(), say!(lang, "It is for another assignment: “{title}”."))
        }
        Status::LeftOut(it) => (it.name.clone(), say!(lang, "You have left it out.")),
        Status::Unread(why @ Unread::Damaged(_, Some(name))) => {
            (name.clone(), words::unread(why, lang))
        }
        Status::Unread(why) => (String::new(), words::unread(why, lang)),
    })
}
