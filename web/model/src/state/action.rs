//! All that can happen to the state.

use plyground_engine::{Link, Seat};
use plyground_words::Lang;

use crate::dialog::Dialog;
use crate::input::Input;
use crate::session::GameAction;
use crate::settings::Theme;
use crate::view::{Tab, ViewChange};

#[derive(Clone)]
pub enum Action {
    /// The address changed.
    Visit(String),
    /// The worker spelled out a link that needed a deal.
    Dealt {
        asked: Link,
        dealt: String,
    },
    /// Starts this game in place of the current one.
    Start(Link),
    /// Goes on with the same game, under this link.
    Amend(Link),
    NewGame,
    RestoreReplaced,
    /// Starts this game, in a way that [`Action::UndoEdit`] takes back.
    Edit(Link),
    UndoEdit,
    Open(Tab),
    ChangeView(ViewChange),
    Sit(usize, Seat),
    Board(Input),
    Game(GameAction),
    DismissFaults,
    Show(Option<Dialog>),
    SetLang(Lang),
    SetTheme(Theme),
    SystemTheme(Theme),
    Project(bool),
    /// Several, with nothing drawn in between.
    All(Vec<Action>),
}
