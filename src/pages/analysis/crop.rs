//! The dialog in which the player points out the board in a picture.

use leptos::ev::{PointerEvent, SubmitEvent};
use leptos::html;
use leptos::prelude::*;
use ninesquare_engine::minesweeper::Size;
use ninesquare_screenshot::{Area, ReadError};
use ninesquare_worker::jobs::{PictureError, ReadPicture};

use super::editor::use_editor;
use super::picture::placed;
use super::reader::use_reader;
use super::size_fields::{SizeFields, TypedSize};
use crate::components::dialog::Dialog;
use crate::components::layout::Alert;
use crate::components::work::WorkReport;
use crate::text::errors::Describe;
use crate::text::{text, use_i18n};

/// Areas here are in shares of the picture's sides.
const WHOLE: Area = Area { left: 0.0, top: 0.0, width: 1.0, height: 1.0 };
/// A shorter drag is a slip.
const LEAST_DRAG: f32 = 0.02;

#[component]
pub fn CropDialog() -> impl IntoView {
    let (i18n, reader, is_wrong) = (use_i18n(), use_reader(), RwSignal::new(false));
    let (crop, typed) = (RwSignal::new(None), TypedSize::default());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let size = typed.size();
        is_wrong.set(size.is_none() && !typed.is_blank());
        if let Some(file) = reader.cropping.get().filter(|_| !is_wrong.get()) {
            reader.read(file, ReadPicture { crop: crop.get(), size });
        }
    };
    view! {
        <Dialog title=text!(i18n, screenshot.find_board) on_close=move || reader.close()>
            <Show when=move || reader.found_none.get()>
                <Alert message=i18n.text(|locale| PictureError::Read(ReadError::NoBoard).describe(locale)) />
            </Show>
            <p class="quiet">{text!(i18n, screenshot.crop_help)}</p>
            <Cropper crop />
            <form class="stack" on:submit=submit>
                <div class="fields">
                    <SizeFields typed fields=[("columns", text!(i18n, screenshot.columns)), ("rows", text!(i18n, screenshot.rows))] />
                    <button class="button primary">{text!(i18n, screenshot.read_again)}</button>
                </div>
                <Show when=move || is_wrong.get()>
                    <Alert message=text!(i18n, screenshot.sides, max = Size::MAX_SIDE) />
                </Show>
                <WorkReport work=reader.task.work waiting=text!(i18n, screenshot.reading) />
            </form>
        </Dialog>
    }
    .into_any()
}

/// The whole picture, on which a drag draws the crop. Until then it frames the board that was read.
#[component]
fn Cropper(crop: RwSignal<Option<Area>>) -> impl IntoView {
    let (i18n, editor, reader) = (use_i18n(), use_editor(), use_reader());
    let (frame, start) = (NodeRef::<html::Div>::new(), StoredValue::new(None::<[f32; 2]>));
    let url = move || reader.cropping.get().map(|file| file.url.to_string());
    let board = move || {
        let screenshot =
            editor.screenshot.get().filter(|it| Some(it.file.url.to_string()) == url())?;
        let [width, height] = screenshot.scan.sides;
        Some(placed(screenshot.scan.reading.area(), Area { width, height, ..WHOLE }))
    };
    let point = move |event: &PointerEvent| {
        let bounds = frame.get()?.get_bounding_client_rect();
        let across = (f64::from(event.client_x()) - bounds.left()) / bounds.width();
        let down = (f64::from(event.client_y()) - bounds.top()) / bounds.height();
        Some([across, down].map(|share| (share as f32).clamp(0.0, 1.0)))
    };
    let begin = move |event: PointerEvent| {
        start.set_value(point(&event));
        let _ = frame.get().map(|frame| frame.set_pointer_capture(event.pointer_id()));
    };
    let drag = move |event: PointerEvent| {
        let Some(([x, y], [to_x, to_y])) = start.get_value().zip(point(&event)) else { return };
        let (width, height) = ((to_x - x).abs(), (to_y - y).abs());
        if width.min(height) > LEAST_DRAG {
            crop.set(Some(Area { left: x.min(to_x), top: y.min(to_y), width, height }));
        }
    };
    view! {
        <div node_ref=frame class="cropper" on:pointerdown=begin on:pointermove=drag on:lostpointercapture=move |_| start.set_value(None)>
            <img src=url alt=text!(i18n, screenshot.whole) draggable="false" />
            {move || crop.get().map(|crop| placed(crop, WHOLE)).or_else(board).map(|style| view! { <span style=style /> })}
        </div>
    }
}
