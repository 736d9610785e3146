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
    let promise = ui.pick(
        "No account, no cookie, no tracking: your games stay on this device. Press ? for the keys.",
        "Ni compte, ni cookie, ni suivi : vos parties restent sur cet appareil. La touche ? liste \
         les raccourcis.",
    );
    html! {
        <main class="home">
            <h1>{headline}</h1>
            <p>{invitation}</p>
            <ul>{for cards}</ul>
            <footer>
                <a class="button primary" href={ui.lessons()}>{ui.pick("Six lessons for the classroom", "Six leçons pour la classe")}</a>
                <p class="note">{promise}</p>
                <p class="note kept">{ui.pick("✓ Ready for use offline on this device.", "✓ Prêt à servir hors ligne sur cet appareil.")}</p>
            </footer>
        </main>
    }
}
