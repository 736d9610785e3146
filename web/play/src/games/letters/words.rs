//! Letters' words, in the sense of what the page says.

use plyground_engine::letters::{Letters, Word};
use plyground_engine::{Game, Record};
use plyground_words::{Lang, count, say};

use super::claim::Claim;
use crate::form::{Control, Field, Preset};
use crate::scene::Scene;

pub fn tagline(lang: Lang) -> String {
    say!(lang, "Pick letters to build your words and spoil theirs.")
}

pub fn presets(lang: Lang) -> Vec<Preset> {
    let usual =
        if lang == Lang::Fr { "size=12&count=12&deck=fr" } else { "size=12&count=12&deck=en" };
    vec![
        Preset::new(say!(lang, "12 letters"), usual),
        Preset::new(say!(lang, "8 letters"), "size=8&count=6"),
        Preset::new(say!(lang, "18 letters"), "size=18&count=24"),
        Preset::new(say!(lang, "The whole alphabet"), "size=26&count=40"),
    ]
}

pub fn fields(lang: Lang) -> Vec<Field> {
    let decks = vec![("en", say!(lang, "English")), ("fr", say!(lang, "French"))];
    vec![
        Field::new("size", say!(lang, "Letters"), Control::Number(4, 26)),
        Field::new("count", say!(lang, "Words, at most"), Control::Number(1, 100)),
        Field::new("deck", say!(lang, "Words in"), Control::Choice(decks)),
    ]
}

pub fn rules(lang: Lang) -> [String; 2] {
    [
        say!(lang, "On your turn, take the first or the second letter of the pile."),
        say!(
            lang,
            "You score each listed word whose letters you hold; a letter serves any number of \
             times. The higher score wins."
        ),
    ]
}

pub fn prompt(record: &Record<Letters>, lang: Lang) -> String {
    let letters: Vec<String> = record.rules().moves(record.position()).map(String::from).collect();
    let letters = lang.any_of(&letters);
    say!(lang, "Take {letters}.")
}

pub fn take(letter: char, lang: Lang) -> String {
    say!(lang, "Take {letter}")
}

pub fn advice(letter: &str, lang: Lang) -> String {
    say!(lang, "Hint: take {letter}.")
}

pub fn narration(letter: char, player: &str, lang: Lang) -> String {
    say!(lang, "{player} took {letter}.")
}

pub fn points(points: u32, lang: Lang) -> String {
    count!(lang, points.into(), "{count} point", "{count} points")
}

pub fn ending(record: &Record<Letters>, lang: Lang) -> String {
    let [first, second] = [0, 1].map(|seat| record.rules().score(record.position(), seat));
    let (more, fewer) = (points(first.max(second), lang), lang.number(first.min(second).into()));
    say!(lang, "The pile is empty: {more} to {fewer}.")
}

pub fn legend(claim: Claim, lang: Lang) -> String {
    match claim {
        Claim::Holds => say!(lang, "has the word"),
        Claim::CanMake => say!(lang, "can still make it"),
        Claim::Cannot => say!(lang, "cannot make it"),
    }
}

pub fn standing_of(word: &Word, claims: [Claim; 2], Scene { lang, names, .. }: &Scene) -> String {
    let (text, points) = (word.text(), points(word.points(), *lang));
    let [first, second] =
        [0, 1].map(|seat| format!("{} – {}", names[seat], legend(claims[seat], *lang)));
    format!("{text}, {points}. {first}. {second}.")
}

pub fn board(record: &Record<Letters>, Scene { lang, names, .. }: &Scene) -> String {
    let spell = |letters: &mut dyn Iterator<Item = char>| {
        letters.flat_map(|it| [' ', it]).collect::<String>()
    };
    let pile = spell(&mut record.rules().left(record.position()));
    let hands = (0..2).map(|seat| {
        let hand = record.position().hand(seat);
        let (name, held) = (&names[seat], spell(&mut ('A'..='Z').filter(|&it| hand.contains(it))));
        say!(lang, " {name}:{held}.")
    });
    say!(lang, "Pile:{pile}.") + &hands.collect::<String>()
}

pub fn goal(lang: Lang) -> String {
    say!(lang, "Collect the letters of the listed words, to score more than the other player.")
}
