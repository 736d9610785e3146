//! What the site says about a game before any is played.

use plyground_engine::Strategy;
use plyground_model::{Ending, Feat};
use plyground_words::{Lang, count, say};
use yew::Html;

use crate::form::{Field, Preset};
use crate::surface::Surface;

pub struct Listing {
    /// The name in a link.
    pub name: &'static str,
    /// Where the menu leads.
    pub route: &'static str,
    pub title: fn(Lang) -> String,
    /// A few words for the home page.
    pub tagline: fn(Lang) -> String,
    pub picture: fn() -> Html,
    pub presets: fn(Lang) -> Vec<Preset>,
    /// The options form.
    pub fields: fn(Lang) -> Vec<Field>,
    pub surface: Surface,
    /// With these, it has a card on the home page, levels, stars and results.
    pub contest: Option<&'static ContestWords>,
}

impl Listing {
    /// Such a game is played in the `study` program, so that a player does not wait for its board.
    pub fn is_for_teaching(&self) -> bool {
        self.contest.is_none()
    }
}

pub struct ContestWords {
    /// What the choice of level is called.
    pub opponent: fn(Lang) -> String,
    /// How a level plays.
    pub level: fn(Strategy, Lang) -> String,
    /// What earns a star.
    pub star: fn(Lang) -> String,
    /// A result in a few words, which give nothing away: `found in 4 guesses`.
    pub feat: fn(Feat, Lang) -> String,
    /// A daily challenge, from its par.
    pub par: fn(u32, Lang) -> String,
}

impl ContestWords {
    /// A result, which says so if it was reached with help.
    pub fn result(&self, feat: Feat, lang: Lang) -> String {
        let result = (self.feat)(feat, lang);
        if feat.was_helped { say!(lang, "{result}, with help") } else { result }
    }

    /// For a game that is won against the computer, the sooner the better.
    pub const USUAL: Self = Self {
        opponent: |lang| say!(lang, "Computer"),
        level: |_, _| String::new(),
        star: |lang| {
            say!(lang, "Win a full-size game with no hint or undo, to earn that level’s star.")
        },
        feat: |feat, lang| {
            let moves = count!(lang, feat.count.into(), "{count} move", "{count} moves");
            match feat.ending {
                Ending::Won => say!(lang, "won in {moves}"),
                Ending::Drawn => say!(lang, "a draw"),
                Ending::Lost => say!(lang, "lost in {moves}"),
            }
        },
        par: |par, lang| count!(lang, par.into(), "Win in {count} move", "Win in {count} moves"),
    };
}
