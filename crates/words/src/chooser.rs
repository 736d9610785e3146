//! Who chooses at a node.

use plyground_engine::search::Chooser;

use crate::{Lang, say};

pub fn chooser_name(chooser: Chooser, lang: Lang) -> String {
    match chooser {
        Chooser::Max => "MAX".to_owned(),
        Chooser::Min => "MIN".to_owned(),
        Chooser::Chance => say!(lang, "chance"),
    }
}
