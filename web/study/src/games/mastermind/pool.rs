//! The choice of `pool`, which changes how the computer plays and not the game.

use plyground_engine::Record;
use plyground_engine::mastermind::Mastermind;
use plyground_model::Action;
use plyground_model::games::mastermind::links;
use plyground_play::Shell;
use plyground_play::games::mastermind::words;
use plyground_ui::setting;
use yew::Html;

pub fn pool_list(shell: &Shell, record: &Record<Mastermind>) -> Html {
    let (record, pools) = (record.clone(), words::pools(shell.lang));
    let (current, _) = pools[usize::from(record.rules().guesses_only_possible_codes())];
    let onchange =
        shell.dispatch.reform(move |pool| Action::Amend(links::with_pool(&record, pool)));
    setting("pool", words::pool(shell.lang), current, pools, onchange)
}
