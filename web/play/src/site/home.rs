//! The home page: today's four, the games, and three doors.

use plyground_engine::Link;
use plyground_model::work::Filter;
use plyground_model::{Progress, Snapshot, Stored, Today, daily};
use plyground_words::{Lang, count, say};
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
                {door(shell.lessons("index"), say!(lang, "Learn"), say!(lang, "Six lessons, and trees to search"))}
                {door(shell.lessons("teach"), say!(lang, "Teach"), say!(lang, "Class plans and worksheets"))}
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
    html! {
        <a class="todays-four surface felt" href={shell.href(daily::PAGE)}>
            <h2>{say!(lang, "Today’s four")}</h2>
            <p>{line}</p>
            <span class="button primary">{say!(lang, "Play", context = "verb")}</span>
        </a>
    }
}

fn card(shell: &Shell, game: &Listing, progress: &Progress) -> Option<Html> {
    let lang = shell.lang;
    game.contest?;
    let line = match unfinished(game.name, lang) {
        Some(line) => html! { <p class="to-continue">{line}</p> },
        None => html! { <p>{(game.tagline)(lang)}</p> },
    };
    Some(html! {
        <li>
            <a class="card game-card" href={shell.href(game.route)}>
                <div class={game.surface.classes()}>{(game.picture)()}</div>
                <h2>{(game.title)(lang)}</h2>
                {line}
                {stars(progress, game.name, lang)}
            </a>
        </li>
    })
}

/// The card's link opens the last game, so the card says if that one goes on.
fn unfinished(game: &str, lang: Lang) -> Option<String> {
    let Snapshot { record, .. } =
        Snapshot::read(&Link::parse(&Stored::LastGame(game).load(&Browser)?).ok()?)?;
    (record.length() > 0 && !record.has_ended()).then(|| say!(lang, "Continue your game"))
}
