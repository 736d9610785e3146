//! Letters' words, in the sense of what the page says.

use plyground_engine::letters::{Letters, Word};
use plyground_engine::{Game, Record};
use plyground_words::{Lang, say};

use super::word_list::Claim;
use crate::games::{Control, Field, Preset, Scene};

pub fn tagline(lang: Lang) -> String {
    lang.pick(
        "Pick letters to build your words and spoil theirs.",
        "Prenez des lettres pour former vos mots et gâcher ceux de l’autre.",
    )
}

pub fn presets(lang: Lang) -> Vec<Preset> {
    let usual =
        if lang == Lang::Fr { "size=12&count=12&deck=fr" } else { "size=12&count=12&deck=en" };
    vec![
        Preset::new(lang.pick("12 letters", "12 lettres"), usual),
        Preset::new(lang.pick("8 letters", "8 lettres"), "size=8&count=6"),
        Preset::new(lang.pick("18 letters", "18 lettres"), "size=18&count=24"),
        Preset::new(lang.pick("The whole alphabet", "Tout l’alphabet"), "size=26&count=40"),
    ]
}

pub fn fields(lang: Lang) -> Vec<Field> {
    let decks =
        vec![("en", lang.pick("English", "anglais")), ("fr", lang.pick("French", "français"))];
    vec![
        Field::new("size", lang.pick("Letters", "Lettres"), Control::Number(4, 26)),
        Field::new("count", lang.pick("Words, at most", "Mots, au plus"), Control::Number(1, 100)),
        Field::new("deck", lang.pick("Words in", "Mots en"), Control::Choice(decks)),
    ]
}

pub fn rules(lang: Lang) -> [String; 2] {
    [
        lang.pick(
            "On your turn, take the first or the second letter of the pile.",
            "À votre tour, prenez la première ou la deuxième lettre de la pile.",
        ),
        lang.pick(
            "You score each listed word whose letters you hold; a letter serves any number of \
             times. The higher score wins.",
            "Vous marquez chaque mot de la liste dont vous avez les lettres ; une lettre sert \
             autant de fois qu’il faut. Le plus haut score gagne.",
        ),
    ]
}

pub fn prompt(record: &Record<Letters>, lang: Lang) -> String {
    let letters: Vec<String> = record.rules().moves(record.position()).map(String::from).collect();
    let letters = lang.any_of(&letters);
    say!(lang, "Take {letters}.", "Prenez {letters}.")
}

pub fn take(letter: char, lang: Lang) -> String {
    say!(lang, "Take {letter}", "Prendre {letter}")
}

pub fn advice(letter: &str, lang: Lang) -> String {
    say!(lang, "Hint: take {letter}.", "Indice : prenez {letter}.")
}

pub fn narration(letter: char, player: &str, lang: Lang) -> String {
    say!(lang, "{player} took {letter}.", "{player} a pris {letter}.")
}

pub fn points(points: u32, lang: Lang) -> String {
    lang.count(points.into(), ["point", "points"], ["point", "points"])
}

pub fn ending(record: &Record<Letters>, lang: Lang) -> String {
    let [first, second] = [0, 1].map(|seat| record.rules().score(record.position(), seat));
    let (more, fewer) = (points(first.max(second), lang), lang.number(first.min(second).into()));
    say!(lang, "The pile is empty: {more} to {fewer}.", "La pile est vide : {more} à {fewer}.")
}

pub fn legend(claim: Claim, lang: Lang) -> String {
    match claim {
        Claim::Holds => lang.pick("has the word", "a le mot"),
        Claim::CanMake => lang.pick("can still make it", "peut encore le former"),
        Claim::Cannot => lang.pick("cannot make it", "ne peut plus le former"),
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
        say!(lang, " {name}:{held}.", " {name} :{held}.")
    });
    say!(lang, "Pile:{pile}.", "Pile :{pile}.") + &hands.collect::<String>()
}

pub fn goal(lang: Lang) -> String {
    lang.pick(
        "Collect the letters of the listed words, to score more than the other player.",
        "Réunissez les lettres des mots de la liste, pour marquer plus que l’autre.",
    )
}
