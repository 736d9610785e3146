//! The warning that work is not being kept.

use plyground_model::Action;
use plyground_model::work::Filter;
use plyground_ui::{Button, Icon};
use plyground_words::say;
use yew::prelude::*;

use crate::shell::Shell;

pub fn view(shell: &Shell, is_on_my_work: bool) -> Html {
    let lang = shell.lang;
    let close =
        Button::new(say!(lang, "Hide the warning")).icon(Icon::Close).class("quiet icon-only");
    html! {
        <div class="storage-warning not-printed" role="status">
            <p>
                <strong>{say!(lang, "Your work is not being kept.")}</strong>{" "}
                {say!(lang, "This browser’s storage is blocked or full.")}{" "}
                if is_on_my_work {
                    {say!(lang, "Export your work before you close or reload this page.")}
                } else {
                    <a href={shell.href(Filter::PAGE)}>{say!(lang, "Export it from My work")}</a>
                }
            </p>
            {(!is_on_my_work).then(|| close.on_press(shell.send(Action::DismissStorageWarning)))}
        </div>
    }
}
