//! Listeners that end with their component.
//!
//! `use_event_listener` is compiled anew for each closure, with an effect of its own. Handing it a
//! box makes one copy serve them all.

use leptos::ev::{Custom, EventDescriptor};
use leptos::html::Div;
use leptos::prelude::*;
use leptos_use::{UseEventListenerOptions as Options, use_event_listener_with_options};
use wasm_bindgen::JsCast;
use web_sys::{Document, Event, EventTarget, Window};

/// What is listened to.
pub enum Source {
    Target(EventTarget),
    /// It need not be mounted yet.
    Node(NodeRef<Div>),
}

impl From<Window> for Source {
    fn from(window: Window) -> Source {
        Source::Target(window.into())
    }
}

impl From<Document> for Source {
    fn from(document: Document) -> Source {
        Source::Target(document.into())
    }
}

impl From<NodeRef<Div>> for Source {
    fn from(node: NodeRef<Div>) -> Source {
        Source::Node(node)
    }
}

pub fn use_listener<E: EventDescriptor<EventType: JsCast>>(
    source: impl Into<Source>,
    event: E,
    handler: impl FnMut(E::EventType) + 'static,
) {
    use_listener_with(source, event, handler, Options::default());
}

/// It hears of an event anywhere, even one that does not bubble, before any other does.
pub fn use_first_listener<E: EventDescriptor<EventType: JsCast>>(
    event: E,
    handler: impl FnMut(E::EventType) + 'static,
) {
    use_listener_with(window(), event, handler, Options::default().capture(true));
}

pub fn use_listener_with<E: EventDescriptor<EventType: JsCast>>(
    source: impl Into<Source>,
    event: E,
    mut handler: impl FnMut(E::EventType) + 'static,
    options: Options,
) {
    let handler = Box::new(move |event: Event| handler(event.unchecked_into()));
    listen(source.into(), Custom::new(event.name()), handler, options);
}

fn listen(source: Source, event: Custom<Event>, handler: Box<dyn FnMut(Event)>, options: Options) {
    match source {
        Source::Target(it) => drop(use_event_listener_with_options(it, event, handler, options)),
        Source::Node(it) => drop(use_event_listener_with_options(it, event, handler, options)),
    }
}
