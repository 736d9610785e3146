//! The programming lab's two files, both made from the teacher's solution.

use plyground_words::Lang;

const START: &str = "# solution";
const END: &str = "# end of solution";

/// The starter file and the solution, each with its name, and with only one language's comments.
pub fn files(source: &str, lang: Lang) -> Vec<(String, String)> {
    let mark = |lang: Lang| format!("# {}: ", lang.tag());
    let is_foreign = |line: &str| {
        Lang::all().any(|other| other != lang && line.trim_start().starts_with(&mark(other)))
    };
    let source =
        source.replace(r#"LANGUAGE: str = "en""#, &format!(r#"LANGUAGE: str = "{}""#, lang.tag()));
    let (mut starter, mut solution, mut is_secret) = (String::new(), String::new(), false);
    for line in source.lines().filter(|line| !is_foreign(line)) {
        let line = line.replacen(&mark(lang), "# ", 1) + "\n";
        match line.trim() {
            START => {
                is_secret = true;
                starter += &line.replace(START, "raise NotImplementedError");
            }
            END => is_secret = false,
            _ => {
                solution += &line;
                starter += if is_secret { "" } else { &line };
            }
        }
    }
    vec![("codebreaker.py".to_owned(), starter), ("codebreaker-solution.py".to_owned(), solution)]
}
