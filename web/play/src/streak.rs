//! The streak, and a small chart of the daily results against par.

use plyground_model::{DailyResult, Progress, Today, games};
use plyground_words::{Lang, count, say};
use yew::prelude::*;

/// `latest` is a result whose bar stands out.
pub fn streak(progress: &Progress, today: Today, latest: Option<&DailyResult>, lang: Lang) -> Html {
    let days = progress.streak(today).into();
    let labels =
        [say!(lang, "Under par"), say!(lang, "Par"), say!(lang, "Over par"), say!(lang, "Not won")];
    let counts = [0, 1, 2, 3].map(|bar| progress.results().filter(|it| bar_of(it) == bar).count());
    let most = counts.into_iter().max().unwrap_or(0).max(1).to_string();
    let bars = labels.into_iter().zip(counts).enumerate().map(|(bar, (label, count))| {
        html! {
            <li aria-current={(latest.map(bar_of) == Some(bar)).then_some("true")}>
                <span>{label}</span>
                <progress value={count.to_string()} max={most.clone()} aria-hidden="true"/>
                <b>{count}</b>
            </li>
        }
    });
    html! {
        <div class="streak">
            <p>{count!(lang, days, "{count} day in a row", "{count} days in a row")}</p>
            <ul aria-label={say!(lang, "Your daily results")}>{for bars}</ul>
        </div>
    }
}

fn bar_of(result: &DailyResult) -> usize {
    let over =
        games::find(&result.game).and_then(|game| result.feat.over_par(result.par, game.measure));
    over.map_or(3, |over| (over.signum() + 1) as usize)
}
