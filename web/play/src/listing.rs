//! What the site says about a game before any is played.

use plyground_words::Lang;
use yew::Html;

use crate::form::{Field, Preset};

pub struct Listing {
    /// The name in a link.
    pub name: &'static str,
    /// Where the menu leads.
    pub route: &'static str,
    pub title: fn(Lang) -> String,
    /// One line for the home page.
    pub tagline: fn(Lang) -> String,
    pub picture: fn() -> Html,
    pub presets: fn(Lang) -> Vec<Preset>,
    /// The options form.
    pub fields: fn(Lang) -> Vec<Field>,
}
