//! Courses' material, as people really write it.

mod clues;
mod trees;
