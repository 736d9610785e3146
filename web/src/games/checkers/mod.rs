//! Chinese Checkers on the page.

mod board;
mod star;
mod words;

use plyground_engine::checkers::{Checkers, Hole, Move};
use plyground_engine::search::Evaluation;
use plyground_engine::{Game, Record, Rules};
use plyground_words::Lang;
use yew::Html;

use super::{
    GameInfo, Input, Intent, Opened, Presented, Preset, Prompt, SEARCHABLE, Scene, Standing, Study,
};
use crate::ui::MILLIS_PER_HOP;

pub static INFO: GameInfo = GameInfo {
    name: Checkers::NAME,
    route: Checkers::NAME,
    title: |lang| lang.pick("Chinese Checkers", "Dames chinoises"),
    tagline: words::tagline,
    picture: star::picture,
    presets: words::presets,
    fields: words::fields,
    tabs: SEARCHABLE,
    has_help: false,
    study: &STUDY,
    open: Opened::read::<Checkers>,
};

static STUDY: Study = Study {
    plies: Checkers::DEFAULT_DEPTH,
    meaning: |lang| {
        lang.pick(
            "A value is how many rows Red (MAX) is ahead of Blue (MIN). Near 2,000, it is a win.",
            "Une valeur est l’avance de Rouge (MAX) sur Bleu (MIN), en rangées. Près de 2 000, \
             c’est un gain.",
        )
    },
    example: Some(|lang| {
        Preset::new(
            lang.pick("Try one marble each", "Essayer un pion chacun"),
            "start=j5;h5&depth=2",
        )
    }),
    ..Study::USUAL
};

/// Targets are named for their holes. The draft is the hole of the piece that is picked up.
impl Presented for Record<Checkers> {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn board(&self, scene: &Scene) -> Html {
        board::view(self, scene)
    }

    fn react(&self, draft: &str, input: &Input) -> Option<Intent> {
        let name = match input {
            Input::Press { name, .. } => name,
            Input::Key(key) if key == "Escape" => "",
            _ => return None,
        };
        let is_own = |hole| self.position().army(self.turn()).contains(hole);
        Some(match Hole::parse(name) {
            _ if name == draft || name.is_empty() => Intent::draft(""),
            Ok(hole) if is_own(hole) => Intent::draft(name),
            Ok(_) => Intent::play(format!("{draft}-{name}")),
            Err(_) => Intent::play(name),
        })
    }

    fn how_to_play(&self, lang: Lang) -> Vec<(Html, String)> {
        star::illustrations().into_iter().zip(words::rules(&self.link(), lang)).collect()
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
        let rows_left = |position| self.rules().rows_left(position, seat);
        let of = rows_left(&self.positions()[0]);
        Some(Standing::Progress { done: of.saturating_sub(rows_left(self.position())), of })
    }

    fn animation_millis(&self) -> u32 {
        last_route(self).len().saturating_sub(1).max(1) as u32 * MILLIS_PER_HOP
    }
}

/// Each hole that the last move touched.
fn last_route(record: &Record<Checkers>) -> Vec<Hole> {
    match record.last_move() {
        Some((before, Move::Piece { from, to })) => record.rules().route(before, from, to),
        _ => Vec::new(),
    }
}

/// The route to the ringed hole that is pointed at.
fn previewed_route(record: &Record<Checkers>, scene: &Scene) -> Option<Vec<Hole>> {
    let (from, to) = (Hole::parse(scene.draft).ok()?, Hole::parse(scene.pointed?).ok()?);
    let (game, position) = (record.rules(), record.position());
    game.destinations(position, from).contains(to).then(|| game.route(position, from, to))
}

fn must_pass(record: &Record<Checkers>) -> bool {
    record.rules().moves(record.position()).next() == Some(Move::Pass)
}
