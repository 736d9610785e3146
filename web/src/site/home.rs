//! The home page.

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
    let headline = ui.pick(
        "Four games in which you can watch the computer think",
        "Quatre jeux pour regarder l’ordinateur réfléchir",
    );
    let invitation = ui.pick(
        "Play the computer or a friend, or let two computers play. Every position is a link.",
        "Jouez contre l’ordinateur ou à deux, ou faites jouer deux ordinateurs. Chaque position \
         est un lien.",
    );
    html! {
        <main class="home">
            <h1>{headline}</h1>
            <p>{invitation}</p>
            <ul>{for cards}</ul>
        </main>
    }
}
