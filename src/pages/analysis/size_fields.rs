//! Two fields in which a board's size is typed.

use leptos::prelude::*;
use ninesquare_engine::minesweeper::Size;
use ninesquare_player::input::form::whole;

/// The columns and the rows, as they are typed.
#[derive(Clone, Copy, Default)]
pub struct TypedSize([RwSignal<String>; 2]);

impl TypedSize {
    pub fn of(size: Size) -> TypedSize {
        TypedSize([size.width(), size.height()].map(|side| RwSignal::new(side.to_string())))
    }

    /// `None` if it is not the size of a board.
    pub fn size(self) -> Option<Size> {
        let [columns, rows] = self.0.map(|side| whole(&side.read()));
        Size::new(columns?, rows?).ok()
    }

    pub fn is_blank(self) -> bool {
        self.0.iter().all(|side| side.read().trim().is_empty())
    }
}

#[component]
pub fn SizeFields(
    typed: TypedSize,
    /// The name and the label of each field.
    fields: [(&'static str, Signal<String>); 2],
) -> impl IntoView {
    let field = |((name, label), value): ((&'static str, Signal<String>), RwSignal<String>)| {
        view! {
            <label class="field">
                <span>{label}</span>
                <input type="text" name=name inputmode="numeric" autocomplete="off" bind:value=value />
            </label>
        }
    };
    fields.into_iter().zip(typed.0).map(field).collect_view()
}
