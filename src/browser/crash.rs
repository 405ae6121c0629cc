//! What happens after a panic.

use leptos::prelude::document;

/// Logs each panic with its message, and shows the notice that `index.html` holds. The notice is
/// not a component, since nothing of the app may run again.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        // A modal dialog would keep the notice from being pressed.
        if let Ok(Some(dialog)) = document().query_selector("dialog") {
            dialog.remove();
        }
        if let Some(notice) = document().get_element_by_id("crashed") {
            let _ = notice.set_attribute("role", "alert");
            let _ = notice.remove_attribute("hidden");
        }
    }));
}
