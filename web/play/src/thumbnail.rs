//! A small picture of what a link opens.

use plyground_model::Snapshot;
use plyground_ui::{Size, deferred};
use plyground_words::Lang;
use yew::prelude::*;

use crate::games::present;
use crate::players;
use crate::scene::Scene;

const ROOM: Size = Size { width: 200, height: 260 };

/// `picture` takes the place of the board.
pub fn thumbnail(snapshot: &Snapshot, picture: Option<Html>, lang: Lang) -> Html {
    if let Some(picture) = picture {
        return thumbnail_of(picture);
    }
    let (surface, snapshot) = (present(&snapshot.record).listing().surface, snapshot.clone());
    let board = deferred(move || miniature(&snapshot, lang));
    html! { <div class={classes!("thumbnail", surface.classes())} aria-hidden="true">{board}</div> }
}

pub fn miniature(snapshot: &Snapshot, lang: Lang) -> Html {
    let record = present(&snapshot.record);
    let names = players::names(&*record, lang);
    record.miniature(&Scene::still(lang, ROOM, &names, &snapshot.view.own))
}

/// It only decorates the words beside it.
pub fn thumbnail_of(picture: Html) -> Html {
    html! { <div class="thumbnail" aria-hidden="true">{picture}</div> }
}
