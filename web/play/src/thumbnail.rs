//! A small picture of what a link opens.

use plyground_model::Snapshot;
use plyground_ui::Size;
use plyground_words::Lang;
use yew::prelude::*;

use crate::games::present;
use crate::players;
use crate::scene::Scene;

const ROOM: Size = Size { width: 200, height: 260 };

/// `picture` takes the place of the board.
pub fn thumbnail(snapshot: &Snapshot, picture: Option<Html>, lang: Lang) -> Html {
    let record = present(&snapshot.record);
    if let Some(picture) = picture {
        return thumbnail_of(picture);
    }
    let names = players::names(&*record, lang);
    let board = record.miniature(&Scene::still(lang, ROOM, &names, &snapshot.view.own));
    html! { <div class={classes!("thumbnail", record.listing().surface.classes())} aria-hidden="true">{board}</div> }
}

/// It only decorates the words beside it.
pub fn thumbnail_of(picture: Html) -> Html {
    html! { <div class="thumbnail" aria-hidden="true">{picture}</div> }
}
