//! The dialog: what to send, and what the recipient will get.

use plyground_engine::Link;
use plyground_model::view::Help;
use plyground_model::{HomeworkPage, Offer, Snapshot};
use plyground_ui::kept::use_kept;
use plyground_ui::{Button, calendar, checkbox};
use plyground_words::{Lang, say};
use yew::prelude::*;

use super::preview;
use super::ways::Ways;
use crate::games::present;
use crate::shell::Shell;
use crate::study_screens::StudyScreens;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shell: Shell,
    /// The home page has none.
    pub screen: Option<Snapshot>,
    pub study: Option<StudyScreens>,
}

#[function_component]
pub fn Share(Props { shell, screen, study }: &Props) -> Html {
    // Computers may play on behind the dialog; the link stays as it was when Share was pressed.
    let (screen, lang) = (use_memo((), |()| screen.clone()), shell.lang);
    let chosen = use_kept("offer", || None::<Offer>);
    let hides_help = use_kept("hides help", || {
        screen.as_ref().as_ref().is_some_and(|it| it.view.help == Some(Help::Forbidden))
    });
    let Some(screen) = &*screen else {
        let about = html! { <p>{say!(lang, "This link opens Plyground.")}</p> };
        return html! { <Ways {lang} link={None::<Link>} message="" for_a_game={Html::default()}>{about}</Ways> };
    };

    let offers = Offer::all(screen);
    let offer = chosen.filter(|offer| offers.contains(offer)).unwrap_or(offers[0]);
    let mut link = offer.link(screen, *hides_help);
    shell.link_lang.iter().for_each(|lang| link.set("lang", lang.tag()));
    let message = challenge(screen, lang).filter(|_| offer == Offer::DoIt).unwrap_or_default();

    let buttons = offers.iter().map(|&other| {
        let choose = chosen.setter();
        let button = Button::new(name(other, lang)).pressed(other == offer);
        button.on_press((move |()| choose.set(Some(other))).into())
    });
    let received = Snapshot::read(&link);
    let homework = received
        .as_ref()
        .filter(|it| it.tab().can_be_set() && offer != Offer::YourMove)
        .map(|_| {
            let href = shell.href(&HomeworkPage::Add(link.to_string()).link().to_string());
            html! { <a class="button link soft snug" {href}>{say!(lang, "Add to homework")}</a> }
        });
    let homework = homework.unwrap_or_default();
    let choice = received.as_ref().filter(|_| offer.can_hide_help(screen)).map(|received| {
        let set = hides_help.setter();
        checkbox(
            preview::without_help(received.tab(), lang),
            *hides_help,
            (move |is_on| set.set(is_on)).into(),
        )
    });
    html! {
        <Ways {lang} link={Some(link.clone())} message={message.clone()} for_a_game={homework}>
            <div class="presets offers">{for buttons}</div>
            {received.map(|received| preview::view(offer, &received, &link, study.as_ref(), lang))}
            <p class="score-card">{message}</p>
            {choice}
        </Ways>
    }
}

/// The words that go with a finished game. They spoil nothing of it.
fn challenge(screen: &Snapshot, lang: Lang) -> Option<String> {
    let (record, feat) =
        (present(&screen.record), screen.feat().filter(|_| !screen.tab().is_an_exercise())?);
    let (listing, contest) = (record.listing(), &screen.view.contest);
    let (mut game, words) = ((listing.title)(lang), listing.contest?);
    game.extend(contest.daily.map(|date| format!(" · {}", calendar::short_day(date, lang))));
    let mine = words.result(feat, lang);
    let line = match contest.to_beat.map(|theirs| words.result(theirs, lang)) {
        Some(yours) => say!(lang, "{game}. You: {yours}. Me: {mine}."),
        None => say!(lang, "{game}: {mine}. Can you do better?"),
    };
    Some(
        line + &record
            .slots()
            .score_card
            .map(|it| format!("\n{}", it.score_card()))
            .unwrap_or_default(),
    )
}

fn name(offer: Offer, lang: Lang) -> String {
    match offer {
        Offer::DoIt => say!(lang, "Do it yourself"),
        Offer::Look => say!(lang, "Look at this"),
        Offer::YourMove => say!(lang, "Your move", context = "an offer in Share"),
    }
}
