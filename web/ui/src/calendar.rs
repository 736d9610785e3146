//! Dates, as the browser writes them in the reader's language.

use js_sys::{Object, Reflect};
use plyground_model::Date;
use plyground_words::Lang;

const MILLIS_PER_DAY: f64 = 86_400_000.0;

/// `Friday 15 January 2027`
pub fn day(date: Date, lang: Lang) -> String {
    written(f64::from(date.0) * MILLIS_PER_DAY, &[("dateStyle", "full"), ("timeZone", "UTC")], lang)
}

/// `15 Jan`
pub fn short_day(date: Date, lang: Lang) -> String {
    let options = [("day", "numeric"), ("month", "short"), ("timeZone", "UTC")];
    written(f64::from(date.0) * MILLIS_PER_DAY, &options, lang)
}

/// `15 Jan 2027, 09:30`, from the milliseconds since 1970.
pub fn moment(millis: u64, lang: Lang) -> String {
    written(millis as f64, &[("dateStyle", "medium"), ("timeStyle", "short")], lang)
}

fn written(millis: f64, options: &[(&str, &str)], lang: Lang) -> String {
    let format = Object::new();
    for &(key, value) in options {
        Reflect::set(&format, &key.into(), &value.into()).ok();
    }
    // The reader's country's way, if their browser speaks this language.
    let own =
        gloo::utils::window().navigator().language().filter(|tag| Lang::parse(tag) == Some(lang));
    let locale = own.filter(|tag| tag.len() == "en-GB".len()).unwrap_or(lang.tag().to_owned());
    js_sys::Date::new(&millis.into()).to_locale_string(&locale, &format).into()
}
