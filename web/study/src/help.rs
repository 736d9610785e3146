//! Help while playing.

use plyground_play::Shell;
use plyground_ui::{Button, Icon};
use plyground_words::say;
use yew::prelude::*;

/// The card that holds it.
pub fn help_card(shell: &Shell, node: NodeRef, content: Html) -> Html {
    let close = Button::new(say!(shell.lang, "Hide the help"))
        .icon(Icon::Close)
        .class("quiet icon-only not-in-lesson");
    html! {
        <section class="card help" ref={node} aria-label={say!(shell.lang, "Help")}>
            {close.on_press(shell.change(|view| view.help = None))}
            <div class="scroll">{content}</div>
        </section>
    }
}
