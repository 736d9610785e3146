//! Typography that nobody should have to type.

/// Ties French punctuation to its word, so that no line starts with it.
pub fn typeset(text: &str, language: &str) -> String {
    if language != "fr" {
        return text.to_owned();
    }
    let tie = |text: String, mark| text.replace(&format!(" {mark}"), &format!("\u{a0}{mark}"));
    [':', ';', '!', '?', '»'].into_iter().fold(text.replace("« ", "«\u{a0}"), tie)
}

#[test]
fn french_punctuation_stays_with_its_word() {
    assert_eq!(typeset("Oui : « non » !", "fr"), "Oui\u{a0}: «\u{a0}non\u{a0}»\u{a0}!");
    assert_eq!(typeset("Yes : no", "en"), "Yes : no");
}
