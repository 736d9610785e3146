//! Trees' words.

use plyground_engine::Record;
use plyground_engine::search::Evaluation;
use plyground_engine::tree::Tree;
use plyground_words::{Lang, say};

use crate::games::{Control, Field, Preset};

pub fn tagline(lang: Lang) -> String {
    say!(lang, "Step through minimax and alpha-beta on any tree, then practise.")
}

pub fn presets(lang: Lang) -> Vec<Preset> {
    vec![
        Preset::new(say!(lang, "Russell and Norvig"), "nodes=[[3,12,8],[2,4,6],[14,5,2]]"),
        Preset::new(say!(lang, "The smallest cut"), "nodes=[[5,6],[3,9]]"),
        Preset::new(say!(lang, "A tie cuts too"), "nodes=[[5,6],[5,9]]"),
        Preset::new(say!(lang, "A deep cut"), "nodes=[6,[[[4,9],[7,8]],10]]"),
        Preset::new(
            say!(lang, "Four uneven levels"),
            "nodes=[[[[5,6],[7,4,5]],[[3]]],[[[6],[6,9]],[[7]]],[[[5]],[[9,8],[6]]]]",
        ),
    ]
}

pub fn fields(lang: Lang) -> Vec<Field> {
    let help = say!(lang, "A nested list, such as [[3,5],[2,9]].");
    let roots = vec![("max", "MAX".to_owned()), ("min", "MIN".to_owned())];
    vec![
        Field::new("nodes", say!(lang, "Tree"), Control::Text(help)),
        Field::new("root", say!(lang, "Root"), Control::Choice(roots)),
    ]
}

pub fn rules(lang: Lang) -> [String; 2] {
    [
        say!(lang, "MAX picks a branch, and wants to end on a high leaf. Above zero, MAX wins."),
        say!(lang, "MIN picks in turn, and wants a low one."),
    ]
}

pub fn prompt(seat: usize, lang: Lang) -> String {
    match seat {
        0 => say!(lang, "Pick a branch, and aim for a high leaf."),
        _ => say!(lang, "Pick a branch, and aim for a low leaf."),
    }
}

pub fn pick(played: &str, lang: Lang) -> String {
    say!(lang, "Branch {played}")
}

pub fn advice(played: &str, lang: Lang) -> String {
    say!(lang, "Hint: take branch {played}.")
}

pub fn narration(played: usize, player: &str, lang: Lang) -> String {
    say!(lang, "{player} took branch {played}.")
}

pub fn ending(record: &Record<Tree>, lang: Lang) -> String {
    let tree = record.rules();
    let leaf = lang.decimal(&tree.written(tree.evaluate(record.position())).to_string());
    say!(lang, "The game ended on the leaf {leaf}.")
}

pub fn board(lang: Lang) -> String {
    say!(lang, "The tree")
}

/// "node 2.1": the branches that lead to it.
pub fn node(path: &str, lang: Lang) -> String {
    match path {
        "" => say!(lang, "the root"),
        _ => say!(lang, "node {path}"),
    }
}

/// A typed number as a link writes it.
pub fn plain(typed: &str) -> String {
    typed.trim().replace(',', ".").replace('−', "-")
}

pub fn goal(lang: Lang) -> String {
    say!(lang, "MAX wants the highest leaf, and MIN the lowest.")
}
