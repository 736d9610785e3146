//! The home page.

use plyground_words::say;
use yew::prelude::*;

use crate::games;
use crate::ui::Ui;

pub fn view(ui: &Ui) -> Html {
    let cards = games::ALL.iter().map(|game| {
        html! {
            <li>
                <a class="card" href={ui.href(game.route)}>
                    {(game.picture)()}
                    <h2>{(game.title)(ui.lang)}</h2>
                    <p>{(game.tagline)(ui.lang)}</p>
                </a>
            </li>
        }
    });
    let headline = say!(ui.lang, "Four games in which you can watch the computer think");
    let invitation = say!(
        ui.lang,
        "Play the computer or a friend, or let two computers play. Every position is a link."
    );
    let promise = say!(
        ui.lang,
        "No account, no cookie, no tracking: your games stay on this device. Press ? for the keys."
    );
    html! {
        <main class="home">
            <h1>{headline}</h1>
            <p>{invitation}</p>
            <ul>{for cards}</ul>
            <footer>
                <a class="button primary" href={ui.lessons()}>{say!(ui.lang, "Six lessons for the classroom")}</a>
                <p class="note">{promise}</p>
                <p class="note kept">{say!(ui.lang, "✓ Ready for use offline on this device.")}</p>
            </footer>
        </main>
    }
}
