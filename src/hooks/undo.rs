//! What one press destroys, one press restores: the offer that follows such a press.

use leptos::prelude::*;
use ninesquare_player::profile::{Profile, Undo};

use crate::providers::notices::{Offer, Words, use_notices};
use crate::providers::profile::{ProfileSignal, use_profile};
use crate::text::say;

/// Offers to restore each thing that `lost` comes to give, until it gives none.
pub fn use_restore<T: Clone + PartialEq + Send + Sync + 'static>(
    message: Words,
    lost: impl Fn() -> Option<T> + Send + Sync + 'static,
    restore: impl Fn(T) + Send + Sync + 'static,
) {
    let (lost, stands) = (Memo::new(move |_| lost()), RwSignal::new(false));
    Effect::new(move || stands.set(lost.read().is_some()));
    use_notices().prepare(Offer {
        message,
        label: |locale| say!(locale, common.restore_it),
        action: "restore",
        accept: Callback::new(move |()| lost.get().into_iter().for_each(&restore)),
        stands,
    });
}

/// A way to destroy part of the profile that offers to restore it.
#[derive(Clone, Copy)]
pub struct Undoable {
    profile: ProfileSignal,
    last: RwSignal<Undo>,
}

pub fn use_undoable(message: Words) -> Undoable {
    let (profile, last) = (use_profile(), RwSignal::<Undo>::default());
    use_restore(
        message,
        move || Some(last.get()).filter(|undo| profile.with(|it| it.can_undo(undo))),
        move |undo| {
            profile.update(|it| it.undo(&undo));
            last.set(Undo::default());
        },
    );
    Undoable { profile, last }
}

impl Undoable {
    pub fn update(self, change: impl FnOnce(&mut Profile)) {
        self.last.set(self.profile.update(|profile| profile.undoable(change)));
    }
}
