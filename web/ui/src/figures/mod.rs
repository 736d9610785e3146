//! Tables and charts, which the Compare and Statistics tabs share.

mod chart;
mod scale;
mod sheet;

pub use chart::{Chart, Plot, Point, Series, Style};
pub use sheet::{Figure, Sheet, save_csv, table};
