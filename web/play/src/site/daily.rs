//! The page of a day's four challenges.

use plyground_engine::Link;
use plyground_jobs::daily::{Challenge, Daily};
use plyground_model::work::Item;
use plyground_model::{Action, Date, Progress, Snapshot, Today, daily};
use plyground_ui::worker::{Run, use_job};
use plyground_ui::{calendar, trouble};
use plyground_words::say;
use yew::prelude::*;

use crate::browser::Browser;
use crate::games::present;
use crate::shell::Shell;
use crate::streak::streak;
use crate::thumbnail::thumbnail;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    pub date: Date,
    pub today: Today,
    pub progress: std::rc::Rc<Progress>,
}

#[function_component]
pub fn DailyPage(props: &Props) -> Html {
    let Props { shell, date, today, progress } = props;
    let (lang, is_today) = (shell.lang, *date == today.date);
    let run = use_job(Some(Daily { day: date.0, deck: lang.tag().to_owned() }));
    let tries = use_memo(*date, |&date| daily::tries(&Browser, date));
    let challenges = match &run {
        Run::Done(challenges) => {
            html! { <ul>{for challenges.iter().filter_map(|it| card(props, it, &tries))}</ul> }
        }
        Run::Failed(why) => html! { <div>{trouble::view(why, lang)}</div> },
        _ => html! { <p class="late" role="status">{say!(lang, "Dealing…")}</p> },
    };
    let step = |day: Option<u32>, label: String| {
        let date = day.map(Date).filter(|day| day.0 <= today.date.0.max(date.0))?;
        let page = daily::page(Some(date).filter(|&date| date != today.date)).to_string();
        Some(html! { <a class="button quiet" href={shell.href(&page)}>{label}</a> })
    };
    let note = match is_today {
        true => say!(
            lang,
            "The same four for everyone. Finish one each day to keep your streak. Par is how the computer does."
        ),
        false => say!(lang, "Another day’s challenges do not count for your streak."),
    };
    html! {
        <main class="daily">
            <header>
                <h1>
                    {if is_today { say!(lang, "Today’s four") } else { say!(lang, "The day’s four") }}{" "}
                    <span class="note">{calendar::day(*date, lang)}</span>
                </h1>
            </header>
            <div class="challenges">{challenges}</div>
            if progress.results().next().is_some() {
                <div class="card">{streak(progress, *today, None, lang)}</div>
            }
            <p class="note">{note}</p>
            <div class="presets">
                {step(date.0.checked_sub(1), say!(lang, "The day before"))}
                {step(Some(date.0 + 1), say!(lang, "The day after"))}
            </div>
        </main>
    }
}

/// It leads back to the reader's own game, if they have begun one.
fn card(
    Props { shell, date, progress, .. }: &Props,
    challenge: &Challenge,
    tries: &[Item],
) -> Option<Html> {
    let (lang, start) = (shell.lang, daily::start(challenge, *date));
    let tried = tries.iter().find(|item| item.game() == start.game());
    let link = tried.and_then(|item| Link::parse(&item.link).ok()).unwrap_or(start);
    let game = Snapshot::read(&link)?;
    let listing = present(&game.record).listing();
    let (words, result) = (listing.contest?, progress.result(listing.name, *date));
    let (state, class) = match (result, tried) {
        (Some(result), _) => (words.result(result.feat, lang), "done"),
        (None, Some(_)) => (say!(lang, "Continue"), ""),
        (None, None) => (say!(lang, "Play", context = "verb"), ""),
    };
    let onclick =
        tried.map(|item| shell.send(Action::Choose { item: item.id.clone() }).reform(|_| ()));
    Some(html! {
        <li>
            <a class="card challenge" href={shell.href(&link.to_string())} {onclick}>
                {thumbnail(&game, None, lang)}
                <h2>{(listing.title)(lang)}</h2>
                <p class="note">{(words.par)(game.view.contest.par?, lang)}</p>
                <b {class}>{state}</b>
            </a>
        </li>
    })
}
