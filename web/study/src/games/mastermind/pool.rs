//! The choice of `pool`, which changes how the computer plays and not the game.

use plyground_engine::Record;
use plyground_engine::mastermind::Mastermind;
use plyground_model::Action;
use plyground_play::Shell;
use plyground_play::games::mastermind::words;
use plyground_ui::setting;
use yew::Html;

pub fn pool_list(shell: &Shell, record: &Record<Mastermind>) -> Html {
    let (link, pools) = (record.link(), words::pools(shell.lang));
    let mut names = pools.iter().map(|&(name, _)| name);
    let current = names.find(|&name| link.get("pool") == Some(name)).unwrap_or(pools[0].0);
    let onchange = shell.dispatch.reform(move |pool| {
        let mut link = link.clone();
        link.set("pool", pool);
        Action::Amend(link)
    });
    setting("pool", words::pool(shell.lang), current, pools, onchange)
}
