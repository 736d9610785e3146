//! Checks that no style rule can reach into another component's markup.
//!
//! A sheet owns each class that begins a part of one of its selectors: in `.match.lifted .stick`,
//! those are `match` and `stick`. Then two things must hold:
//!
//! 1. No other sheet names that class, not even as a state like `lifted`.
//! 2. A rule styles an owned class, or what `>` and `+` lead to from one. So `.seats > ul` is
//!    allowed, and `.seats ul`, which would reach any list inside, is not.

use cssparser::{ParseError, Parser, ParserInput, Token};

/// Takes the name and the text of each sheet.
pub fn faults(sheets: &[(String, String)]) -> Vec<String> {
    let sheets = Vec::from_iter(sheets.iter().map(|(name, text)| (name, selectors(text))));
    let mut faults = Vec::new();
    for (name, selectors) in &sheets {
        for Selector { text, named, is_anchored, .. } in selectors {
            if !is_anchored {
                faults.push(format!("{name}: `{text}` could reach any component's markup"));
            }
            for (other, theirs) in sheets.iter().filter(|(other, _)| other != name) {
                let is_theirs = |class: &&String| theirs.iter().any(|it| it.owned.contains(class));
                if let Some(class) = named.iter().find(is_theirs) {
                    faults.push(format!("{name}: `{text}` names .{class}, which {other} owns"));
                }
            }
        }
    }
    faults
}

#[derive(Default)]
struct Selector {
    text: String,
    owned: Vec<String>,
    /// All its classes.
    named: Vec<String>,
    /// Whether it keeps to the second rule.
    is_anchored: bool,
    /// Whether a block follows it, and not a comma.
    is_a_rule: bool,
}

fn selectors(sheet: &str) -> Vec<Selector> {
    rules(&mut Parser::new(&mut ParserInput::new(sheet)))
}

fn rules(input: &mut Parser) -> Vec<Selector> {
    let (mut found, mut start) = (Vec::new(), input.position());
    while let Ok(token) = input.next_including_whitespace_and_comments().cloned() {
        let text = input.slice_from(start).trim_end_matches([',', '{']).trim();
        match token {
            Token::CurlyBracketBlock if text.starts_with('@') && !has_no_selectors(text) => {
                found.extend(within(input, rules));
            }
            Token::CurlyBracketBlock if text.starts_with('@') => within(input, |_| ()),
            Token::Comma | Token::CurlyBracketBlock if !text.starts_with('@') => {
                found.push(Selector {
                    is_a_rule: token == Token::CurlyBracketBlock,
                    ..Selector::read(text)
                });
                if token == Token::CurlyBracketBlock {
                    // The oldest browsers that the site supports do not read nested rules anyway.
                    let nested = within(input, rules).into_iter().filter(|it| it.is_a_rule);
                    found.extend(nested.map(|it| Selector { is_anchored: false, ..it }));
                }
            }
            Token::Comment(_) => {}
            _ => continue,
        }
        start = input.position();
    }
    found
}

fn has_no_selectors(at_rule: &str) -> bool {
    ["@keyframes", "@font-face", "@page"].iter().any(|name| at_rule.starts_with(name))
}

/// Reads the block or the brackets that have just opened, and goes past their end.
fn within<T: Default>(input: &mut Parser, read: impl Fn(&mut Parser) -> T) -> T {
    input.parse_nested_block(|block| Ok::<T, ParseError<()>>(read(block))).unwrap_or_default()
}

/// What came just before a token of a selector.
#[derive(Clone, Copy, PartialEq)]
enum Before {
    Space,
    /// `>` or `+`.
    Step,
    /// Something of the same part.
    Part,
}

impl Selector {
    fn read(text: &str) -> Self {
        let mut selector = Self { text: text.to_owned(), ..Self::default() };
        let mut source = ParserInput::new(text);
        let (input, mut before) = (&mut Parser::new(&mut source), Before::Space);
        while let Ok(token) = input.next_including_whitespace().cloned() {
            before = match token {
                Token::WhiteSpace(_) if before == Before::Step => Before::Step,
                Token::WhiteSpace(_) | Token::Delim('~') => Before::Space,
                Token::Delim('>' | '+') => Before::Step,
                _ => {
                    selector.add(&token, before, input);
                    Before::Part
                }
            };
        }
        selector
    }

    fn add(&mut self, token: &Token, before: Before, input: &mut Parser) {
        let classes = classes_of(token, input);
        if before != Before::Part && *token == Token::Delim('.') {
            self.owned.extend(classes.clone());
            self.is_anchored = true;
        } else if before == Before::Space {
            // The root is nobody's markup. A sheet sets custom properties on it.
            self.is_anchored = *token == Token::Colon
                && input.try_parse(|input| input.expect_ident_matching("root")).is_ok();
        }
        self.named.extend(classes);
    }
}

/// The class that a dot begins, or those in the brackets of `:is(…)` and its like.
fn classes_of(token: &Token, input: &mut Parser) -> Vec<String> {
    match token {
        Token::Delim('.') => Vec::from_iter(input.expect_ident().map(ToString::to_string)),
        Token::Function(_) => within(input, |input| {
            let mut classes = Vec::new();
            while let Ok(token) = input.next().cloned() {
                classes.extend(classes_of(&token, input));
            }
            classes
        }),
        _ => Vec::new(),
    }
}

#[test]
fn a_rule_may_reach_only_its_own_classes_and_their_children() {
    let count = |rule: &str| {
        let other = "/* a, b */ @media (a), (b) { .peg.lit > i, .hole { top: 0 } }".to_owned();
        faults(&[("one".to_owned(), other), ("two".to_owned(), format!("{rule} {{ top: 0 }}"))])
            .len()
    };
    for rule in [".tray", ".tray.lit > li + li", "dialog .tray", ":root.projector .tray", ":root"] {
        assert_eq!(count(rule), 0, "{rule}");
    }
    for rule in [
        "li",
        ".tray li",
        ".tray ~ p",
        ".tray > li b",
        ".tray.hole",
        ".tray:has(> .peg)",
        ":root p",
    ] {
        assert_eq!(count(rule), 1, "{rule}");
    }
    assert_eq!(
        [".tray { p { top: 0 } } .cup", "@container (a) { p { top: 0 } } .cup"].map(count),
        [1, 1]
    );
    assert_eq!(count(".tray .peg"), 2, "each sheet names what the other owns");
}
