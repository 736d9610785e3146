//! Trees' words.

use plyground_engine::Record;
use plyground_engine::search::{Chooser, Evaluation};
use plyground_engine::tree::Tree;
use plyground_model::games::tree::TEXTBOOK;
use plyground_words::{Lang, say};

use crate::form::{Control, Field, Preset};

pub fn tagline(lang: Lang) -> String {
    say!(lang, "Step through minimax and alpha-beta on any tree, then practise.")
}

pub fn presets(lang: Lang) -> Vec<Preset> {
    let names = [
        say!(lang, "Russell and Norvig"),
        say!(lang, "The smallest cut"),
        say!(lang, "A tie cuts too"),
        say!(lang, "A deep cut"),
        say!(lang, "Four uneven levels"),
        say!(lang, "With chance nodes"),
    ];
    names.into_iter().zip(TEXTBOOK).map(|(name, rules)| Preset::new(name, rules)).collect()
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

pub fn prompt(chooser: Chooser, lang: Lang) -> String {
    match chooser {
        Chooser::Max => say!(lang, "Pick a branch, and aim for a high leaf."),
        Chooser::Min => say!(lang, "Pick a branch, and aim for a low leaf."),
        Chooser::Chance => {
            say!(lang, "Chance chooses here. Draw lots, and pick the branch that comes up.")
        }
    }
}

pub fn pick(played: &str, lang: Lang) -> String {
    say!(lang, "Branch {played}")
}

pub fn advice(played: &str, lang: Lang) -> String {
    say!(lang, "Hint: take branch {played}.")
}

pub fn narration(chooser: Chooser, played: usize, player: &str, lang: Lang) -> String {
    match chooser {
        Chooser::Chance => say!(lang, "Chance gave branch {played}."),
        _ => say!(lang, "{player} took branch {played}."),
    }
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

pub fn goal(lang: Lang) -> String {
    say!(lang, "MAX wants the highest leaf, and MIN the lowest.")
}
