//! Quiet sounds for moves, made of sine tones.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::{Action, Game, Status};
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

const VOLUME: f32 = 0.07;
/// From the start of one note to the next, and how long each takes to die away, in seconds.
const BEAT: f64 = 0.09;
const DECAY: f64 = 0.16;

#[derive(Clone, Copy)]
pub struct Sounds(StoredValue<Option<AudioContext>, LocalStorage>);

pub fn use_sounds() -> Sounds {
    let context = StoredValue::new_local(None::<AudioContext>);
    on_cleanup(move || _ = context.get_value().map(|context| context.close()));
    Sounds(context)
}

impl Sounds {
    /// Sounds a game's last move. A device with no sound stays silent.
    pub fn play(self, game: &Game) {
        let hertz: &[f32] = match (game.status(), game.moves().last().map(|step| step.action)) {
            (Status::Won, _) => &[523.0, 659.0, 784.0, 1_047.0],
            (Status::Lost, _) => &[262.0, 196.0, 147.0],
            (_, Some(Action::Open | Action::Chord)) => &[440.0],
            (_, Some(Action::Flag)) => &[880.0],
            _ => &[660.0],
        };
        // A browser lets a page sound only after a press, so this waits for the first move.
        let context = self.0.get_value().or_else(|| AudioContext::new().ok());
        if let Some(context) = &context {
            let _ = context.resume();
            for (beat, &hertz) in hertz.iter().enumerate() {
                let _ = note(context, hertz, context.current_time() + beat as f64 * BEAT);
            }
        }
        self.0.set_value(context);
    }
}

fn note(context: &AudioContext, hertz: f32, at: f64) -> Result<(), JsValue> {
    let (tone, volume) = (context.create_oscillator()?, context.create_gain()?);
    tone.frequency().set_value(hertz);
    volume.gain().set_value_at_time(VOLUME, at)?;
    volume.gain().exponential_ramp_to_value_at_time(VOLUME / 100.0, at + DECAY)?;
    tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
    tone.start_with_when(at)?;
    tone.stop_with_when(at + DECAY)
}
