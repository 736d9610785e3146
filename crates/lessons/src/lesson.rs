//! A lesson: its steps for the class, and its page for the teacher.

use anyhow::{Context, Result, ensure};
use plyground_words::{Lang, say};

use crate::markdown::{Renderer, escape, sections, titled};
use crate::page::Page;

pub struct Lesson<'a> {
    name: &'a str,
    title: &'a str,
    summary: &'a str,
    steps: Vec<Step<'a>>,
    notes: &'a str,
}

struct Step<'a> {
    title: &'a str,
    told: Passage<'a>,
    /// A question, and the passage that its answer reveals.
    asked: Option<(&'a str, Passage<'a>)>,
}

#[derive(Default)]
struct Passage<'a> {
    text: String,
    board: Option<Board<'a>>,
    /// Each with whether it is right.
    choices: Vec<(bool, &'a str)>,
}

/// `![title](#/link "3")`, where the number is how many of its steps a clicker takes.
struct Board<'a> {
    title: &'a str,
    link: &'a str,
    clicks: u32,
}

impl<'a> Passage<'a> {
    fn read(text: &'a str) -> Result<Self> {
        let mut passage = Self::default();
        for line in text.lines().map(str::trim_end) {
            if let Some(board) = line.strip_prefix("![") {
                let (title, link) = board
                    .strip_suffix(')')
                    .and_then(|it| it.split_once("]("))
                    .filter(|(_, link)| link.starts_with("#/"))
                    .with_context(|| format!("a board is written ![title](#/link), not {line}"))?;
                let (link, clicks) = link.split_once(' ').unwrap_or((link, "0"));
                let clicks = clicks
                    .trim_matches('"')
                    .parse()
                    .with_context(|| format!("{clicks} must be a number of steps"))?;
                passage.board = Some(Board { title, link, clicks });
            } else if let Some(choice) = line.strip_prefix("- [ ] ").or(line.strip_prefix("- [x] "))
            {
                passage.choices.push((line.starts_with("- [x]"), choice));
            } else {
                passage.text += &format!("{line}\n");
            }
        }
        Ok(passage)
    }

    fn html(&self, class: &str, renderer: &mut Renderer) -> Result<String> {
        let board = self.board.as_ref().map_or(String::new(), |Board { title, link, clicks }| {
            let (address, title) = (escape(&renderer.site_address(link)), escape(title));
            format!(r#"<a class="board-link" href="{address}" data-clicks="{clicks}">{title}</a>"#)
        });
        Ok(format!(r#"<div class="{class}">{}{board}</div>"#, renderer.blocks(&self.text)?))
    }
}

impl<'a> Step<'a> {
    fn read(section: &'a str) -> Result<Self> {
        let (title, body) = titled(section, "## ")?;
        let parts = sections(body, "### ");
        let told = Passage::read(parts[0])?;
        ensure!(
            parts.len() <= 2 && told.board.is_some(),
            "the step “{title}” needs a board, and one question at most"
        );
        let question = |part| {
            let (question, answer) = titled(part, "### ")?;
            let answer = Passage::read(answer)?;
            ensure!(
                answer.choices.iter().any(|&(is_right, _)| is_right),
                "the question “{question}” needs a right choice: - [x] …"
            );
            Ok((question, answer))
        };
        Ok(Self { title, told, asked: parts.get(1).copied().map(question).transpose()? })
    }

    fn html(&self, renderer: &mut Renderer) -> Result<String> {
        let (title, told) = (renderer.inline(self.title)?, self.told.html("told", renderer)?);
        let mut html = format!(
            r#"<div class="step"><div class="opening"><h2 tabindex="-1">{title}</h2>{told}</div>"#
        );
        if let Some((question, answer)) = &self.asked {
            let mut choices = String::new();
            for &(is_right, choice) in &answer.choices {
                choices += &format!(
                    r#"<button class="button" data-right="{is_right}">{}</button>"#,
                    renderer.inline(choice)?
                );
            }
            let (question, answer) = (renderer.inline(question)?, answer.html("answer", renderer)?);
            let [right, wrong] = [say!(renderer.lang, "Right."), say!(renderer.lang, "Not so.")];
            html += &format!(
                "<div class=\"question\"><h3>{question}</h3><div class=\"choices\">{choices}</div>\
                 <div aria-live=\"polite\"><p class=\"mark\" data-true=\"{right}\" \
                 data-false=\"{wrong}\"></p>{answer}</div></div>"
            );
        }
        Ok(html + "</div>")
    }

    fn for_the_teacher(&self, renderer: &mut Renderer) -> Result<String> {
        let mut html = format!("<li><h3>{}</h3>", renderer.inline(self.title)?);
        match &self.asked {
            Some((question, answer)) => {
                let right: Vec<&str> =
                    answer.choices.iter().filter(|it| it.0).map(|it| it.1).collect();
                let (question, right) =
                    (renderer.inline(question)?, renderer.inline(&right.join(", "))?);
                html += &format!(
                    "<p><i>{question}</i> <b>{right}</b></p>{}",
                    answer.html("key", renderer)?
                );
            }
            None => html += &self.told.html("key", renderer)?,
        }
        Ok(html + "</li>")
    }
}

impl<'a> Lesson<'a> {
    pub fn read(name: &'a str, title: &'a str, body: &'a str) -> Result<Self> {
        let &[for_the_class, notes] = &sections(body, "# ")[..] else {
            anyhow::bail!("a lesson ends with one more top heading, above the teacher's notes");
        };
        let parts = sections(for_the_class, "## ");
        let steps = parts[1..].iter().map(|part| Step::read(part)).collect::<Result<Vec<_>>>()?;
        ensure!(!steps.is_empty(), "a lesson needs a step: ## …");
        Ok(Self { name, title, summary: parts[0], steps, notes: titled(notes, "# ")?.1 })
    }

    /// Its entry in the list of lessons.
    pub fn card(&self, renderer: &mut Renderer) -> Result<String> {
        let (name, title, summary) =
            (self.name, renderer.inline(self.title)?, renderer.blocks(self.summary)?);
        let notes = say!(renderer.lang, "Teacher’s page");
        Ok(format!(
            "<li class=\"card\"><h2><a href=\"{name}.html\">{title}</a></h2>{summary}<a \
             href=\"{name}-teacher.html\" aria-label=\"{notes}: {title}\">{notes}</a></li>"
        ))
    }

    pub fn for_the_class(&self, renderer: &mut Renderer) -> Result<Page> {
        let (lang, title) = (renderer.lang, renderer.inline(self.title)?);
        let steps: String =
            self.steps.iter().map(|step| step.html(renderer)).collect::<Result<_>>()?;
        let [back, next, reveal, end, steps_name] = [
            say!(lang, "Back"),
            say!(lang, "Next"),
            say!(lang, "Reveal"),
            say!(lang, "Other lessons"),
            say!(lang, "Steps"),
        ];
        let nav = format!(
            "<nav class=\"pager\" aria-label=\"{steps_name}\"><button class=\"button\" \
             id=\"back\">{back}</button><span id=\"place\"></span><button class=\"button \
             primary\" id=\"next\" data-next=\"{next}\" data-reveal=\"{reveal}\" \
             data-end=\"{end}\">{next}</button></nav>"
        );
        let body = format!(
            r#"<main class="lesson"><h1>{title}</h1>{steps}<iframe title="Plyground"></iframe>{nav}</main>"#
        );
        Ok(Page::new(self.name, self.title, body + &keys(lang) + &renderer.definitions()))
    }

    pub fn for_the_teacher(&self, renderer: &mut Renderer) -> Result<Page> {
        let (lang, name, title) = (renderer.lang, self.name, self.title);
        let steps: String =
            self.steps.iter().map(|step| step.for_the_teacher(renderer)).collect::<Result<_>>()?;
        let [open, project, answers] = [
            say!(lang, "Open the lesson"),
            say!(lang, "Project it"),
            say!(lang, "Steps and answers"),
        ];
        let links = format!(
            "<p class=\"actions\"><a class=\"button primary\" href=\"{name}.html\">{open}</a><a \
             class=\"button\" href=\"{name}.html?projector=1\">{project}</a></p>"
        );
        let body = format!(
            r#"{links}{}<h2>{answers}</h2><ol class="answers">{steps}</ol>"#,
            renderer.blocks(self.notes)?
        );
        let title = say!(lang, "{title}: teacher’s page");
        Ok(Page::article(&format!("{name}-teacher"), &title, &body, renderer))
    }
}

/// The dialog that `?` opens.
fn keys(lang: Lang) -> String {
    let [title, next, back, close] = [
        say!(lang, "Keys"),
        say!(lang, "Page Down or →: reveal the answer, step the board, then go on."),
        say!(
            lang,
            "Page Up or ←: hide the answer, then go back. Play on the board with the mouse, or Tab and Enter."
        ),
        say!(lang, "Close"),
    ];
    format!(
        "<dialog aria-labelledby=\"keys\"><div class=\"sheet\"><h2 id=\"keys\">{title}</h2>\
         <p>{next}</p><p>{back}</p><button class=\"button\">{close}</button></div></dialog>"
    )
}
