//! Chinese Checkers on the page.

pub mod board;
mod extras;
mod route;
pub mod star;
pub mod words;

use plyground_engine::checkers::{Checkers, Hole};
use plyground_engine::{Link, Record, Rules};
use plyground_model::AnyDraft;
use plyground_ui::{MILLIS_PER_HOP, svg};
use plyground_words::{Lang, say};
use yew::Html;

use crate::listing::Listing;
use crate::presented::{Presented, Standing};
use crate::scene::{Prompt, Scene};
use crate::slots::{Dragging, Pieces, Sequel, Slots};
use crate::surface::Surface;
use route::last_route;

pub static LISTING: Listing = Listing {
    name: Checkers::NAME,
    route: Checkers::NAME,
    title: |lang| say!(lang, "Chinese Checkers"),
    tagline: words::tagline,
    picture: star::picture,
    presets: words::presets,
    fields: words::fields,
    surface: Surface::Walnut,
    contest: Some(&words::CONTEST),
};

impl Presented for Record<Checkers> {
    fn listing(&self) -> &'static Listing {
        &LISTING
    }

    fn board(&self, scene: &Scene) -> Html {
        board::view(self, scene, Html::default())
    }

    fn how_to_play(&self, lang: Lang) -> Vec<(Html, String)> {
        star::illustrations().into_iter().zip(words::rules(self, lang)).collect()
    }

    fn goal(&self, lang: Lang) -> String {
        words::goal(lang)
    }

    fn prompt(&self, scene: &Scene) -> Prompt {
        words::prompt(self, scene).into()
    }

    fn advice(&self, played: &str, lang: Lang) -> String {
        self.rules()
            .parse_move(played)
            .map(|played| words::advice(played, lang))
            .unwrap_or_default()
    }

    fn narration(&self, player: &str, lang: Lang) -> Option<String> {
        Some(words::narration(self.last_move()?.1, player, lang))
    }

    fn ending(&self, lang: Lang) -> String {
        words::ending(self, lang)
    }

    fn standing(&self, seat: usize) -> Option<Standing> {
        if let Some(place) = self.position().place(seat) {
            return Some(Standing::Place(place));
        }
        let rows_left = |position| self.rules().rows_left(position, seat);
        let of = rows_left(&self.positions()[0]);
        Some(Standing::Progress { done: of.saturating_sub(rows_left(self.position())), of })
    }

    fn slots(&self) -> Slots<'_> {
        Slots {
            extras: Some(self),
            pieces: Some(self),
            dragging: Some(self),
            sequel: Some(self),
            ..Slots::default()
        }
    }
}

impl Pieces for Record<Checkers> {
    fn token(&self, seat: usize) -> Html {
        svg::picture([-19, -19, 38, 38], star::marble(seat))
    }

    fn animation_millis(&self) -> u32 {
        last_route(self).len().saturating_sub(1).max(1) as u32 * MILLIS_PER_HOP
    }
}

impl Dragging for Record<Checkers> {
    fn piece_at(&self, target: &str, _draft: &AnyDraft) -> Option<Html> {
        self.position()
            .army(self.turn())
            .contains(Hole::parse(target).ok()?)
            .then(|| self.token(self.turn()))
    }
}

impl Sequel for Record<Checkers> {
    fn sequel(&self, lang: Lang) -> Option<(String, Link)> {
        let mut link = self.link();
        link.set("places", "yes");
        let goes_on = Record::<Checkers>::read(&link).ok()?.outcome().is_none();
        goes_on.then(|| (say!(lang, "Play on for places"), link))
    }
}
