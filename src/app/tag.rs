//! One view type for every HTML element.
//!
//! `view!` gives each mix of element, attribute and handler its own type, and so its own copy of the
//! rendering code, which the download's budget has no room for. Scenes compose components with
//! `view!`; components build their elements with [`tag`].

use std::any::Any;

use leptos::prelude::*;
use leptos::tachys::html::attribute::{Attribute, any_attribute::AnyAttribute};
use leptos::tachys::hydration::Cursor;
use leptos::tachys::view::{Position, PositionState};
use send_wrapper::SendWrapper;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Element, Node};

use super::browser::{events::Listener, set_attribute};
use super::live::Words;

/// An element, and the effects, listeners and children that end with it.
pub struct Tag(SendWrapper<Box<Parts>>);

struct Parts {
    element: Element,
    kept: Vec<Box<dyn Any>>,
}

/// `class` may be empty.
pub fn tag(name: &str, class: &str) -> Tag {
    let drawn = matches!(name, "svg" | "path");
    let space = if drawn { "http://www.w3.org/2000/svg" } else { "http://www.w3.org/1999/xhtml" };
    let element = document().create_element_ns(Some(space), name).unwrap_throw();
    let parts = Box::new(Parts { element, kept: Vec::new() });
    Tag(SendWrapper::new(parts)).maybe("class", Some(class).filter(|class| !class.is_empty()))
}

impl Tag {
    /// `T` must be the element's own type, or one that it inherits from.
    pub fn element<T: JsCast>(&self) -> T {
        self.0.element.clone().unchecked_into()
    }

    pub fn set(self, name: &str, value: &str) -> Tag {
        self.maybe(name, Some(value))
    }

    pub fn maybe(self, name: &str, value: Option<&str>) -> Tag {
        if value.is_some() {
            set_attribute(&self.0.element, name, value);
        }
        self
    }

    /// An attribute that follows its signals.
    pub fn live(self, name: &'static str, value: impl Into<Words>) -> Tag {
        self.follow(Some(name), value.into())
    }

    /// All of the element's content. It is set as text, never as markup.
    pub fn text(self, text: impl Into<Words>) -> Tag {
        self.follow(None, text.into())
    }

    fn follow(self, attribute: Option<&'static str>, value: Words) -> Tag {
        let element: Element = self.element();
        self.keep(Box::new(RenderEffect::new(move |shown: Option<String>| {
            let value = value.follow();
            match attribute {
                _ if shown.as_ref() == Some(&value) => {}
                Some(name) => set_attribute(&element, name, Some(&value)),
                None => element.set_text_content(Some(&value)),
            }
            value
        })))
    }

    /// `E` must be the type of event `name`.
    pub fn on<E: JsCast>(self, name: &'static str, handler: impl Fn(E) + 'static) -> Tag {
        let listener = Listener::new(&self.0.element, name, handler);
        self.keep(listener)
    }

    pub fn child(self, child: Tag) -> Tag {
        let _ = self.0.element.append_child(&child.0.element);
        self.keep(child.0.take())
    }

    pub fn children(self, views: Vec<AnyView>) -> Tag {
        views.into_iter().fold(self, Tag::with)
    }

    pub fn with(self, view: AnyView) -> Tag {
        let mut state = view.build();
        state.mount(&self.0.element, None);
        self.keep(Box::new(state))
    }

    fn keep(mut self, value: Box<dyn Any>) -> Tag {
        self.0.kept.push(value);
        self
    }
}

impl Render for Tag {
    type State = Tag;

    fn build(self) -> Tag {
        self
    }

    fn rebuild(mut self, state: &mut Tag) {
        state.insert_before_this(&mut self);
        std::mem::replace(state, self).unmount();
    }
}

impl Mountable for Tag {
    fn unmount(&mut self) {
        self.0.element.remove();
    }

    fn mount(&mut self, parent: &Element, marker: Option<&Node>) {
        self.0.element.mount(parent, marker);
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        self.0.element.insert_before_this(child)
    }

    fn elements(&self) -> Vec<Element> {
        vec![self.element()]
    }
}

// Leptos asks these two of every view. They serve rendering on a server and spreading attributes,
// and the app does neither.
impl RenderHtml for Tag {
    type AsyncOutput = Tag;
    type Owned = Tag;
    const MIN_LENGTH: usize = 0;

    fn dry_resolve(&mut self) {}

    async fn resolve(self) -> Tag {
        self
    }

    fn to_html_with_buf(
        self,
        html: &mut String,
        _: &mut Position,
        _: bool,
        _: bool,
        _: Vec<AnyAttribute>,
    ) {
        html.push_str(&self.0.element.outer_html());
    }

    fn hydrate<const FROM_SERVER: bool>(self, _: &Cursor, _: &PositionState) -> Tag {
        self
    }

    fn into_owned(self) -> Tag {
        self
    }
}

impl AddAnyAttr for Tag {
    type Output<New: Attribute> = Tag;

    fn add_any_attr<New: Attribute>(self, _: New) -> Tag {
        self
    }
}
