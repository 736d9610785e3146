//! How the site is shown, whatever the game: on a projector, or inside another page.

use plyground_engine::Link;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Display {
    pub embed: Embed,
    pub projector: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Embed {
    #[default]
    No,
    /// Without the site's header.
    Headless,
    /// Without the tabs and the settings either, as in a lesson.
    Bare,
}

impl Display {
    pub fn read(link: &Link) -> Self {
        let is = |key, value: &str| link.get(key).is_some_and(|it| it.eq_ignore_ascii_case(value));
        let is_on = |key| is(key, "1") || is(key, "yes");
        let embed = match is("embed", "bare") {
            true => Embed::Bare,
            false if is_on("embed") => Embed::Headless,
            false => Embed::No,
        };
        Self { embed, projector: is_on("projector") }
    }

    /// Its keys, which also name its styles.
    pub fn keys(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let embed = ["", "1", "bare"][self.embed as usize];
        [("embed", embed), ("projector", if self.projector { "1" } else { "" })]
            .into_iter()
            .filter(|(_, value)| !value.is_empty())
    }

    pub fn is_embedded(self) -> bool {
        self.embed != Embed::No
    }
}
