//! Mastermind on the page.

pub mod lab;

mod board;
mod draft;
mod entry;
mod keys;
mod links;
mod pegs;
mod prompt;
mod study;
mod tray;
mod words;

use plyground_engine::mastermind::{BREAKER, MAKER, Mastermind, Move, Secret};
use plyground_engine::{Link, Record, Rules, Seat};
use plyground_words::{Lang, count, say};
use yew::{Html, html};

use super::{GameInfo, Input, Intent, Opened, Presented, Prompt, Remedy, Scene};
use crate::state::Tab;
use draft::{BLACK, Draft, Mode, WHITE};

pub static INFO: GameInfo = GameInfo {
    name: Mastermind::NAME,
    route: Mastermind::NAME,
    title: |_| "Mastermind".to_owned(),
    tagline: words::tagline,
    picture: pegs::picture,
    presets: words::presets,
    fields: words::fields,
    tabs: &[Tab::Play, Tab::Review, Tab::Search, Tab::Statistics, Tab::Puzzles],
    keys: keys::KEYS,
    help: Some(|lang| say!(lang, "Help")),
    study: &study::STUDY,
    open: Opened::read::<Mastermind>,
};

impl Presented for Record<Mastermind> {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn board(&self, scene: &Scene) -> Html {
        let draft = Draft::read(scene.draft);
        html! { <>{board::view(self, scene, &draft, true)}{tray::view(self, scene, &draft)}</> }
    }

    fn miniature(&self, scene: &Scene) -> Option<Html> {
        Some(board::view(self, scene, &Draft::default(), false))
    }

    fn react(&self, draft: &str, input: &Input) -> Option<Intent> {
        entry::react(self, Draft::read(draft), input)
    }

    /// The keys for the two kinds of peg are their initials in the reader's language.
    fn translate_key(&self, key: String, lang: Lang) -> String {
        match key {
            key if key == say!(lang, "b", context = "the key for a black peg") => BLACK.into(),
            key if key == say!(lang, "w", context = "the key for a white peg") => WHITE.into(),
            key => key,
        }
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

    fn aside(&self, scene: &Scene) -> Option<Prompt> {
        prompt::aside(self, scene)
    }

    fn is_on_trust(&self) -> bool {
        self.rules().secret() == Secret::Kept && self.seats()[MAKER] == Seat::Human
    }

    fn remedy(&self, lang: Lang) -> Option<Remedy> {
        Some(prompt::remedy(lang))
    }

    fn score_card(&self, lang: Lang) -> Option<String> {
        self.rules().secret().code().map(|_| words::score_card(self, lang))
    }

    fn explains(&self, seat: usize) -> bool {
        seat == BREAKER
    }

    fn work_done(&self, count: u64, lang: Lang) -> String {
        count!(lang, count, "{count} comparison", "{count} comparisons")
    }

    fn advice(&self, played: &str, lang: Lang) -> String {
        words::advice(played, lang)
    }

    /// The pegs of a guess stay, and the hint shows in the gaps.
    fn draft_beside_a_hint(&self, draft: &str) -> String {
        match Draft::read(draft) {
            Draft { mode: Mode::Usual | Mode::Crossing, pegs } => pegs,
            _ => String::new(),
        }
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

    fn move_label(&self, index: usize, notation: String, lang: Lang) -> Html {
        let after = &self.positions()[index + 1];
        let row = after.rows().last().filter(|_| after.unanswered().is_none());
        let guess = matches!(self.moves()[index], Move::Guess(_)).then_some(notation);
        html! { <>{guess}{row.map(|row| pegs::inline_answer(row.answer, lang))}</> }
    }

    fn has_turns(&self, seat: usize) -> bool {
        seat == BREAKER || self.rules().secret().code().is_none()
    }

    /// A person who makes the code is asked for a new one, unless they keep theirs in their head.
    fn prepare_rematch(&self, link: &mut Link) {
        if !self.is_on_trust() {
            Secret::Unset.write(link);
        }
    }
}
