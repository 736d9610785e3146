//! A pupil's pages: giving a name, the tasks, and handing in.

mod hand_in;
mod tasks;
mod welcome;

pub use hand_in::contents;
pub use tasks::Pupil;
pub use welcome::Welcome;
