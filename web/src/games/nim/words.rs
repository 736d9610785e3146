//! Nim's words.

use plyground_engine::Record;
use plyground_engine::nim::{Amounts, Move, Nim};
use plyground_words::{Lang, say};

use crate::games::{Control, Field, Preset};

pub fn tagline(lang: Lang) -> String {
    lang.pick(
        "Take one, two or three matches. Don’t be left with the last.",
        "Prenez une, deux ou trois allumettes, mais pas la dernière.",
    )
}

pub fn presets(lang: Lang) -> Vec<Preset> {
    vec![
        Preset::new(
            lang.pick("Fort Boyard", "Fort Boyard"),
            "heaps=20&take=1-3&last=loses&first=1&count=down",
        ),
        Preset::new(
            lang.pick("The last match wins", "La dernière gagne"),
            "heaps=20&take=1-3&last=wins",
        ),
        Preset::new(
            lang.pick("The race to 20", "La course à 20"),
            "heaps=20&take=1-2&last=wins&count=up",
        ),
        Preset::new(lang.pick("Marienbad", "Marienbad"), "heaps=1,3,5,7&take=any&last=loses"),
    ]
}

pub fn fields(lang: Lang) -> Vec<Field> {
    let heaps = lang
        .pick("One number for each heap: 20, or 1,3,5,7.", "Un nombre par tas : 20, ou 1,3,5,7.");
    let amounts = lang.pick(
        "A range such as 1-3, a list such as 1,3,4, or any.",
        "Un intervalle comme 1-3, une liste comme 1,3,4, ou any pour autant qu’on veut.",
    );
    let endings = vec![
        ("loses", lang.pick("loses", "fait perdre")),
        ("wins", lang.pick("wins", "fait gagner")),
    ];
    let seats = vec![("1", lang.pick("Red", "Rouge")), ("2", lang.pick("Blue", "Bleu"))];
    let looks = vec![
        ("down", lang.pick("matches", "des allumettes")),
        ("up", lang.pick("counting up", "une course de nombres")),
    ];
    vec![
        Field::new("heaps", lang.pick("Matches", "Allumettes"), Control::Text(heaps)),
        Field::new("take", lang.pick("A move takes", "On en prend"), Control::Text(amounts)),
        Field::new("last", lang.pick("The last match", "La dernière"), Control::Choice(endings)),
        Field::new("first", lang.pick("Who starts", "Qui commence"), Control::Choice(seats)),
        Field::new("count", lang.pick("Shown as", "Présentation"), Control::Choice(looks)),
    ]
}

pub fn matches(count: u32, lang: Lang) -> String {
    lang.count(count.into(), ["match", "matches"], ["allumette", "allumettes"])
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
            lang.pick("as much as you like", "autant que vous voulez")
        }
        Amounts::Any => lang.pick("as many matches as you like", "des allumettes à volonté"),
        Amounts::Range(least, most) if most - least > 2 => {
            let (least, most) = (lang.number(least.into()), matches(most, lang));
            say!(lang, "{least} to {most}", "de {least} à {most}")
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
        _ => say!(lang, "{amounts} from one heap", "{amounts} dans un seul tas"),
    }
}

pub fn rules(nim: &Nim, lang: Lang) -> [String; 2] {
    let allowed = allowed(nim, lang);
    let turn = match nim.counts_up() {
        true => say!(
            lang,
            "On your turn, add {allowed} to the count.",
            "À votre tour, ajoutez {allowed} au total."
        ),
        false => say!(lang, "On your turn, take {allowed}.", "À votre tour, prenez {allowed}."),
    };
    [turn, goal(nim, lang)]
}

pub fn goal(nim: &Nim, lang: Lang) -> String {
    let goal = nim.heaps()[0];
    match (nim.counts_up(), nim.last_loses(), nim.amounts().allows(1)) {
        (true, true, _) => {
            say!(lang, "Whoever has to say {goal} loses.", "Qui doit dire {goal} a perdu.")
        }
        (true, _, true) => say!(lang, "Whoever says {goal} wins.", "Qui dit {goal} a gagné."),
        (true, ..) => {
            say!(lang, "Whoever would go past {goal} loses.", "Qui dépasserait {goal} a perdu.")
        }
        (_, true, _) => lang.pick(
            "Whoever is left with the last match loses.",
            "Qui doit prendre la dernière allumette a perdu.",
        ),
        (.., true) => lang
            .pick("Whoever takes the last match wins.", "Qui prend la dernière allumette a gagné."),
        _ => lang.pick("Whoever cannot move loses.", "Qui ne peut plus jouer a perdu."),
    }
}

fn count(record: &Record<Nim>, lang: Lang) -> String {
    let count = record.rules().heaps()[0] - record.position().total();
    say!(lang, "The count is {count}.", "Le total est {count}.")
}

/// What a move's name gains when the secret is shown.
pub fn verdict(wins: Option<bool>, lang: Lang) -> String {
    match wins {
        Some(true) => lang.pick(", a winning move", ", coup gagnant"),
        Some(false) => lang.pick(", a losing move", ", coup perdant"),
        None => String::new(),
    }
}

pub fn prompt(record: &Record<Nim>, draft: &str, lang: Lang) -> String {
    if draft.len() == 1 && draft.starts_with(|sign: char| sign.is_ascii_alphabetic()) {
        let heap = draft.to_ascii_uppercase();
        return say!(
            lang,
            "Heap {heap}: type how many to take.",
            "Tas {heap} : tapez combien en prendre."
        );
    }
    if let Some(played) = super::legal(record, draft) {
        let take = take(record.rules(), played, lang);
        return say!(
            lang,
            "{take}? Tap again, or press Enter.",
            "{take} ? Touchez encore, ou tapez Entrée."
        );
    }
    let allowed = allowed(record.rules(), lang);
    let left = lang.number(record.position().total().into());
    match record.rules().heaps().len() {
        _ if record.rules().counts_up() => {
            count(record, lang) + &say!(lang, " Add {allowed}.", " Ajoutez {allowed}.")
        }
        1 => say!(lang, "{left} left: take {allowed}.", "Il en reste {left} : prenez {allowed}."),
        _ => say!(lang, "Take {allowed}.", "Prenez {allowed}."),
    }
}

/// "3 matches from heap B".
fn taken(nim: &Nim, Move { heap, amount }: Move, lang: Lang) -> String {
    let (matches, heap) = (matches(amount, lang), heap_name(heap));
    match nim.heaps().len() {
        _ if nim.counts_up() => amount.to_string(),
        1 => matches,
        _ => say!(lang, "{matches} from heap {heap}", "{matches} dans le tas {heap}"),
    }
}

pub fn take(nim: &Nim, Move { heap, amount }: Move, lang: Lang) -> String {
    let heap = heap_name(heap);
    match nim.heaps().len() {
        _ if nim.counts_up() => say!(lang, "Add {amount}", "Ajouter {amount}"),
        1 => say!(lang, "Take {amount}", "Prendre {amount}"),
        _ => say!(lang, "Take {amount} from heap {heap}", "Prendre {amount} dans le tas {heap}"),
    }
}

pub fn advice(nim: &Nim, played: Move, lang: Lang) -> String {
    let taken = taken(nim, played, lang);
    match nim.counts_up() {
        true => say!(lang, "Hint: add {taken}.", "Indice : ajoutez {taken}."),
        false => say!(lang, "Hint: take {taken}.", "Indice : prenez {taken}."),
    }
}

pub fn narration(nim: &Nim, played: Move, player: &str, lang: Lang) -> String {
    let taken = taken(nim, played, lang);
    match nim.counts_up() {
        true => say!(lang, "{player} added {taken}.", "{player} a ajouté {taken}."),
        false => say!(lang, "{player} took {taken}.", "{player} a pris {taken}."),
    }
}

pub fn ending(record: &Record<Nim>, lang: Lang) -> String {
    match (record.rules().last_loses(), record.position().total()) {
        _ if record.rules().counts_up() => goal(record.rules(), lang),
        (true, _) => {
            lang.pick("Only the last match was left.", "Il ne restait que la dernière allumette.")
        }
        (false, 0) => {
            lang.pick("The last match wins the game.", "La dernière allumette fait gagner.")
        }
        (false, _) => lang.pick("No move is left.", "Plus aucun coup n’est possible."),
    }
}

pub fn table(record: &Record<Nim>, lang: Lang) -> String {
    if record.rules().counts_up() {
        return count(record, lang);
    }
    let heaps = (0..record.rules().heaps().len()).map(|heap| {
        let (name, left) = (heap_name(heap), matches(record.position().heap(heap), lang));
        say!(lang, "Heap {name}: {left}. ", "Tas {name} : {left}. ")
    });
    heaps.collect()
}

pub fn bundle(heap: usize, lang: Lang) -> String {
    let heap = heap_name(heap);
    say!(
        lang,
        "Type how many to take from heap {heap}",
        "Saisir combien en prendre dans le tas {heap}"
    )
}
