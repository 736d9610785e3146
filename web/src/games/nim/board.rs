//! The table: matches or a number track, the rounds played, and a button for each move.

use plyground_engine::nim::{Move, Nim, Theory};
use plyground_engine::{Game, Record, Rules};
use plyground_words::say;
use yew::prelude::*;

use super::layout::is_bundled;
use super::{legal, matches, rounds, track, words};
use crate::games::Scene;
use crate::ui::svg::{self, Point, all, circle, group, path};
use crate::ui::{Button, Size};

const MOST_BUTTONS: usize = 4;
/// What the buttons and the rounds take from the matches.
const RESERVED_HEIGHT: i32 = 110;

pub fn view(record: &Record<Nim>, scene: &Scene) -> Html {
    let room = Size { height: (scene.size.height - RESERVED_HEIGHT).max(1), ..scene.size };
    let previews = [scene.pointed, Some(scene.draft), scene.hint];
    let preview = previews.into_iter().flatten().find_map(|text| legal(record, text));
    let table = Table { record, scene, preview, secret: scene.help() };
    let (frame, drawing) = match record.rules().counts_up() {
        true => track::draw(&table, room),
        false => matches::draw(&table, room),
    };
    html! {
        <>
            <div class="felt">
                {svg::board(frame, words::table(record, scene.lang), drawing)}
                {rounds::view(record, scene.lang)}
            </div>
            <div class="takes">{table.buttons()}</div>
        </>
    }
}

pub struct Table<'a> {
    pub record: &'a Record<Nim>,
    pub scene: &'a Scene<'a>,
    /// The move that is pointed at, begun or hinted.
    pub preview: Option<Move>,
    pub secret: Option<&'a Theory>,
}

impl Table<'_> {
    /// Whether a move wins, if it is legal and the secret is shown.
    fn wins(&self, played: Move) -> Option<bool> {
        let next = self.record.rules().try_play(self.record.position(), played).ok()?;
        Some(!self.secret?.is_won(&next))
    }

    /// The part of the board that plays a move. The secret's tick or cross goes at `mark_at`.
    pub fn target(&self, played: Move, drawing: Html, mark_at: Point) -> Html {
        let (nim, lang, wins) = (self.record.rules(), self.scene.lang, self.wins(played));
        let pick = if played.amount > 0 { nim.print_move(played) } else { String::new() };
        let is_offered = self.scene.active && legal(self.record, &pick).is_some();
        let name = is_offered.then(|| words::take(nim, played, lang) + &words::verdict(wins, lang));
        svg::target(pick, name, all([drawing, all(wins.map(|wins| mark(wins, mark_at)))]))
    }

    /// The move that took a match, counted from 1, and its seat.
    pub fn taker(&self, heap: usize, index: u32) -> (usize, usize) {
        let positions = &self.record.positions()[..=self.record.cursor()];
        let after = positions.partition_point(|position| position.heap(heap) > index);
        (after, self.record.rules().turn(&positions[after - 1]))
    }

    /// A button for each move where there are few; otherwise one for the move being put together.
    fn buttons(&self) -> Html {
        let (record, nim, scene) = (self.record, self.record.rules(), self.scene);
        let take = |played| {
            let pick = nim.print_move(played);
            let is_chosen = scene.draft == pick || scene.hint == Some(&pick);
            let mut button = Button::new(words::take(nim, played, scene.lang));
            if let Some(wins) = self.wins(played) {
                button = button.picture(svg::picture([-20, -20, 40, 40], mark(wins, (0, 0))));
            }
            button
                .class(if is_chosen { "primary" } else { "" })
                .enabled(scene.active && legal(record, &pick).is_some())
                .picking(&pick)
        };
        let usual: Vec<Move> = nim.moves(&nim.start()).take(MOST_BUTTONS + 1).collect();
        if scene.draft.starts_with(|sign: char| sign.is_ascii_alphabetic()) && self.needs_a_number()
        {
            let label = say!(scene.lang, "How many?");
            html! {
                <>
                    <label>{label}<input inputmode="numeric" value={scene.draft[1..].to_owned()}/></label>
                    {Button::new(say!(scene.lang, "Take")).class("primary")
                        .enabled(nim.parse_move(scene.draft).is_ok()).picking(scene.draft)}
                </>
            }
        } else if nim.heaps().len() == 1 && usual.len() <= MOST_BUTTONS {
            all(usual.into_iter().map(take))
        } else {
            all(legal(record, scene.draft).map(take))
        }
    }

    fn needs_a_number(&self) -> bool {
        let mut heaps = self.record.rules().heaps().iter().enumerate();
        heaps.any(|(heap, &start)| {
            is_bundled(start) && self.scene.draft.starts_with(Nim::heap_letter(heap))
        })
    }
}

fn mark(wins: bool, at: Point) -> Html {
    let (class, sign) =
        if wins { ("verdict wins", "M-9 0l6 7 12-14") } else { ("verdict", "M-7-7 7 7M7-7-7 7") };
    group(class, at, all([circle("", (0, 0), 18), path("", sign)]))
}
