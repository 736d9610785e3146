//! Keeping what a reload would otherwise lose.

use gloo::utils::{document, window};
use plyground_engine::Link;
use plyground_model::{State, Stored, TabState};
use plyground_ui::kept;
use web_sys::PerformanceNavigation;

use super::address;
use super::storage::Browser;

/// As the page is unloaded.
pub fn keep(state: &State) {
    if let Some(mut tab) = state.tab_state(address::current()) {
        tab.passing.components = kept::collect();
        Stored::Tab.save(&Browser, &tab.write(&release()));
        address::stop();
    }
}

/// What was kept at this same address, if anything was. A reload may come back to an earlier
/// one, since the address can be written once the reload has begun.
pub fn take() -> Option<TabState> {
    let text = Stored::Tab.load(&Browser)?;
    Stored::Tab.remove(&Browser);
    let tab = TabState::read(&text, &release())?;
    let game = |address: &str| Link::parse(address).ok().map(|link| link.game().to_owned());
    let is_here = tab.shown == address::current() || is_a_reload();
    (is_here && game(&tab.address) == game(&address::current())).then_some(tab)
}

/// The name of the `study` program, which changes with any of the page's code.
fn release() -> String {
    let meta = document().query_selector("meta[name=study]").ok().flatten();
    meta.and_then(|meta| meta.get_attribute("content")).unwrap_or_default()
}

fn is_a_reload() -> bool {
    let navigation = window().performance().map(|performance| performance.navigation());
    navigation.is_some_and(|it| it.type_() == PerformanceNavigation::TYPE_RELOAD)
}
