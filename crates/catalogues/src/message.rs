//! A message as the code asks for it.

use std::collections::BTreeSet;
use std::fmt;

use proc_macro2::{Span, TokenStream, TokenTree};
use syn::parse::{ParseStream, Parser};
use syn::{Expr, LitStr, Token};

syn::custom_keyword!(context);

/// What names an entry of a catalogue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    /// Tells apart two messages that are the same in English.
    pub context: Option<String>,
    pub english: String,
    /// The English plural, if the message depends on a number.
    pub plural: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Macro {
    Say,
    Count,
}

/// The arguments of `say!(lang, "Play", context = "tab")` or of
/// `count!(lang, number, "{count} game", "{count} games")`.
pub struct Call {
    pub lang: Expr,
    pub number: Option<Expr>,
    pub message: Message,
    /// Where the English stands. The variables that it names are looked up from there.
    pub span: Span,
}

impl Call {
    pub fn parse(kind: Macro, arguments: TokenStream) -> syn::Result<Self> {
        let parser = |input: ParseStream| {
            let is_counted = kind == Macro::Count;
            let lang = argument(input)?;
            let number = is_counted.then(|| argument(input)).transpose()?;
            let english: LitStr = argument(input)?;
            let plural: Option<LitStr> = is_counted.then(|| argument(input)).transpose()?;
            let message = Message {
                context: context_argument(input)?,
                english: english.value(),
                plural: plural.map(|plural| plural.value()),
            };
            Ok(Self { lang, number, message, span: english.span() })
        };
        parser.parse2(arguments)
    }
}

fn argument<T: syn::parse::Parse>(input: ParseStream) -> syn::Result<T> {
    let argument = input.parse()?;
    if !input.is_empty() {
        input.parse::<Token![,]>()?;
    }
    Ok(argument)
}

fn context_argument(input: ParseStream) -> syn::Result<Option<String>> {
    if input.is_empty() {
        return Ok(None);
    }
    input.parse::<context>()?;
    input.parse::<Token![=]>()?;
    Ok(Some(argument::<LitStr>(input)?.value()))
}

/// Every message that some code asks for, inside other macros too.
pub(crate) fn messages_in(code: TokenStream) -> syn::Result<Vec<Message>> {
    let tokens: Vec<TokenTree> = code.into_iter().collect();
    let mut messages = Vec::new();
    for (place, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        let kind = match &tokens[..place] {
            [.., TokenTree::Ident(name), TokenTree::Punct(mark)] if mark.as_char() == '!' => {
                [("say", Macro::Say), ("count", Macro::Count)].into_iter().find(|it| name == it.0)
            }
            _ => None,
        };
        if let Some((_, kind)) = kind {
            messages.push(Call::parse(kind, group.stream())?.message);
        }
        messages.extend(messages_in(group.stream())?);
    }
    Ok(messages)
}

/// What stands between braces: `row` in `Row {row}`. Two braces are one that is printed.
pub fn placeholders(text: &str) -> BTreeSet<String> {
    let text = text.replace("{{", "");
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0.to_owned())).collect()
}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "“{}”", self.english)?;
        self.context.iter().try_for_each(|context| write!(out, " ({context})"))
    }
}
