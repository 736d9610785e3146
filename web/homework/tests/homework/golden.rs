//! An assignment that was set with one release is drawn and marked the same by every later one.

use plyground_homework::{Assignment, Markbook, Marks, Sealed, Table, from_text};

use crate::support::*;

/// An assignment and its hand-ins, and below a rule each pupil's tasks and marks. It only grows.
const GOLDEN: &str = include_str!("../../../../tests/golden/homework-v1.txt");

#[test]
fn homework_of_version_1_is_drawn_and_marked_as_it_always_was() {
    plyground_model::games::add_teaching_boards();
    let (sent, expected) = GOLDEN.split_once("---\n").unwrap();
    let (mut book, mut marks) =
        (Markbook::new(Assignment::unseal(sent).unwrap()), Marks::default());
    book.receive(from_text(sent, ""));
    block_on(marks.update(&EngineOnly, &book, None)).unwrap();
    let mut found = String::new();
    for row in Table::new(&book, &marks).rows {
        found += &format!("{}\n", row.hand_in.name);
        for cell in row.cells {
            found += &format!(
                "  {}\n    {:?} {:?}\n",
                cell.task.unwrap(),
                cell.points,
                cell.mark.map(|it| &it.remark)
            );
        }
    }
    assert_eq!(found, expected);
}
