//! Letters' words, in the sense of what the page says.

use plyground_engine::Strategy;
use plyground_engine::letters::{Letters, Word};
use plyground_engine::{Game, Record};
use plyground_model::Ending;
use plyground_words::{Lang, count, say};

use super::claim::Claim;
use crate::form::{Control, Field, Preset};
use crate::listing::ContestWords;
use crate::scene::Scene;

pub static CONTEST: ContestWords = ContestWords {
    level: |level, lang| match level {
        Strategy::Easy => say!(lang, "looks at its own pick only, and often slips."),
        Strategy::Medium => say!(lang, "looks four picks ahead."),
        Strategy::Hard => say!(lang, "looks eight picks ahead."),
        _ => say!(lang, "sees to the end, and never slips."),
    },
    feat: |feat, lang| {
        let points = points(feat.count, lang);
        match feat.ending {
            Ending::Won => say!(lang, "won by {points}"),
            Ending::Drawn => say!(lang, "a draw"),
            Ending::Lost => say!(lang, "lost by {points}"),
        }
    },
    par: |par, lang| count!(lang, par.into(), "Win by {count} point", "Win by {count} points"),
    ..ContestWords::USUAL
};

pub fn tagline(lang: Lang) -> String {
    say!(lang, "Build words, spoil theirs")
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

pub fn prompt(record: &Record<Letters>, scene: &Scene) -> String {
    let (lang, letters) = (scene.lang, Vec::from_iter(record.rules().moves(record.position())));
    if scene.is_coached {
        return Vec::from_iter(letters.iter().map(|&letter| effect(record, letter, lang)))
            .join(" ");
    }
    let letters = lang.any_of(&Vec::from_iter(letters.into_iter().map(String::from)));
    say!(lang, "Take {letters}.")
}

/// How many words a letter is needed for, by the mover and by the other player.
fn effect(record: &Record<Letters>, letter: char, lang: Lang) -> String {
    let [helped, spoilt] = [record.turn(), 1 - record.turn()].map(|seat| {
        let needs_it = |word: &&Word| {
            word.letters().contains(letter) && Claim::of(record, seat, word) == Claim::CanMake
        };
        record.rules().words().iter().filter(needs_it).count() as u64
    });
    let helped = count!(lang, helped, "{count} word", "{count} words");
    say!(lang, "“{letter}” helps {helped}, spoils {spoilt} of theirs.")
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
    say!(lang, "Collect letters to make the listed words.")
}
