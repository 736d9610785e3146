//! What a game is played on.

use yew::{Classes, classes};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Surface {
    Walnut,
    Felt,
    Slate,
    /// The page itself.
    Bare,
}

impl Surface {
    pub fn classes(self) -> Classes {
        match self {
            Self::Walnut => classes!("surface", "walnut"),
            Self::Felt => classes!("surface", "felt"),
            Self::Slate => classes!("surface", "slate"),
            Self::Bare => classes!("bare"),
        }
    }
}
