//! The home page: today's four, the games, and three doors.

use plyground_engine::Link;
use plyground_model::work::Filter;
use plyground_model::{Progress, Snapshot, Stored, Today, daily};
use plyground_words::{count, say};
use yew::prelude::*;

use crate::browser::Browser;
use crate::games;
use crate::listing::Listing;
use crate::shell::Shell;
use crate::stars::stars;

pub fn view(shell: &Shell, progress: &Progress, today: Today) -> Html {
    let lang = shell.lang;
    let cards = games::listings().filter_map(|game| card(shell, game, progress));
    let door = |href: String, name: String, line: String| {
        html! { <li><a {href}><b>{name}</b>{" "}<span>{line}</span></a></li> }
    };
    let promise = say!(lang, "No account, no cookie, no tracking: your games stay on this device.");
    html! {
        <main class="home">
            <h1>{say!(lang, "Four games in which you can watch the computer think")}</h1>
            {todays_four(shell, progress, today)}
            <ul class="game-cards">{for cards}</ul>
            <ul class="doors">
                {door(shell.lessons("index"), say!(lang, "Learn"), say!(lang, "Nine lessons, trees and Python"))}
                {door(shell.lessons("teach"), say!(lang, "Teach"), say!(lang, "Class plans and homework"))}
                {door(shell.href(Filter::PAGE), say!(lang, "My work"), say!(lang, "Games, word lists, results"))}
            </ul>
            <footer>
                <p class="note">{promise}</p>
                <p class="note kept">{say!(lang, "✓ Ready for use offline on this device.")}</p>
            </footer>
        </main>
    }
}

fn todays_four(shell: &Shell, progress: &Progress, today: Today) -> Html {
    let lang = shell.lang;
    let done = progress.results().filter(|result| result.date == today.date).count() as u64;
    let line = match u64::from(progress.streak(today)) {
        0 => say!(lang, "A new challenge in each game, every day"),
        days => {
            let days = count!(lang, days, "{count} day in a row", "{count} days in a row");
            count!(lang, done.min(4), "{count} done · {days}", "{count} done · {days}")
        }
    };
    let mut begun = daily::tries(&Browser, today.date).into_iter();
    let (page, verb) = match begun.find(|item| progress.result(item.game(), today.date).is_none()) {
        Some(item) => (item.link, say!(lang, "Continue")),
        None => (daily::PAGE.to_owned(), say!(lang, "Play", context = "verb")),
    };
    html! {
        <a class="todays-four surface felt" href={shell.href(&page)}>
            <h2>{say!(lang, "Today’s four")}</h2>
            <p>{line}</p>
            <span class="button primary">{verb}</span>
        </a>
    }
}

fn card(shell: &Shell, game: &Listing, progress: &Progress) -> Option<Html> {
    let lang = shell.lang;
    game.contest?;
    let last = last_game(game.name).map(|it| it.record);
    let line = match last.as_ref().is_some_and(|it| it.length() > 0 && !it.has_ended()) {
        true => html! { <p class="to-continue">{say!(lang, "Continue your game")}</p> },
        false => html! { <p>{(game.tagline)(lang)}</p> },
    };
    // The game's own route would open the last game, even one that is over.
    let next = last.filter(|it| it.has_ended()).map(|it| it.rematch(None).to_string());
    Some(html! {
        <li>
            <a class="card game-card" href={shell.href(next.as_deref().unwrap_or(game.route))}>
                <div class={game.surface.classes()}>{(game.picture)()}</div>
                <h2>{(game.title)(lang)}</h2>
                {line}
                {stars(progress, game.name, lang)}
            </a>
        </li>
    })
}

fn last_game(game: &str) -> Option<Snapshot> {
    Snapshot::read(&Link::parse(&Stored::LastGame(game).load(&Browser)?).ok()?)
}
