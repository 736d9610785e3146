//! On a phone, the game's name and goal take the place of the site's own header.

use plyground_model::{Action, Dialog, PlayState, daily};
use plyground_ui::{Button, Icon, calendar};
use plyground_words::say;
use yew::prelude::*;

use crate::games::present;
use crate::shell::Shell;

pub fn view(shell: &Shell, play: &PlayState) -> Html {
    let (lang, record, date) = (shell.lang, present(&play.session.record), play.contest.daily);
    let (back, page) = match date {
        Some(date) => {
            let page = daily::page(Some(date).filter(|&date| date != play.today.date));
            (say!(lang, "The day’s four"), page.to_string())
        }
        None => (say!(lang, "Home"), String::new()),
    };
    let rules = Button::new(say!(lang, "How to play")).icon(Icon::Help).class("quiet icon-only");
    html! {
        <div class="game-title">
            <a class="button quiet icon-only" href={shell.href(&page)} aria-label={back}>{Icon::Back.draw()}</a>
            <p>
                <b>{(record.listing().title)(lang)}{date.map(|it| format!(" · {}", calendar::short_day(it, lang)))}</b>
                {" "}<span>{record.goal(lang)}</span>
            </p>
            {rules.on_press(shell.send(Action::Show(Some(Dialog::Rules))))}
        </div>
    }
}
