//! Mastermind on the page.

pub mod board;
pub mod pegs;
mod prompt;
pub mod tray;
pub mod words;

use plyground_engine::mastermind::{MAKER, Mastermind, Move};
use plyground_engine::{Record, Rules};
use plyground_model::games::mastermind::draft::PegDraft;
use plyground_model::games::mastermind::entry;
use plyground_model::{AnyDraft, AnyRecord};
use plyground_words::{Lang, count, say};
use yew::{Html, html};

use crate::listing::Listing;
use crate::presented::Presented;
use crate::scene::{Prompt, Scene};
use crate::slots::{Corrections, Dragging, Remedy, Replies, ScoreCard, Slots};
use crate::surface::Surface;

pub static LISTING: Listing = Listing {
    name: Mastermind::NAME,
    route: Mastermind::NAME,
    title: |_| "Mastermind".to_owned(),
    tagline: words::tagline,
    picture: pegs::picture,
    presets: words::presets,
    fields: words::fields,
    surface: Surface::Walnut,
    contest: Some(&words::CONTEST),
};

impl Presented for Record<Mastermind> {
    fn listing(&self) -> &'static Listing {
        &LISTING
    }

    fn board(&self, scene: &Scene) -> Html {
        let draft = scene.draft.get::<PegDraft>();
        let tray = tray::view(self, scene, &draft).filter(|_| !scene.is_still);
        let has_room = scene.size.height >= board::LOWEST_WITH_SPARE_ROWS;
        html! { <div class="decoding">{board::view(self, scene, &draft, has_room)}{tray}</div> }
    }

    fn miniature(&self, scene: &Scene) -> Html {
        board::view(self, scene, &PegDraft::default(), false)
    }

    fn how_to_play(&self, lang: Lang) -> Vec<(Html, String)> {
        pegs::illustrations().into_iter().zip(words::rules(self.rules(), lang)).collect()
    }

    fn goal(&self, lang: Lang) -> String {
        words::goal(self, lang)
    }

    fn prompt(&self, scene: &Scene) -> Prompt {
        prompt::for_a_move(self, scene)
    }

    fn work_done(&self, count: u64, lang: Lang) -> String {
        count!(lang, count, "{count} comparison", "{count} comparisons")
    }

    fn advice(&self, played: &str, lang: Lang) -> String {
        words::advice(played, lang)
    }

    fn narration(&self, player: &str, lang: Lang) -> Option<String> {
        words::narration(self, player, lang)
    }

    fn ending(&self, lang: Lang) -> String {
        words::ending(self, lang)
    }

    fn side_name(&self, seat: usize, lang: Lang) -> String {
        match seat {
            MAKER => say!(lang, "The maker"),
            _ => say!(lang, "The breaker"),
        }
    }

    fn slots(&self) -> Slots<'_> {
        Slots {
            corrections: Some(self),
            dragging: Some(self),
            replies: Some(self),
            score_card: Some(self),
            ..Slots::default()
        }
    }
}

impl Corrections for Record<Mastermind> {
    fn aside(&self, scene: &Scene) -> Option<Prompt> {
        prompt::aside(self, scene)
    }

    fn remedy(&self, lang: Lang) -> Remedy {
        prompt::remedy(lang)
    }
}

impl Replies for Record<Mastermind> {
    fn is_reply(&self, index: usize) -> bool {
        !matches!(self.moves()[index], Move::Guess(_))
    }

    fn move_label(&self, index: usize, lang: Lang) -> Html {
        let after = &self.positions()[index + 1];
        let row = after.rows().last().filter(|_| after.unanswered().is_none());
        let guess = (!self.is_reply(index)).then(|| self.notation(index));
        html! { <>{guess}{row.map(|row| pegs::inline_answer(row.answer, lang))}</> }
    }
}

impl ScoreCard for Record<Mastermind> {
    fn score_card(&self) -> String {
        words::score_card(self)
    }
}

impl Dragging for Record<Mastermind> {
    fn piece_at(&self, target: &str, draft: &AnyDraft) -> Option<Html> {
        entry::peg_at(self, &draft.get(), target).map(|digit| pegs::alone(pegs::peg(digit, (0, 0))))
    }
}
