//! The links that Share can give.

use plyground_engine::Link;
use plyground_words::{Lang, say};

use crate::games::Table;
use crate::state::{State, Tab};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Position,
    /// The same game from its start.
    Challenge,
    /// The game, for someone else to play the next move and send it back.
    Turn,
}

impl Offer {
    /// Those that suit what is on screen, the usual one first.
    pub fn all(state: &State) -> Vec<Self> {
        let Some(table) = state.session().map(|session| &*session.table) else { return Vec::new() };
        let is_playing = state.view.tab(table) == Tab::Play;
        let takes_turns =
            table.mover().is_some() && table.has_rules_of(&with_people(table, table.link()));
        match (takes_turns, state.view.get("by").is_some(), table.score_card(Lang::En).is_some()) {
            _ if !is_playing => vec![Self::Position, Self::Challenge],
            (true, true, _) => vec![Self::Turn, Self::Position, Self::Challenge],
            (true, _, true) => vec![Self::Challenge, Self::Position, Self::Turn],
            (true, ..) => vec![Self::Position, Self::Challenge, Self::Turn],
            (.., true) => vec![Self::Challenge, Self::Position],
            _ => vec![Self::Position, Self::Challenge],
        }
    }

    pub fn link(self, state: &State) -> Option<Link> {
        let (table, shown) = (&*state.session()?.table, state.shared_link()?);
        let mut link = match self {
            Self::Position => return Some(shown),
            Self::Challenge => table.at(0).without_future().link(),
            Self::Turn => {
                let mut link = with_people(table, table.without_future().link());
                link.set("by", "link");
                link
            }
        };
        shown.get("lang").into_iter().for_each(|lang| link.set("lang", lang));
        Some(link)
    }

    /// Its name, and what it is for.
    pub fn words(self, lang: Lang) -> (String, String) {
        match self {
            Self::Position => {
                (say!(lang, "This screen"), say!(lang, "It opens just as it is now."))
            }
            Self::Challenge => {
                (say!(lang, "A challenge"), say!(lang, "The same game, from its start."))
            }
            Self::Turn => (
                say!(lang, "The next move"),
                say!(lang, "A friend plays the next move, and sends a link back."),
            ),
        }
    }
}

fn with_people(table: &dyn Table, mut link: Link) -> Link {
    link.set("seats", vec!["human"; table.seats().len()].join(","));
    link
}
