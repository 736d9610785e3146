//! The one button.

use yew::prelude::*;

use crate::icon::Icon;

/// Its label is always its accessible name, even where the style shows only the icon.
pub struct Button {
    label: String,
    picture: Option<Html>,
    class: &'static str,
    enabled: bool,
    pressed: Option<bool>,
}

impl Button {
    pub fn new(label: String) -> Self {
        Self { label, picture: None, class: "", enabled: true, pressed: None }
    }

    pub fn icon(self, icon: Icon) -> Self {
        self.picture(icon.draw())
    }

    pub fn picture(self, picture: Html) -> Self {
        Self { picture: Some(picture), ..self }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Makes it a switch, on or off.
    pub fn pressed(self, is_on: bool) -> Self {
        Self { pressed: Some(is_on), ..self }
    }

    pub fn on_press(self, action: Callback<()>) -> Html {
        let onclick = self.enabled.then(|| action.reform(|_: MouseEvent| ()));
        self.draw(onclick, None)
    }

    /// A button on a board, which hears of it as a press on this name.
    pub fn picking(self, name: &str) -> Html {
        let pick = self.enabled.then(|| name.to_owned());
        self.draw(None, pick)
    }

    /// `aria-disabled`, since a button that became `disabled` would drop the keyboard's focus.
    fn draw(self, onclick: Option<Callback<MouseEvent>>, pick: Option<String>) -> Html {
        let name = self.picture.is_some().then(|| self.label.clone());
        html! {
            <button type="button" class={classes!("button", self.class)} {onclick} data-pick={pick}
                aria-disabled={(!self.enabled).then_some("true")}
                aria-pressed={self.pressed.map(|is_on| if is_on { "true" } else { "false" })}
                title={name.clone()} aria-label={name}>
                {self.picture}
                <span class="label">{self.label}</span>
            </button>
        }
    }
}
