//! Nim's words.

use plyground_engine::Record;
use plyground_engine::Strategy;
use plyground_engine::nim::{Amounts, Move, Nim};
use plyground_model::games::nim::NimDraft;
use plyground_words::{Lang, count, say};

use crate::form::{Control, Field, Preset};
use crate::listing::ContestWords;

pub static CONTEST: ContestWords = ContestWords {
    level: |level, lang| match level {
        Strategy::Easy => say!(lang, "sees only a win that is one move away."),
        Strategy::Medium => say!(lang, "looks three moves ahead."),
        Strategy::Hard => say!(lang, "looks seven moves ahead."),
        _ => say!(lang, "knows the secret, and never slips."),
    },
    ..ContestWords::USUAL
};

pub fn tagline(lang: Lang) -> String {
    say!(lang, "Avoid the last match")
}

pub fn presets(lang: Lang) -> Vec<Preset> {
    vec![
        Preset::new(say!(lang, "Fort Boyard"), "heaps=20&take=1-3&last=loses&first=1&count=down"),
        Preset::new(say!(lang, "The last match wins"), "heaps=20&take=1-3&last=wins"),
        Preset::new(say!(lang, "The race to 20"), "heaps=20&take=1-2&last=wins&count=up"),
        Preset::new(say!(lang, "Marienbad"), "heaps=1,3,5,7&take=any&last=loses"),
    ]
}

pub fn fields(lang: Lang) -> Vec<Field> {
    let heaps = say!(lang, "One number for each heap: 20, or 1,3,5,7.");
    let amounts = say!(lang, "A range such as 1-3, a list such as 1,3,4, or any.");
    let endings = vec![("loses", say!(lang, "loses")), ("wins", say!(lang, "wins"))];
    let seats = vec![("1", say!(lang, "Red")), ("2", say!(lang, "Blue"))];
    let looks = vec![("down", say!(lang, "matches")), ("up", say!(lang, "counting up"))];
    vec![
        Field::new("heaps", say!(lang, "Matches"), Control::Text(heaps)),
        Field::new("take", say!(lang, "A move takes"), Control::Text(amounts)),
        Field::new("last", say!(lang, "The last match"), Control::Choice(endings)),
        Field::new("first", say!(lang, "Who starts"), Control::Choice(seats)),
        Field::new("count", say!(lang, "Shown as"), Control::Choice(looks)),
    ]
}

pub fn matches(count: u32, lang: Lang) -> String {
    count!(lang, count.into(), "{count} match", "{count} matches")
}

pub fn heap_name(heap: usize) -> char {
    Nim::heap_letter(heap).to_ascii_uppercase()
}

/// "1, 2 or 3 matches from one heap".
fn allowed(nim: &Nim, lang: Lang) -> String {
    let matches = |count: u32, lang: Lang| {
        if nim.counts_up() { count.to_string() } else { matches(count, lang) }
    };
    let amounts = match *nim.amounts() {
        Amounts::Any if nim.counts_up() => {
            say!(lang, "as much as you like")
        }
        Amounts::Any => say!(lang, "as many matches as you like"),
        Amounts::Range(least, most) if most - least > 2 => {
            let (least, most) = (lang.number(least.into()), matches(most, lang));
            say!(lang, "{least} to {most}")
        }
        _ => {
            let few: Vec<u32> = nim.amounts().up_to(u32::MAX - 1).collect();
            let mut amounts: Vec<String> = few.iter().map(u32::to_string).collect();
            amounts.pop();
            amounts.extend(few.last().map(|&most| matches(most, lang)));
            lang.any_of(&amounts)
        }
    };
    match nim.heaps().len() {
        1 => amounts,
        _ => say!(lang, "{amounts} from one heap"),
    }
}

pub fn rules(nim: &Nim, lang: Lang) -> [String; 2] {
    let allowed = allowed(nim, lang);
    let turn = match nim.counts_up() {
        true => say!(lang, "On your turn, add {allowed} to the count."),
        false => say!(lang, "On your turn, take {allowed}."),
    };
    [turn, goal(nim, lang)]
}

pub fn goal(nim: &Nim, lang: Lang) -> String {
    let goal = nim.heaps()[0];
    match (nim.counts_up(), nim.last_loses(), nim.amounts().allows(1)) {
        (true, true, _) => {
            say!(lang, "Whoever has to say {goal} loses.")
        }
        (true, _, true) => say!(lang, "Whoever says {goal} wins."),
        (true, ..) => {
            say!(lang, "Whoever would go past {goal} loses.")
        }
        (_, true, _) => say!(lang, "Whoever is left with the last match loses."),
        (.., true) => say!(lang, "Whoever takes the last match wins."),
        _ => say!(lang, "Whoever cannot move loses."),
    }
}

fn count(record: &Record<Nim>, lang: Lang) -> String {
    let count = record.rules().heaps()[0] - record.position().total();
    say!(lang, "The count is {count}.")
}

/// What a move's name gains when the secret is shown.
pub fn verdict(wins: Option<bool>, lang: Lang) -> String {
    match wins {
        Some(true) => say!(lang, ", a winning move"),
        Some(false) => say!(lang, ", a losing move"),
        None => String::new(),
    }
}

pub fn prompt(record: &Record<Nim>, draft: &NimDraft, lang: Lang) -> String {
    if let Some(heap) = draft.heap.filter(|_| draft.amount.is_empty()).map(heap_name) {
        return say!(lang, "Heap {heap}: type how many to take.");
    }
    if let Some(played) = draft.legal_move(record) {
        let take = take(record.rules(), played, lang);
        return say!(lang, "{take}? Tap again, or press Enter.");
    }
    let allowed = allowed(record.rules(), lang);
    let left = lang.number(record.position().total().into());
    match record.rules().heaps().len() {
        _ if record.rules().counts_up() => count(record, lang) + &say!(lang, " Add {allowed}."),
        1 => say!(lang, "{left} left: take {allowed}."),
        _ => say!(lang, "Take {allowed}."),
    }
}

/// "3 matches from heap B".
fn taken(nim: &Nim, Move { heap, amount }: Move, lang: Lang) -> String {
    let (matches, heap) = (matches(amount, lang), heap_name(heap));
    match nim.heaps().len() {
        _ if nim.counts_up() => amount.to_string(),
        1 => matches,
        _ => say!(lang, "{matches} from heap {heap}"),
    }
}

pub fn take(nim: &Nim, Move { heap, amount }: Move, lang: Lang) -> String {
    let heap = heap_name(heap);
    match nim.heaps().len() {
        _ if nim.counts_up() => say!(lang, "Add {amount}"),
        1 => say!(lang, "Take {amount}"),
        _ => say!(lang, "Take {amount} from heap {heap}"),
    }
}

pub fn advice(nim: &Nim, played: Move, lang: Lang) -> String {
    let taken = taken(nim, played, lang);
    match nim.counts_up() {
        true => say!(lang, "Hint: add {taken}."),
        false => say!(lang, "Hint: take {taken}."),
    }
}

pub fn narration(nim: &Nim, played: Move, player: &str, lang: Lang) -> String {
    let taken = taken(nim, played, lang);
    match nim.counts_up() {
        true => say!(lang, "{player} added {taken}."),
        false => say!(lang, "{player} took {taken}."),
    }
}

pub fn ending(record: &Record<Nim>, lang: Lang) -> String {
    match (record.rules().last_loses(), record.position().total()) {
        _ if record.rules().counts_up() => goal(record.rules(), lang),
        (true, _) => {
            say!(lang, "Only the last match was left.")
        }
        (false, 0) => {
            say!(lang, "The last match wins the game.")
        }
        (false, _) => say!(lang, "No move is left."),
    }
}

pub fn table(record: &Record<Nim>, lang: Lang) -> String {
    if record.rules().counts_up() {
        return count(record, lang);
    }
    let heaps = (0..record.rules().heaps().len()).map(|heap| {
        let (name, left) = (heap_name(heap), matches(record.position().heap(heap), lang));
        say!(lang, "Heap {name}: {left}. ")
    });
    heaps.collect()
}

pub fn bundle(heap: usize, lang: Lang) -> String {
    let heap = heap_name(heap);
    say!(lang, "Type how many to take from heap {heap}")
}
