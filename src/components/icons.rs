//! Line icons, each one path on a 24 × 24 grid.

use leptos::prelude::*;

pub const BACK: &str = "M14 5l-7 7 7 7";
pub const ONWARD: &str = "M10 5l7 7-7 7";
pub const HINT: &str = "M9.5 21h5M9.5 17.5h5v-1.5c0-2 3.5-3 3.5-7a6 6 0 0 0-12 0c0 4 3.5 5 3.5 7z";
pub const ODDS: &str = "M18 5L6 19M5 7.5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0M14 16.5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0";
pub const PENCIL: &str = "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4";
pub const UNDO: &str = "M8 5L4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H10";
pub const RETRY: &str = "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13";
pub const SHARE: &str = "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8";
pub const SAVE: &str = "M12 3v12M8 11l4 4 4-4M5 17v3h14v-3";
pub const COPY: &str = "M9 9h11v11H9zM5 15H4V4h11v1";
pub const OPEN: &str = "M3 6h6l2 2h10v11H3z";
pub const ERASE: &str = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13";
pub const FLAG: &str = "M6 21V4M6 4h12l-3 4 3 4H6";
pub const DIG: &str = "M16 3l5 5M18.5 5.5L11 13M8 10l6 6-2.5 2.5C9 21 5 21 3 21c0-2 0-6 2.5-8.5z";
pub const MORE: &str = "M4 12a1 1 0 1 0 2 0 1 1 0 0 0-2 0M11 12a1 1 0 1 0 2 0 1 1 0 0 0-2 0M18 12a1 1 0 1 0 2 0 1 1 0 0 0-2 0";
pub const FIT: &str = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
pub const ZOOM_IN: &str =
    "M3 10.5a7.5 7.5 0 1 0 15 0 7.5 7.5 0 0 0-15 0M16 16l5 5M7.5 10.5h6M10.5 7.5v6";
pub const ZOOM_OUT: &str = "M3 10.5a7.5 7.5 0 1 0 15 0 7.5 7.5 0 0 0-15 0M16 16l5 5M7.5 10.5h6";
pub const PAUSE: &str = "M9 5v14M15 5v14";
pub const PLAY: &str = "M8 5v14l11-7z";
pub const CLOSE: &str = "M6 6l12 12M18 6L6 18";
pub const CLOCK: &str = "M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0M12 7v5l3 2";
pub const LENS: &str = "M4 10a6 6 0 1 0 12 0 6 6 0 0 0-12 0M14.5 14.5L20 20";
pub const CHART: &str = "M4 4v16h16M8 15l4-5 3 3 5-6";
pub const BOOK: &str = "M12 6c-2-2-6-2-9-1v13c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zM12 6v13";
pub const CUP: &str = "M8 4h8v6a4 4 0 0 1-8 0zM8 6H4c0 3 1 5 4 5M16 6h4c0 3-1 5-4 5M12 14v6M8 20h8";
pub const CALENDAR: &str = "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4";
pub const SETTINGS: &str = "M4 7h9M19 7h1M4 17h1M11 17h9M13 7a3 3 0 1 0 6 0 3 3 0 0 0-6 0M5 17a3 3 0 1 0 6 0 3 3 0 0 0-6 0";
pub const HELP: &str = "M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.4-1.2 1-1.2 1.8M12 17v.01";
pub const KEYS: &str = "M3 6h18v12H3zM7 10v.01M12 10v.01M17 10v.01M8 14.5h8";
pub const NINE: &str = "M4 4h16v16H4zM9.3 4v16M14.7 4v16M4 9.3h16M4 14.7h16";
pub const ONE: &str = "M8 8a4 4 0 1 0 8 0 4 4 0 0 0-8 0M5 20c1-6 13-6 14 0";
pub const TWO: &str = "M5 9a3 3 0 1 0 6 0 3 3 0 0 0-6 0M2 19c1-5 11-5 12 0M14 9a3 3 0 1 0 6 0 3 3 0 0 0-6 0M17 15c3 0 4.5 2 5 4";

/// An icon, in the colour of the text round it.
#[component]
pub fn Icon(#[prop(into)] path: Signal<&'static str>) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=path />
        </svg>
    }
}
