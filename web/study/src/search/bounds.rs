//! α and β beside a node: as they are now, or with their old values struck out.

use plyground_engine::search::Window;
use plyground_jobs::trace::Trace;
use plyground_ui::svg::{all, group, path, rect, text};
use yew::Html;

use crate::moment::Moment;

const CHARACTER: i32 = 12;
const LINE: i32 = 23;
/// Above this, the root's columns would leave the drawing.
const HIGHEST: i32 = 32;
/// A longer column would reach the next level. Its oldest values go.
const MOST_VALUES: usize = 4;

/// The tag, and its width.
pub fn tag(moment: &Moment, node: usize) -> (Html, i32) {
    let Window { alpha, beta } = moment.timeline.written_window(node, moment.at);
    let [alpha, beta] = [format!("α {}", moment.value(alpha)), format!("β {}", moment.value(beta))];
    let width = alpha.chars().count().max(beta.chars().count()) as i32 * CHARACTER + 10;
    (
        all([
            rect("tag", [0, -26, width, 52], 7),
            text("bound", (5, -13), alpha),
            text("bound", (5, 13), beta),
        ]),
        width,
    )
}

/// A column on each side, as on an exam paper.
pub fn history(moment: &Moment, node: usize) -> Html {
    let column = |letter: &str, values: &[i64], side: i32| {
        let values = Vec::from_iter(
            values[values.len().saturating_sub(MOST_VALUES)..].iter().map(|&it| moment.value(it)),
        );
        let half = |value: &String| value.chars().count() as i32 * CHARACTER / 2 + 2;
        let lines = (1..).zip(&values).map(|(line, value)| {
            let (y, is_old) = (line * LINE, (line as usize) < values.len());
            let stroke = is_old
                .then(|| path("", format!("M{} {}l{} -8", -half(value), y + 4, 2 * half(value))));
            all([text(if is_old { "old" } else { "" }, (0, y), value), all(stroke)])
        });
        let x = side * (33 + values.iter().map(half).max().unwrap_or(0));
        let top = (LINE * values.len() as i32 / 2 + 4).min(HIGHEST);
        group("history", (x, -top), all([text("old", (0, 0), letter), all(lines)]))
    };
    let [alphas, betas] = moment.timeline.bounds_so_far(node, moment.at);
    all([column("α", &alphas, -1), column("β", &betas, 1)])
}

/// The room that a leaf needs, for its parent to have α and β beside it.
pub fn slot(trace: &Trace, usual: i32) -> i32 {
    let longest = trace.nodes.iter().map(|node| trace.written(node.value).len()).max();
    let width = 76 + 2 * CHARACTER * longest.unwrap_or(0).max(2) as i32;
    let has_an_only_child = (0..trace.nodes.len()).any(|node| trace.children(node).count() == 1);
    usual.max(if has_an_only_child { width + 32 } else { width / 2 })
}
