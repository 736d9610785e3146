//! The reader's own choices. They are stored as a link, which carries a version.

use plyground_engine::Link;
use plyground_words::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Light,
    Dark,
}

/// `None` follows the browser.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub lang: Option<Lang>,
    pub theme: Option<Theme>,
    pub sounds: bool,
    pub vibrates: bool,
}

impl Theme {
    pub fn name(self) -> &'static str {
        match self {
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }
}

impl Settings {
    /// Whatever cannot be read follows the browser.
    pub fn read(stored: &str) -> Self {
        let link = Link::parse(stored).unwrap_or_default();
        let is_stored = |theme: &Theme| link.get("theme") == Some(theme.name());
        Self {
            lang: link.get("lang").and_then(Lang::parse),
            theme: [Theme::Light, Theme::Dark].into_iter().find(is_stored),
            sounds: link.get("sound") == Some("yes"),
            vibrates: link.get("vibration") == Some("yes"),
        }
    }

    pub fn write(self) -> String {
        let mut link = Link::new("settings");
        link.set("lang", self.lang.map_or("", Lang::tag));
        link.set("theme", self.theme.map_or("", Theme::name));
        for (key, _) in
            [("sound", self.sounds), ("vibration", self.vibrates)].into_iter().filter(|it| it.1)
        {
            link.set(key, "yes");
        }
        link.to_string()
    }
}
