//! A position that a message is about.

use plyground_engine::Link;
use plyground_model::games::record_of;
use plyground_model::view::OwnView;
use plyground_play::Scene;
use plyground_ui::Size;
use plyground_words::Lang;
use yew::prelude::*;

use crate::games;
use crate::subject::Subject;

const ROOM: Size = Size { width: 320, height: 190 };

/// The position that these moves lead to from a link.
pub fn subject_at(link: &str, path: &[impl AsRef<str>]) -> Option<Subject> {
    let record =
        record_of(&Link::parse(link).ok()?)?.along(&Vec::from_iter(path.iter().map(AsRef::as_ref)));
    Some(Subject::new(&record, games::find(&*record).search_info))
}

pub fn view(subject: &Subject, lang: Lang) -> Html {
    let names =
        Vec::from_iter((0..subject.seats().len()).map(|seat| subject.side_name(seat, lang)));
    let board = subject.miniature(&Scene::still(lang, ROOM, &names, &OwnView::default()));
    html! { <div class={classes!("case-board", "framed", subject.listing().surface.classes())}>{board}</div> }
}
