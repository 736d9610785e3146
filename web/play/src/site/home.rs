//! The home page.

use plyground_model::work::Filter;
use plyground_words::say;
use yew::prelude::*;

use crate::games;
use crate::shell::Shell;

pub fn view(shell: &Shell) -> Html {
    let cards = games::listings().map(|game| {
        html! {
            <li>
                <a class="card game-card" href={shell.href(game.route)}>
                    {(game.picture)()}
                    <h2>{(game.title)(shell.lang)}</h2>
                    <p>{(game.tagline)(shell.lang)}</p>
                </a>
            </li>
        }
    });
    let headline = say!(shell.lang, "Four games in which you can watch the computer think");
    let invitation = say!(
        shell.lang,
        "Play the computer or a friend, or let two computers play. Every position is a link."
    );
    let promise = say!(
        shell.lang,
        "No account, no cookie, no tracking: your games stay on this device. Press ? for the keys."
    );
    let lessons = say!(shell.lang, "Six lessons for the classroom");
    html! {
        <main class="home">
            <h1>{headline}</h1>
            <p>{invitation}</p>
            <ul>{for cards}</ul>
            <footer>
                <div class="presets">
                    <a class="button primary" href={shell.lessons()}>{lessons}</a>
                    <a class="button" href={shell.href(Filter::PAGE)}>{say!(shell.lang, "My work")}</a>
                </div>
                <p class="note">{promise}</p>
                <p class="note kept">{say!(shell.lang, "✓ Ready for use offline on this device.")}</p>
            </footer>
        </main>
    }
}
