//! Sound and vibration.

use std::cell::LazyCell;

use gloo::utils::window;
use js_sys::Reflect;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

const SECONDS_PER_NOTE: f64 = 0.11;

thread_local!(static AUDIO: LazyCell<Option<AudioContext>> = LazyCell::new(|| AudioContext::new().ok()));

/// Plays these pitches, in hertz, one after another.
pub fn sound(notes: &[f32]) {
    AUDIO.with(|audio| {
        let Some(audio) = &**audio else { return };
        audio.resume().ok();
        for (place, &pitch) in (0..).zip(notes) {
            note(audio, pitch, audio.current_time() + f64::from(place) * SECONDS_PER_NOTE).ok();
        }
    });
}

fn note(audio: &AudioContext, pitch: f32, start: f64) -> Result<(), JsValue> {
    let (tone, volume, end) =
        (audio.create_oscillator()?, audio.create_gain()?, start + 2.0 * SECONDS_PER_NOTE);
    tone.set_type(OscillatorType::Triangle);
    tone.frequency().set_value(pitch);
    volume.gain().set_value_at_time(0.2, start)?.exponential_ramp_to_value_at_time(0.001, end)?;
    tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(end)
}

pub fn can_vibrate() -> bool {
    Reflect::has(&window().navigator(), &"vibrate".into()) == Ok(true)
}

pub fn vibrate(millis: u32) {
    if can_vibrate() {
        window().navigator().vibrate_with_duration(millis);
    }
}
