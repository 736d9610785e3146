//! Drawing a QR code. It is a job so that the encoder does not weigh on a first visit.

use plyground_engine::Error;
use qrcodegen::{QrCode, QrCodeEcc};
use serde::{Deserialize, Serialize};

use crate::{Job, Monitor};

/// Answers with the code's side and an SVG outline of its dark squares. Too long a text gives side 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Qr {
    pub text: String,
}

impl Job for Qr {
    type Progress = ();
    type Answer = (u32, String);

    fn run(&self, _monitor: &mut dyn Monitor<()>) -> Result<Self::Answer, Error> {
        let Ok(code) = QrCode::encode_text(&self.text, QrCodeEcc::Low) else {
            return Ok((0, String::new()));
        };
        let squares = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
        let dark = squares.filter(|&(x, y)| code.get_module(x, y));
        Ok((code.size() as u32, dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect()))
    }
}
