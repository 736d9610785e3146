//! Drawing a tree of any size: its layout, its shapes, and a canvas that pans and zooms.

mod camera;
mod canvas;
mod gesture;
pub mod glyph;
mod layout;
mod lens;

pub use camera::Framing;
pub use canvas::Canvas;
pub use layout::{Layout, Place};
pub use lens::Lens;
