//! What is said of tasks, marks and hand-ins.

use plyground_engine::Seat;
use plyground_homework::{
    Activity, Assignment, Book, Damage, Markbook, Remark, Task, Unfit, Unread, Workbook,
};
use plyground_model::Snapshot;
use plyground_model::games::mastermind::MastermindView;
use plyground_model::games::tree::{Blank, Why};
use plyground_model::work::{Item, Kind};
use plyground_play::games::present;
use plyground_play::players::strategy_name;
use plyground_words::{Lang, count, say};

use crate::code::{exercises, python, slips};
use crate::games::mastermind::puzzles::clues::level_name;
use crate::label::Label;
use crate::{games, graph};

pub fn title(assignment: &Assignment, lang: Lang) -> String {
    Some(assignment.title.trim().to_owned())
        .filter(|it| !it.is_empty())
        .unwrap_or(say!(lang, "Untitled"))
}

/// For My work.
pub fn label(item: &Item, lang: Lang) -> Option<Label> {
    Some(match Markbook::of(item) {
        Some(book) => Label {
            name: title(&book.assignment, lang),
            detail: count!(
                lang,
                book.received.iter().filter(|it| it.is_a_hand_in()).count() as u64,
                "{count} hand-in",
                "{count} hand-ins"
            ),
        },
        None => Workbook::of(item)
            .map(|book| Label { name: title(&book.assignment, lang), detail: book.name })?,
    })
}

pub fn task(task: &Task, lang: Lang) -> String {
    task.snapshot()
        .zip(task.activity())
        .and_then(|(it, activity)| activity_of(&it, activity, lang))
        .unwrap_or_default()
}

fn activity_of(given: &Snapshot, activity: Activity, lang: Lang) -> Option<String> {
    let record = &given.record;
    let game = (present(record).listing().title)(lang);
    Some(match activity {
        Activity::Tree => (games::find(&**record).label)(Kind::Attempt, given, lang)?.name,
        Activity::Graph => graph::label(given, lang).name,
        Activity::Puzzle => {
            let level = level_name(given.view.own.get::<MastermindView>().puzzle.difficulty?, lang);
            say!(lang, "A Mastermind puzzle ({level})")
        }
        Activity::Code => {
            let exercise = exercises::title(given.view.code.exercise?, lang);
            say!(lang, "In Python: {exercise}")
        }
        Activity::Game if record.has_a_secret() => say!(lang, "Find the code in Mastermind"),
        Activity::Game => match record.seats().iter().find(|&&seat| seat != Seat::Human) {
            Some(&Seat::Computer(level)) => {
                let level = strategy_name(level, lang);
                say!(lang, "{game}: win against “{level}”")
            }
            _ => say!(lang, "{game}: finish the game"),
        },
    })
}

pub fn unfit(why: &Unfit, lang: Lang) -> String {
    match why {
        Unfit::NothingToMark => say!(
            lang,
            "This has no right answer. A task is an exercise, a puzzle, or a game to win."
        ),
        Unfit::NoPlayer => {
            say!(lang, "A game to win needs just one person, and moves left to make.")
        }
        &Unfit::Opponent(strategy) => {
            let strategy = strategy_name(strategy, lang);
            say!(
                lang,
                "Here the moves of “{strategy}” cannot be checked afterwards. Choose easy, medium or hard."
            )
        }
        Unfit::ChosenCode => {
            say!(lang, "The code that you chose would be in the link. Let the computer hide one.")
        }
        Unfit::TooLarge => say!(lang, "This is too large for a task."),
        Unfit::Halted(halt) => python::explain(halt, lang),
    }
}

pub fn damage(damage: Damage, lang: Lang) -> String {
    match damage {
        Damage::CutShort => {
            say!(lang, "The link has been cut short. Ask for it again, or for its file.")
        }
        Damage::Changed => {
            say!(lang, "The link has been cut short or changed. Ask for it again, or for its file.")
        }
        Damage::Newer => {
            say!(lang, "It was made by a later Plyground. Go to the home page to update this one.")
        }
    }
}

pub fn unread(why: &Unread, lang: Lang) -> String {
    match why {
        &Unread::Damaged(it, _) => damage(it, lang),
        Unread::NoHandIn => say!(
            lang,
            "It holds no hand-in. In a Word or PDF file, copy the link and paste it here."
        ),
        Unread::Assignment => say!(lang, "This is the assignment’s own link, and not a hand-in."),
        Unread::Address => say!(
            lang,
            "This address works only on the pupil’s own device. Ask for the link under “Hand in”."
        ),
        Unread::TooLarge => {
            say!(lang, "It is too large. The limit is 50 MB, and 4 MB for a file in a zip.")
        }
        Unread::BrokenZip => say!(lang, "It cannot be unzipped. It is damaged, or has a password."),
    }
}

/// `is_general` leaves out the node or the clue, where each pupil has had their own.
pub fn remark(remark: &Remark, is_general: bool, lang: Lang) -> String {
    match remark {
        Remark::Right => say!(lang, "Right"),
        Remark::Blank => say!(lang, "Not begun"),
        Remark::Unreadable => say!(lang, "The answer does not fit this task"),
        Remark::Tree { node, blank, why } => {
            let what = in_a_tree(*blank, *why, lang);
            match node.as_str() {
                _ if is_general => what,
                "" => say!(lang, "{what}, at the root"),
                _ => say!(lang, "{what}, at node {node}"),
            }
        }
        Remark::Graph { round } => say!(lang, "A mistake in round {round}"),
        Remark::Clue(_) if is_general => say!(lang, "A code that does not fit every row"),
        Remark::Clue(row) => say!(lang, "A code that does not fit row {row}"),
        Remark::Unfinished => say!(lang, "Not finished"),
        Remark::Lost => say!(lang, "The game was lost"),
        Remark::Drawn => say!(lang, "The game was drawn"),
        Remark::Forged(number) => say!(lang, "Move {number} is not what the computer plays"),
        Remark::Program { slip: Some(slip), .. } => slips::words(slip, lang).0,
        Remark::Program { case, .. } => say!(lang, "The program fails case {case}"),
    }
}

fn in_a_tree(blank: Blank, why: Why, lang: Lang) -> String {
    match (why, blank) {
        (Why::NeedlessCut, _) => say!(lang, "A cut that is not allowed"),
        (Why::MissedCut, _) => say!(lang, "A missed cut"),
        (Why::NeverVisited, _) => say!(lang, "A value below a cut"),
        (Why::Empty, _) => say!(lang, "A blank left empty"),
        (Why::NotANumber, _) => say!(lang, "Not a number"),
        (Why::WrongSign, _) => say!(lang, "A wrong ≤ or ≥"),
        (Why::Wrong, Blank::Value) => say!(lang, "A wrong value"),
        (Why::Wrong, _) => say!(lang, "A wrong α or β"),
    }
}
