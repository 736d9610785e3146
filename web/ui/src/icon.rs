//! Line icons, drawn on a grid of 24.

use yew::prelude::*;

#[derive(Clone, Copy)]
pub enum Icon {
    Undo,
    Redo,
    Hint,
    Play,
    Pause,
    Step,
    Share,
    Menu,
    Close,
    Sun,
    Moon,
    Erase,
    Rules,
    Options,
    Back,
    Up,
    Forward,
    Start,
    End,
    Skip,
    Cut,
    Plus,
    Minus,
    Fit,
    Fold,
    Save,
    Help,
    Cross,
    Turn,
    Names,
    Robot,
    Projector,
    Text,
    Folder,
    Copy,
    Bin,
    Tree,
    Cup,
}

impl Icon {
    pub fn draw(self) -> Html {
        let outline = match self {
            Self::Undo => "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
            Self::Up => "m5 15 7-7 7 7",
            Self::Redo => "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
            Self::Hint => "M9.5 21h5M9 17.5v-1.7a6.5 6.5 0 1 1 6 0v1.7z",
            Self::Play => "M7 5v14l12-7z",
            Self::Pause => "M8 5v14M16 5v14",
            Self::Step => "M5 5v14l10-7zM19 5v14",
            Self::Share => "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
            Self::Menu => "M4 6h16M4 12h16M4 18h16",
            Self::Close => "M6 6l12 12M18 6 6 18",
            Self::Sun => {
                "M16 12a4 4 0 1 1-8 0 4 4 0 0 1 8 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4\
                 M19 5l-1.4 1.4M5 19l1.4-1.4M19 19l-1.4-1.4"
            }
            Self::Moon => "M20 14.5A8.5 8.5 0 1 1 9.5 4 7.5 7.5 0 0 0 20 14.5z",
            Self::Erase => "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
            Self::Rules => {
                "M12 6C10 4.5 7 4 3 4.5v14c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5v-14c-4-.5-7 0-9 1.5v14"
            }
            Self::Options => "M4 7h16M4 17h16M9 4v6M15 14v6",
            Self::Back => "m14 5-7 7 7 7",
            Self::Forward => "m10 5 7 7-7 7",
            Self::Start => "M6 5v14M18 5l-7 7 7 7",
            Self::End => "M18 5v14M6 5l7 7-7 7",
            Self::Skip => "M3 13C4 4 18 3 20 12M15 11l5 2 2-5M12 14l4 7H8z",
            Self::Cut => {
                "M9 6a3 3 0 1 1-6 0 3 3 0 0 1 6 0M9 18a3 3 0 1 1-6 0 3 3 0 0 1 6 0M8.4 8 21 19\
                 M8.4 16 21 5"
            }
            Self::Plus => "M12 5v14M5 12h14",
            Self::Minus => "M5 12h14",
            Self::Fit => "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
            Self::Fold => "m7 3 5 5 5-5M7 21l5-5 5 5M4 12h16",
            Self::Help => {
                "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0M9.3 9.5a2.8 2.8 0 1 1 2.7 3.5M12 16.5v.1"
            }
            Self::Cross => "M19 12a7 7 0 1 1-14 0 7 7 0 0 1 14 0M3 21 21 3",
            Self::Turn => "M20 12a8 8 0 1 1-2.4-5.7L20 8.5M20 3.5v5h-5",
            Self::Names => "M11 10v8M11 14a4 4 0 1 0-8 0 4 4 0 0 0 8 0M16 8.5 19 6v12",
            Self::Robot => "M5 8h14v11H5zM12 8V4M9.5 12v1.5M14.5 12v1.5M2 12v3M22 12v3",
            Self::Projector => "M2 4h20M4 4v11h16V4M12 15v2M8 21l4-4 4 4",
            Self::Text => "M4 5h10M9 10h11M9 15h11M4 20h10",
            Self::Tree => "M12 3v6M12 9l-6 6v6M12 9l6 6v6",
            Self::Cup => "M5 4l2 16h10l2-16M9.5 16h5M9.5 12h5",
            Self::Folder => "M3 5h6l2 3h10v11H3z",
            Self::Copy => "M9 9h11v11H9zM5 15H4V4h11v1",
            Self::Bin => "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",

            Self::Save => "M12 3v12M7 11l5 5 5-5M4 20h16",
        };

        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={outline}/></svg> }
    }
}
