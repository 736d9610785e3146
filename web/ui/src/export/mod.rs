//! Saving tables and drawings as files.

mod csv;
mod download;
mod png;
mod svg;

pub use csv::{Entry, csv};
pub use download::{download, download_as};
pub use svg::SaveSvg;
