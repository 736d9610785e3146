//! The addresses below `#/homework`. web/homework reads what they carry.

use plyground_engine::Link;

use crate::notation::{Printed, named, one_of};

#[derive(Clone, Debug, PartialEq)]
pub enum HomeworkPage {
    Start,
    /// The link of an activity that is to become a task.
    Add(String),
    /// An assignment of the Teach page, by its name.
    Ready(String),
    /// An assignment, as a pupil gets it.
    Set(String),
    /// A hand-in.
    Done(String),
    /// A teacher's assignment or a pupil's work, in My work.
    Item(ItemPage),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ItemPage {
    pub id: String,
    pub stage: Option<Stage>,
    /// From 1.
    pub task: Option<usize>,
    /// The number of the hand-in whose answer is shown.
    pub of: Option<u32>,
}

named! {
    pub enum Stage {
        Send = "send",
        Print = "print",
        Mark = "mark",
        /// One of the class's mistakes, with no pupil's name.
        Mistake = "mistake",
    }
}

impl HomeworkPage {
    /// The page's name in a link.
    pub const NAME: &str = "homework";

    pub(crate) fn read(link: &Link) -> Self {
        let text = |key| link.get(key).map(String::from);
        let item = text("item").map(|id| {
            Self::Item(ItemPage {
                id,
                stage: link.get("part").and_then(|name| one_of(name, Stage::ALL).ok()),
                task: link.get("task").and_then(|it| it.parse().ok()).filter(|&task| task > 0),
                of: link.get("of").and_then(|it| it.parse().ok()),
            })
        });
        item.or(text("set").map(Self::Set))
            .or(text("done").map(Self::Done))
            .or(text("add").map(Self::Add))
            .or(text("ready").map(Self::Ready))
            .unwrap_or(Self::Start)
    }

    pub fn link(&self) -> Link {
        let keys = match self.clone() {
            Self::Start => Vec::new(),
            Self::Add(activity) => vec![("add", activity)],
            Self::Ready(name) => vec![("ready", name)],
            Self::Set(assignment) => vec![("set", assignment)],
            Self::Done(hand_in) => vec![("done", hand_in)],
            Self::Item(ItemPage { id, stage, task, of }) => {
                vec![
                    ("item", id),
                    ("part", stage.print()),
                    ("task", task.print()),
                    ("of", of.print()),
                ]
            }
        };
        let mut link = Link::new(Self::NAME);
        keys.into_iter()
            .filter(|(_, value)| !value.is_empty())
            .for_each(|(key, value)| link.set(key, value));
        link
    }

    pub fn item(id: &str, stage: Option<Stage>) -> Self {
        Self::Item(ItemPage { id: id.to_owned(), stage, ..ItemPage::default() })
    }
}
