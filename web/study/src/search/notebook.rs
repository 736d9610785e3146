//! The table of a search that remembers: a page for each player, filled and reused step by step.

use plyground_engine::search::Side;
use plyground_jobs::trace::{Kind, Status, StepKind};
use plyground_ui::diagram::glyph::side_name;
use plyground_ui::{cards, seat_class};
use plyground_words::say;
use yew::prelude::*;

use crate::moment::Moment;

const MOST_ENTRIES: usize = 240;

/// A line of the notebook, written or still blank.
struct Entry {
    side: Side,
    position: String,
    /// The plies left, where the search stops short of the end.
    plies: Option<usize>,
    /// The node that last wrote it.
    writer: Option<usize>,
    reuses: usize,
    is_current: bool,
}

/// Nothing, unless the search keeps a table and the game has short names for its positions.
pub fn view(moment: &Moment) -> Option<Html> {
    let (timeline, lang) = (&moment.timeline, moment.lang);
    if !timeline.options.remembers() || moment.subject.caption(&[]).len() != 1 {
        return None;
    }
    let (mut entries, is_whole) = entries(moment);
    entries.sort_by(|a, b| {
        (a.position.len(), &a.position, a.plies).cmp(&(b.position.len(), &b.position, b.plies))
    });
    let page = |(seat, side)| {
        let cells =
            entries.iter().filter(|entry| entry.side == side).map(|entry| cell(moment, entry));
        let title = side_name(side);
        html! {
            <div class={classes!("page", seat_class(seat))}>
                <h3>{title}</h3>
                <ul aria-label={say!(lang, "{title} to move")}>{for cells}</ul>
            </div>
        }
    };
    let mut note = say!(lang, "A value is written as its node is left. ↺ counts its reuses.");
    if timeline.trace.depth.is_some() {
        note += &say!(lang, " After the dot, the plies left.");
    }
    if !is_whole {
        note += &say!(lang, " Only a part of the notebook is shown.");
    }
    let pages = [(0, Side::Max), (1, Side::Min)].map(page);
    let content = html! {
        <>
            <div class="pages" tabindex="0">{for pages}</div>
            <p class="note panel-note not-in-lesson">{note}</p>
        </>
    };
    Some(cards::card("notebook in-lesson", say!(lang, "The notebook"), content))
}

/// Every line that the search will write, as it stands now; and whether none is left out.
fn entries(moment: &Moment) -> (Vec<Entry>, bool) {
    let (trace, kind) = (&moment.timeline.trace, moment.timeline.steps[moment.at].kind);
    let mut entries: Vec<Entry> = Vec::new();
    let mut nodes = trace.nodes.iter().enumerate().filter(|(_, node)| {
        node.visit.is_some() && matches!(node.kind, Kind::Branch | Kind::Reused(_))
    });
    for (index, node) in nodes.by_ref().take(3 * MOST_ENTRIES) {
        let position = moment.subject.caption(&trace.path(index)).concat().replace(['(', ')'], "");
        let (side, plies) = (node.side, trace.depth.map(|depth| depth as usize - node.ply));
        let known = entries
            .iter()
            .position(|it| (it.side, &it.position, it.plies) == (side, &position, plies));
        if known.is_none() && entries.len() == MOST_ENTRIES {
            return (entries, false);
        }
        let place = known.unwrap_or_else(|| {
            entries.push(Entry {
                side,
                position,
                plies,
                writer: None,
                reuses: 0,
                is_current: false,
            });
            entries.len() - 1
        });
        let entry = &mut entries[place];
        if moment.status(index) == Status::Done {
            match node.kind {
                Kind::Branch => entry.writer = Some(index),
                _ => entry.reuses += 1,
            }
            entry.is_current |=
                index == moment.current() && matches!(kind, StepKind::Leave | StepKind::Read);
        }
    }
    (entries, nodes.next().is_none())
}

fn cell(moment: &Moment, entry: &Entry) -> Html {
    let plies = entry.plies.map(|plies| format!("·{plies}"));
    html! {
        <li class={entry.writer.is_none().then_some("blank")} aria-current={entry.is_current.then_some("step")}>
            <span>{&entry.position}{plies}</span>
            <b>{entry.writer.map(|writer| moment.label(writer))}</b>
            <small>{(entry.reuses > 0).then(|| format!("↺{}", entry.reuses))}</small>
        </li>
    }
}
