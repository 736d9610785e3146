//! Trees' words.

use plyground_engine::Record;
use plyground_engine::search::Evaluation;
use plyground_engine::tree::Tree;
use plyground_words::{Lang, say};

use crate::games::{Control, Field, Preset};

pub fn tagline(lang: Lang) -> String {
    lang.pick(
        "Step through minimax and alpha-beta on any tree, then practise.",
        "Déroulez minimax et alpha-bêta sur l’arbre de votre choix, puis exercez-vous.",
    )
}

pub fn presets(lang: Lang) -> Vec<Preset> {
    vec![
        Preset::new(
            lang.pick("Russell and Norvig", "Russell et Norvig"),
            "nodes=[[3,12,8],[2,4,6],[14,5,2]]",
        ),
        Preset::new(lang.pick("The smallest cut", "La plus petite coupure"), "nodes=[[5,6],[3,9]]"),
        Preset::new(lang.pick("A tie cuts too", "L’égalité coupe aussi"), "nodes=[[5,6],[5,9]]"),
        Preset::new(
            lang.pick("A deep cut", "Une coupure profonde"),
            "nodes=[6,[[[4,9],[7,8]],10]]",
        ),
        Preset::new(
            lang.pick("Four uneven levels", "Quatre niveaux inégaux"),
            "nodes=[[[[5,6],[7,4,5]],[[3]]],[[[6],[6,9]],[[7]]],[[[5]],[[9,8],[6]]]]",
        ),
    ]
}

pub fn fields(lang: Lang) -> Vec<Field> {
    let help = lang
        .pick("A nested list, such as [[3,5],[2,9]].", "Une liste imbriquée, comme [[3,5],[2,9]].");
    let roots = vec![("max", "MAX".to_owned()), ("min", "MIN".to_owned())];
    vec![
        Field::new("nodes", lang.pick("Tree", "Arbre"), Control::Text(help)),
        Field::new("root", lang.pick("Root", "Racine"), Control::Choice(roots)),
    ]
}

pub fn rules(lang: Lang) -> [String; 2] {
    [
        lang.pick(
            "MAX picks a branch, and wants to end on a high leaf. Above zero, MAX wins.",
            "MAX choisit une branche, et veut finir sur une grande feuille. Au-dessus de zéro, il gagne.",
        ),
        lang.pick("MIN picks in turn, and wants a low one.", "MIN choisit à son tour, et en veut une petite."),
    ]
}

pub fn prompt(seat: usize, lang: Lang) -> String {
    match seat {
        0 => lang.pick(
            "Pick a branch, and aim for a high leaf.",
            "Choisissez une branche, et visez une grande feuille.",
        ),
        _ => lang.pick(
            "Pick a branch, and aim for a low leaf.",
            "Choisissez une branche, et visez une petite feuille.",
        ),
    }
}

pub fn pick(played: &str, lang: Lang) -> String {
    say!(lang, "Branch {played}", "Branche {played}")
}

pub fn advice(played: &str, lang: Lang) -> String {
    say!(lang, "Hint: take branch {played}.", "Indice : prenez la branche {played}.")
}

pub fn narration(played: usize, player: &str, lang: Lang) -> String {
    say!(lang, "{player} took branch {played}.", "{player} a pris la branche {played}.")
}

pub fn ending(record: &Record<Tree>, lang: Lang) -> String {
    let tree = record.rules();
    let leaf = lang.decimal(&tree.written(tree.evaluate(record.position())).to_string());
    say!(lang, "The game ended on the leaf {leaf}.", "La partie finit sur la feuille {leaf}.")
}

pub fn board(lang: Lang) -> String {
    lang.pick("The tree", "L’arbre")
}

/// "node 2.1": the branches that lead to it.
pub fn node(path: &str, lang: Lang) -> String {
    match path {
        "" => lang.pick("the root", "la racine"),
        _ => say!(lang, "node {path}", "le nœud {path}"),
    }
}

/// A typed number as a link writes it.
pub fn plain(typed: &str) -> String {
    typed.trim().replace(',', ".").replace('−', "-")
}

pub fn goal(lang: Lang) -> String {
    lang.pick(
        "MAX wants the highest leaf, and MIN the lowest.",
        "MAX veut la plus grande feuille, et MIN la plus petite.",
    )
}
