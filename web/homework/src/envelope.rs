//! A value as one word of letters and digits, which no mail program or forum has reason to change.
//!
//! The word is `ply0`, a letter for its kind and a digit for its version. Then come, in base 32, a
//! checksum, a length, and the value's JSON, deflated. Base 32 has no `0`, so a word's start cannot
//! occur inside another.

use std::io::{Read, Write};

use data_encoding::BASE32_NOPAD_NOCASE as BASE32;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use flate2::{Compression, Crc};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const START: &str = "ply0";
const VERSION: char = '1';
/// Four bytes of checksum and six of length, which makes whole letters.
const HEADER_LETTERS: usize = 16;
/// What mail and forums put into a long word.
const NOISE: [&str; 7] = ["<br>", "<br/>", "<br />", "<wbr>", "&gt;", "&nbsp;", "&shy;"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Damage {
    CutShort,
    /// Some letter has changed, or it is past a limit.
    Changed,
    /// A later release made it.
    Newer,
}

pub trait Sealed: Serialize + DeserializeOwned {
    const KIND: char;
    /// Of its JSON.
    const MOST_BYTES: u64;

    /// What the format's own rules say of a value that has been read.
    fn check(&self) -> Result<(), Damage> {
        Ok(())
    }

    fn seal(&self) -> String {
        let mut encoder = DeflateEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(&serde_json::to_vec(self).unwrap_or_default()).ok();
        let body = encoder.finish().unwrap_or_default();
        let bytes =
            [&checksum(&body).to_be_bytes()[..], &(body.len() as u64).to_be_bytes()[2..], &body]
                .concat();
        format!("{START}{}{VERSION}{}", Self::KIND, BASE32.encode(&bytes).to_ascii_lowercase())
    }

    /// The first that a text holds.
    fn unseal(text: &str) -> Result<Self, Damage> {
        find(text, Self::KIND).first().ok_or(Damage::CutShort)?.open()
    }
}

pub(crate) fn checksum(bytes: &[u8]) -> u32 {
    let mut sum = Crc::new();
    sum.update(bytes);
    sum.sum()
}

/// What follows a word's kind, up to the next word or the end of the text.
pub(crate) struct Word(String);

pub(crate) fn find(text: &str, kind: char) -> Vec<Word> {
    let text = NOISE.iter().fold(text.to_ascii_lowercase(), |text, noise| text.replace(noise, ""));
    let letters: String = text.chars().filter(char::is_ascii_alphanumeric).collect();
    letters
        .split(START)
        .skip(1)
        .filter_map(|word| Some(Word(word.strip_prefix(kind)?.to_owned())))
        .collect()
}

impl Word {
    /// The same for every copy, however it ends.
    pub fn header(&self) -> &str {
        &self.0[..self.0.len().min(1 + HEADER_LETTERS)]
    }

    pub fn open<T: Sealed>(&self) -> Result<T, Damage> {
        let letters = match self.0.chars().next() {
            Some(VERSION) => &self.0[1..],
            Some('2'..='9') => return Err(Damage::Newer),
            _ => return Err(Damage::CutShort),
        };
        let decode = |letters: Option<&str>| {
            BASE32.decode(letters.ok_or(Damage::CutShort)?.as_bytes()).or(Err(Damage::CutShort))
        };
        let number =
            |bytes: &[u8]| bytes.iter().fold(0, |number, &byte| number << 8 | u64::from(byte));
        let header = decode(letters.get(..HEADER_LETTERS))?;
        let length = (8 * number(&header[4..]).min(T::MOST_BYTES)).div_ceil(5) as usize;
        let body = decode(letters[HEADER_LETTERS..].get(..length))?;
        if u64::from(checksum(&body)) != number(&header[..4]) {
            return Err(Damage::Changed);
        }
        let value: T =
            serde_json::from_slice(&inflate(&body, T::MOST_BYTES)).or(Err(Damage::Changed))?;
        value.check().map(|()| value)
    }

    /// As much of its JSON as can be read, if it is damaged.
    pub fn beginning(&self) -> String {
        let letters = self.0.get(1 + HEADER_LETTERS..).unwrap_or_default().as_bytes();
        let bytes = letters.chunks_exact(8).map_while(|block| BASE32.decode(block).ok()).flatten();
        String::from_utf8_lossy(&inflate(&Vec::from_iter(bytes.take(1_000)), 1_000)).into_owned()
    }
}

/// It stops at the limit, or at the first fault.
fn inflate(body: &[u8], most: u64) -> Vec<u8> {
    let bytes = std::io::BufReader::with_capacity(64, DeflateDecoder::new(body)).take(most).bytes();
    bytes.map_while(Result::ok).collect()
}
