//! Mastermind on the page.

mod board;
mod entry;
mod pegs;
mod words;

use plyground_engine::mastermind::{BREAKER, MAKER, Mastermind, Move, Secret};
use plyground_engine::{Link, Record, Rules};
use plyground_words::Lang;
use yew::Html;

use super::{GameInfo, Input, Intent, Opened, Presented, Prompt, Scene, Study};
use crate::state::Tab;

pub static INFO: GameInfo = GameInfo {
    name: Mastermind::NAME,
    route: Mastermind::NAME,
    title: |_| "Mastermind".to_owned(),
    tagline: words::tagline,
    picture: pegs::picture,
    presets: words::presets,
    fields: words::fields,
    tabs: &[Tab::Play],
    study: &Study::USUAL,
    open: Opened::read::<Mastermind>,
};

impl Presented for Record<Mastermind> {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn board(&self, scene: &Scene) -> Html {
        board::view(self, scene)
    }

    fn react(&self, draft: &str, input: &Input) -> Option<Intent> {
        entry::react(self, draft, input)
    }

    fn how_to_play(&self, lang: Lang) -> Vec<(Html, String)> {
        pegs::illustrations().into_iter().zip(words::rules(self.rules(), lang)).collect()
    }

    fn prompt(&self, scene: &Scene) -> Prompt {
        words::prompt(self, scene.draft, scene.lang)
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
            MAKER => lang.pick("The maker", "Le codeur"),
            _ => lang.pick("The breaker", "Le décodeur"),
        }
    }

    fn move_label(&self, index: usize, notation: String, lang: Lang) -> Html {
        let after = &self.positions()[index + 1];
        let row = after.rows().last().filter(|_| after.unanswered().is_none());
        let guess = matches!(self.moves()[index], Move::Guess(_)).then_some(notation);
        yew::html! { <>{guess}{row.map(|row| pegs::inline_answer(row.answer, lang))}</> }
    }

    fn has_turns(&self, seat: usize) -> bool {
        seat == BREAKER || self.rules().secret().code().is_none()
    }

    /// A person who makes the code is asked for a new one, unless they keep theirs in their head.
    fn prepare_rematch(&self, link: &mut Link) {
        if self.rules().secret() != Secret::Kept
            || self.seats()[MAKER] != plyground_engine::Seat::Human
        {
            Secret::Unset.write(link);
        }
    }
}
