//! `say!` and `count!`. `plyground-words` exports and describes them.
//!
//! Each becomes a `match` on the language, with an arm for English and one for each catalogue. So a
//! missing translation, or a wrong argument, stops the build.

mod plurals;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::time::SystemTime;

use anyhow::{Context, Result};
use plyground_catalogues::{Call, Catalogue, Feature, Macro, placeholders};
use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote, quote_spanned};
use syn::LitStr;

#[proc_macro]
pub fn say(arguments: proc_macro::TokenStream) -> proc_macro::TokenStream {
    expand(Macro::Say, arguments.into()).into()
}

#[proc_macro]
pub fn count(arguments: proc_macro::TokenStream) -> proc_macro::TokenStream {
    expand(Macro::Count, arguments.into()).into()
}

/// The plural forms of the language with this tag, as a slice.
#[proc_macro]
pub fn plural_forms(tag: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let tag = syn::parse_macro_input!(tag as LitStr);
    match plurals::forms(&tag.value()) {
        Some(forms) => quote!(&[#(#forms),*]),
        None => {
            syn::Error::new(tag.span(), "this language has no plural rule").into_compile_error()
        }
    }
    .into()
}

fn expand(kind: Macro, arguments: TokenStream) -> TokenStream {
    let code = Call::parse(kind, arguments).and_then(|call| {
        translated(&call).map_err(|error| syn::Error::new(call.span, format!("{error:#}")))
    });
    code.unwrap_or_else(syn::Error::into_compile_error)
}

fn translated(call: &Call) -> Result<TokenStream> {
    let Call { lang, number, message, span } = call;
    let english = [Some(message.english.clone()), message.plural.clone()];
    let mut wordings = vec![("en".to_owned(), english.into_iter().flatten().collect())];
    let mut files = Vec::new();
    // An editor may not say which file the call is in. English alone then gives it the right type.
    let source = proc_macro::Span::call_site().local_file();
    if let Some(source) = &source {
        let feature = Feature::of(&std::path::absolute(source)?)
            .context("no folder above this file has a folder `locales`")?;
        for file in feature.catalogue_files() {
            let catalogue = cached(&file)?;
            wordings.push((catalogue.language.clone(), catalogue.translate(message)?));
            files.push(file.to_string_lossy().into_owned());
        }
    }

    let (reader, form) = (hidden("lang"), hidden("form"));
    let arms = wordings.iter().map(|(language, forms)| {
        let variant = format_ident!("{}{}", language[..1].to_uppercase(), language[1..]);
        let wording = wording(forms, &form, *span);
        quote!(::plyground_words::Lang::#variant => #wording,)
    });
    let other_arms = source.is_none().then(|| quote!(_ => unreachable!(),));
    let counting = number.as_ref().map(|number| {
        let count = quote_spanned!(*span=> count);
        quote!(let (#form, #count) = #reader.counted(#number);)
    });
    Ok(quote!({
        // This makes Cargo compile the caller again when a catalogue changes.
        #(const _: &[u8] = include_bytes!(#files);)*
        let #reader = #lang;
        #counting
        match #reader { #(#arms)* #other_arms }
    }))
}

/// A variable that the caller's own cannot collide with.
fn hidden(name: &str) -> syn::Ident {
    syn::Ident::new(name, Span::mixed_site())
}

/// The code for one language. Of several plural forms, `form` holds the place of the right one.
fn wording(forms: &[String], form: &syn::Ident, span: Span) -> TokenStream {
    let texts = forms.iter().map(|text| {
        // A number stays on the line of its noun.
        let text =
            if forms.len() > 1 { text.replace("{count} ", "{count}\u{a0}") } else { text.clone() };
        match placeholders(&text).is_empty() {
            true => {
                let text = text.replace("{{", "{").replace("}}", "}");
                quote!(::std::string::String::from(#text))
            }
            false => {
                let text = LitStr::new(&text, span);
                quote!(::std::format!(#text))
            }
        }
    });
    let mut texts: Vec<TokenStream> = texts.collect();
    let (last, places) = (texts.pop(), 0..texts.len());
    quote!(#(if #form == #places { #texts } else)* { #last })
}

/// A catalogue is read once for each change, not once for each message.
fn cached(file: &Path) -> Result<Arc<Catalogue>> {
    type Cache = HashMap<(PathBuf, SystemTime), Arc<Catalogue>>;
    static CACHE: LazyLock<Mutex<Cache>> = LazyLock::new(Mutex::default);
    let key = (file.to_owned(), file.metadata()?.modified()?);
    let mut cache = CACHE.lock().unwrap_or_else(PoisonError::into_inner);
    if !cache.contains_key(&key) {
        cache.insert(key.clone(), Arc::new(Catalogue::read(file)?));
    }
    Ok(cache[&key].clone())
}
