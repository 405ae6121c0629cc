//! A nudge from one tab to the others.

use leptos::ev::Custom;
use leptos::prelude::*;
use web_sys::{BroadcastChannel, Event};

use super::listener::{Source, use_listener};

/// In a browser that refuses the channel, it does nothing.
#[derive(Clone, Copy)]
pub struct Channel(StoredValue<Option<BroadcastChannel>, LocalStorage>);

impl Channel {
    pub fn new(name: &str) -> Channel {
        Channel(StoredValue::new_local(BroadcastChannel::new(name).ok()))
    }

    /// Runs `on_nudge` whenever another tab sends one.
    pub fn listen(self, on_nudge: impl Fn() + 'static) {
        if let Some(channel) = self.0.get_value() {
            let message = Custom::<Event>::new("message");
            use_listener(Source::Target(channel.into()), message, move |_| on_nudge());
        }
    }

    pub fn nudge_others(self) {
        _ = self.0.read_value().as_ref().map(|channel| channel.post_message(&true.into()));
    }
}
