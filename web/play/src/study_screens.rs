//! What the `study` program adds to the page.

use plyground_model::view::{Tab, View};
use plyground_model::work::Filter;
use plyground_model::{HomeworkPage, PlayState, Snapshot};
use plyground_words::Lang;
use yew::{Callback, Html};

use crate::shell::Shell;

#[derive(Clone, PartialEq)]
pub struct StudyScreens {
    /// Draws a tab other than Play, or Play with its help.
    pub tab: Callback<OpenTab, Html>,
    pub my_work: Callback<(Shell, Filter), Html>,
    pub homework: Callback<(Shell, HomeworkPage), Html>,
    /// A small picture of a tab, if that is not of its board.
    pub picture: Callback<(Snapshot, Lang), Option<Html>>,
}

/// All that it takes to pick a tab's component and its props.
pub struct OpenTab {
    pub shell: Shell,
    pub tab: Tab,
    pub play: PlayState,
    pub view: View,
    pub can_undo_edit: bool,
    /// How often the address has changed.
    pub visits: u32,
}
