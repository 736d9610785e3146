//! A course's conventions: choosing them, and saying what they are.

use plyground_engine::search::{Cut, Returns};
use plyground_model::view::SearchView;
use plyground_play::Shell;
use plyground_ui::setting;
use plyground_words::{Lang, say};
use yew::prelude::*;

/// `either` is what to call the lack of a choice between the value and the bound, where that means both.
pub fn lists(shell: &Shell, view: &SearchView, either: Option<String>) -> Html {
    let lang = shell.lang;
    let cuts = [(Cut::Equal, "α ≥ β".to_owned()), (Cut::Strict, "α > β".to_owned())];
    let set_cut = shell.setter(|view, cut| view.search.cut = Some(cut));
    let current = view.returns.or(either.is_none().then_some(Returns::Value));
    let returns = [
        (Some(Returns::Value), say!(lang, "its value")),
        (Some(Returns::Bound), say!(lang, "the bound")),
    ];
    let returns = either.map(|either| (None, either)).into_iter().chain(returns);
    let set_returns = shell.setter(|view, returns| view.search.returns = returns);
    html! {
        <div class="pairs">
            {setting("cut", say!(lang, "Cut when"), view.conventions().cut, cuts, set_cut)}
            {setting("returns", say!(lang, "Past α or β, return"), current, returns, set_returns)}
        </div>
    }
}

/// A sentence for each that was chosen, with a space before it.
pub fn sentences(view: &SearchView, lang: Lang) -> String {
    let cut = view.cut.map(|cut| match cut {
        Cut::Equal => say!(lang, " Cut when α ≥ β."),
        Cut::Strict => say!(lang, " Cut only when α > β."),
    });
    let returns = view.returns.map(|returns| match returns {
        Returns::Value => say!(lang, " A node returns the value that it found."),
        Returns::Bound => say!(lang, " A node whose value is past α or β returns that bound."),
    });
    cut.into_iter().chain(returns).collect()
}
