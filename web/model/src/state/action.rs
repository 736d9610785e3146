//! All that can happen to the state.

use plyground_engine::{Link, Seat, Strategy};
use plyground_words::Lang;

use crate::dialog::Dialog;
use crate::input::Input;
use crate::session::GameAction;
use crate::settings::Theme;
use crate::view::{Tab, ViewChange};
use crate::work::filter::Filter;
use crate::work::typed::Typed;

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
    /// Changes the position or the tree that games start from. [`Action::UndoEdit`] takes it back.
    Edit(Link),
    /// Goes on with the last edit, as each key of a number does.
    EditFurther(Link),
    /// As [`Action::Edit`], but it is another start, and leaves the old one as it is in My work.
    Make(Link),
    UndoEdit,
    /// The text in an editor changed.
    Type {
        before: Typed,
        after: Typed,
    },
    Open(Tab),
    ChangeView(ViewChange),
    Sit(usize, Seat),
    /// Goes on against this level.
    Oppose(Strategy),
    /// The worker has played the same game as this level.
    RivalPlayed(Strategy, Link),
    Board(Input),
    Game(GameAction),
    DismissFaults,
    /// The next link that is opened is this item's.
    Choose {
        item: String,
    },
    Filter(Filter),
    /// Opens Share for an item's link.
    ShareItem(Link),
    /// An import may have brought stars and results.
    ReloadProgress,
    /// Storage refused an item that was renamed, copied or imported.
    StorageRefused,
    DismissStorageWarning,
    Show(Option<Dialog>),
    SetLang(Lang),
    SetTheme(Theme),
    SetSound(bool),
    SetVibration(bool),
    SystemTheme(Theme),
    Project(bool),
    /// Several, with nothing drawn in between.
    All(Vec<Action>),
}
