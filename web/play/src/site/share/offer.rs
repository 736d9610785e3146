//! The links that Share can give.

use plyground_engine::Link;
use plyground_model::view::{By, Help, Tab};
use plyground_model::{Printed, State};
use plyground_words::{Lang, say};

use crate::games::present;
use crate::presented::Presented;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Position,
    /// The same game from its start.
    Challenge,
    /// The game, for someone else to play the next move and send it back.
    Turn,
}

/// What there is to share. The home page has no link of a game.
#[derive(Clone, Default, PartialEq)]
pub struct Offers {
    /// The usual one is first.
    pub links: Vec<(Offer, Link)>,
    pub forbids_help: bool,
    pub score_card: Option<String>,
}

impl Offers {
    pub fn of(state: &State) -> Self {
        let Some((session, shown)) = state.session().zip(state.shared_link()) else {
            return Self::default();
        };
        let record = &*present(&session.record);
        let score_card = record.slots().score_card.and_then(|it| it.score_card(state.lang()));
        let offers = Offer::all(state, record, score_card.is_some()).into_iter();
        Self {
            links: offers
                .map(|offer| (offer, offer.link(record, &shown, state.link_lang)))
                .collect(),
            forbids_help: state.view.help == Some(Help::Forbidden),
            score_card,
        }
    }

    pub fn link(&self, offer: Offer, forbids_help: bool) -> Option<Link> {
        let mut link = self.links.iter().find(|(it, _)| *it == offer)?.1.clone();
        if forbids_help {
            link.set("help", Help::Forbidden.print());
        } else if self.forbids_help {
            link.remove("help");
        }
        Some(link)
    }
}

impl Offer {
    /// Those that suit what is on screen, the usual one first.
    fn all(state: &State, record: &dyn Presented, has_a_secret: bool) -> Vec<Self> {
        let is_playing = state.tab() == Tab::Play;
        let takes_turns =
            record.mover().is_some() && record.has_rules_of(&with_people(record, record.link()));
        match (takes_turns, state.view.by.is_some(), has_a_secret) {
            _ if !is_playing => vec![Self::Position, Self::Challenge],
            (true, true, _) => vec![Self::Turn, Self::Position, Self::Challenge],
            (true, _, true) => vec![Self::Challenge, Self::Position, Self::Turn],
            (true, ..) => vec![Self::Position, Self::Challenge, Self::Turn],
            (.., true) => vec![Self::Challenge, Self::Position],
            _ => vec![Self::Position, Self::Challenge],
        }
    }

    fn link(self, record: &dyn Presented, shown: &Link, lang: Option<Lang>) -> Link {
        let mut link = match self {
            Self::Position => return shown.clone(),
            Self::Challenge => record.at(0).without_future().link(),
            Self::Turn => {
                let mut link = with_people(record, record.without_future().link());
                link.set("by", By::Link.print());
                link
            }
        };
        lang.into_iter().for_each(|lang| link.set("lang", lang.tag()));
        link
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

fn with_people(record: &dyn Presented, mut link: Link) -> Link {
    link.set("seats", vec!["human"; record.seats().len()].join(","));
    link
}
