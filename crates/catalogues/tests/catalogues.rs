use std::fs;
use std::path::{Path, PathBuf};

use plyground_catalogues::{Catalogue, Feature, check, features};

const CODE: &str = r#"
    fn view() -> Html {
        html! { <p title={say!(lang, "Row {row}")}>{say!(lang, "Play", context = "tab")}</p> }
        count!(lang, games.len() as u64, "{count} game", "{count} games")
    }
"#;

/// A project of one feature, whose French catalogue has just been started.
fn project(name: &str) -> (PathBuf, Feature) {
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::remove_dir_all(&root).ok();
    fs::create_dir_all(root.join("web/nim/locales")).unwrap();
    fs::write(root.join("web/nim/view.rs"), CODE).unwrap();
    let feature = features(&root).pop().unwrap();
    feature.update(&["fr".to_owned()]).unwrap();
    (root, feature)
}

fn edit(feature: &Feature, from: &str, to: &str) {
    let file = feature.locales().join("fr.po");
    let text = fs::read_to_string(&file).unwrap();
    assert!(text.contains(from), "{text}");
    fs::write(file, text.replace(from, to)).unwrap();
}

fn translation(feature: &Feature, place: usize) -> Result<Vec<String>, String> {
    let catalogue = Catalogue::read(&feature.locales().join("fr.po")).unwrap();
    catalogue.translate(&feature.messages().unwrap()[place].0).map_err(|error| error.to_string())
}

#[test]
fn a_message_must_be_translated_with_the_same_arguments() {
    let (_, feature) = project("arguments");
    assert!(
        translation(&feature, 0).unwrap_err().contains("no finished translation of “Row {row}”")
    );
    edit(&feature, "{row}\"\nmsgstr \"\"", "{row}\"\nmsgstr \"Ligne {line} :\"");
    assert!(translation(&feature, 0).unwrap_err().contains(r#"must name just {"row"}"#));
    edit(&feature, "{line}", "{row}");
    assert_eq!(translation(&feature, 0).unwrap(), ["Ligne {row}\u{a0}:"]);
    edit(&feature, "msgid \"Row", "#, fuzzy\nmsgid \"Row");
    assert!(translation(&feature, 0).unwrap_err().contains("no finished translation"));
}

#[test]
fn a_plural_needs_each_form_and_may_leave_out_its_number() {
    let (_, feature) = project("plurals");
    edit(&feature, "msgstr[1] \"\"", "msgstr[1] \"{count} parties\"");
    assert!(translation(&feature, 2).unwrap_err().contains("no finished translation"));
    edit(&feature, "msgstr[0] \"\"", "msgstr[0] \"une partie\"");
    assert_eq!(translation(&feature, 2).unwrap(), ["une partie", "{count} parties"]);
}

#[test]
fn a_missing_or_unused_message_is_named_and_an_update_keeps_the_others() {
    let (root, feature) = project("changes");
    edit(&feature, "{row}\"\nmsgstr \"\"", "{row}\"\nmsgstr \"Ligne {row}\"");
    check(&root).unwrap();
    fs::write(root.join("web/nim/view.rs"), CODE.replace("tab", "button")).unwrap();
    assert!(translation(&feature, 1).unwrap_err().contains("lacks “Play” (button)"));
    assert!(check(&root).unwrap_err().to_string().contains("“Play” (tab), which no code uses"));
    feature.update(&[]).unwrap();
    check(&root).unwrap();
    assert_eq!(translation(&feature, 0).unwrap(), ["Ligne {row}"]);
}
