//! What every scene shares: the settings, the language, and the ways to tell the player something.

use leptos::prelude::*;

use super::browser::events::Keeper;
use super::live::{Live, Words};
use super::routes;
use super::store::{Fault, Save, Settings, local};
use super::text::{Lang, Text};

const TOAST_MS: u32 = 3_500;
/// An announcement waits for its move to be painted.
const SPEECH_DELAY_MS: u32 = 120;

#[derive(Clone, Copy)]
pub struct App {
    pub settings: RwSignal<Settings>,
    /// The language that the first address asked for. It lasts until the player picks one.
    pub link_lang: RwSignal<Option<Lang>>,
    pub lang: Memo<Lang>,
    /// Each storage fault so far, and whether it is still on show.
    pub faults: RwSignal<Vec<(Fault, bool)>>,
    pub error: RwSignal<Option<Words>>,
    pub toast: RwSignal<Option<Words>>,
    /// For screen readers alone.
    pub spoken: RwSignal<String>,
    pub dialog: RwSignal<Option<(Text, Live<AnyView>)>>,
    /// Fires when an import or an erase has changed what is stored.
    pub stored: Trigger,
    /// A game that one scene leaves for the next.
    pub handed: StoredValue<Option<Save>>,
    toast_timer: Keeper,
    spoken_timer: Keeper,
}

thread_local! {
    static APP: App = App::new();
}

/// The first call must come from the root component, which then owns the signals.
pub fn app() -> App {
    APP.with(|app| *app)
}

impl App {
    fn new() -> App {
        let faults = RwSignal::new(Vec::<(Fault, bool)>::new());
        super::store::on_fault(move |fault| {
            if faults.with_untracked(|known| known.iter().all(|(other, _)| *other != fault)) {
                faults.write().push((fault, true));
            }
        });
        let settings = RwSignal::new(local::load_settings());
        let query = location().search().unwrap_or_default();
        let link_lang = RwSignal::new(routes::language(query.trim_start_matches('?')));
        let tags = window().navigator().languages();
        let preferred = tags.iter().find_map(|tag| Lang::from_tag(&tag.as_string()?));
        let lang = move |_: Option<&Lang>| {
            link_lang.get().or(settings.get().lang).or(preferred).unwrap_or(Lang::En)
        };
        App {
            settings,
            link_lang,
            lang: Memo::new(lang),
            faults,
            error: RwSignal::new(None),
            toast: RwSignal::new(None),
            spoken: RwSignal::default(),
            dialog: RwSignal::new(None),
            stored: Trigger::new(),
            handed: StoredValue::new(None),
            toast_timer: Keeper::new(),
            spoken_timer: Keeper::new(),
        }
    }
}

pub fn settings() -> Settings {
    app().settings.get()
}

pub fn change_settings(change: impl FnOnce(&mut Settings)) {
    let mut changed = app().settings.get_untracked();
    change(&mut changed);
    store_settings(changed);
}

fn store_settings(settings: Settings) {
    local::save_settings(&settings);
    app().settings.set(settings);
}

/// Takes up what an import, an erase or another tab has stored.
pub fn reload_settings() {
    let stored = local::load_settings();
    if stored != app().settings.get_untracked() {
        app().settings.set(stored);
    }
}

pub fn choose_language(lang: Lang) {
    change_settings(|settings| settings.lang = Some(lang));
    app().link_lang.set(None);
    super::navigation::drop_language();
}

pub fn show_error(message: impl Into<Words>) {
    app().error.set(Some(message.into()));
}

pub fn toast(message: Words) {
    app().toast.set(Some(message));
    app().toast_timer.after(TOAST_MS, || app().toast.set(None));
}

pub fn announce(mut message: String) {
    app().spoken_timer.after(SPEECH_DELAY_MS, move || {
        // A live region stays silent if its text is the same as before.
        if *app().spoken.read() == message {
            message.push('\u{A0}');
        }
        app().spoken.set(message);
    });
}

/// `body` must read no signal of the scene, which the dialog may outlive by a moment.
pub fn open_dialog(title: Text, body: impl Fn() -> AnyView + Send + Sync + 'static) {
    app().dialog.set(Some((title, body.into())));
}

pub fn close_dialog() {
    app().dialog.set(None);
}
