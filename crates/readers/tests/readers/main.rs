//! Courses' material, as people really write it.

mod clues;
mod round_trip;
mod trees;
