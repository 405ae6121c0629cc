//! A screenshot on its way to the board.

use std::rc::Rc;

use gloo_file::{Blob, ObjectUrl};
use leptos::prelude::*;
use ninesquare_screenshot::ReadError;
use ninesquare_worker::jobs::{PictureError, ReadPicture};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

use super::editor::{Editor, PictureFile, Screenshot, use_editor};
use crate::hooks::task::{Task, use_task};
use crate::providers::notices::{Notices, use_notices};
use crate::providers::worker::{Workers, use_workers};

/// Where the service worker hands over what came through the system's share sheet.
const SHARED_PICTURE: &str = "shared-picture";

#[derive(Clone, Copy)]
pub struct Reader {
    /// The picture in which the player is pointing out the board.
    pub cropping: RwSignal<Option<Rc<PictureFile>>, LocalStorage>,
    /// Whether the last try found no board in it.
    pub found_none: RwSignal<bool>,
    pub task: Task,
    editor: Editor,
    notices: Notices,
    workers: Workers,
}

pub fn use_reader() -> Reader {
    expect_context()
}

pub fn provide_reader() -> Reader {
    let reader = Reader {
        cropping: RwSignal::new_local(None),
        found_none: RwSignal::new(false),
        task: use_task(),
        editor: use_editor(),
        notices: use_notices(),
        workers: use_workers(),
    };
    provide_context(reader);
    reader
}

impl Reader {
    pub fn open(self, picture: web_sys::Blob) {
        let blob = Blob::from(picture);
        self.close();
        let file = PictureFile { url: ObjectUrl::from(blob.clone()), blob };
        self.read(Rc::new(file), ReadPicture::default());
    }

    pub fn open_shared(self) {
        self.task.run(async move || {
            match shared_picture().await {
                Ok(picture) => self.open(picture),
                Err(_) => self.notices.report(PictureError::Read(ReadError::NotAPicture)),
            }
            Ok(())
        });
    }

    pub fn read(self, file: Rc<PictureFile>, job: ReadPicture) {
        self.found_none.set(false);
        self.task.run(async move || {
            self.notices.clear_error();
            match self.workers.run_with(&job, vec![file.blob.clone().into()], None).await?.0 {
                Ok(scan) => {
                    let (sketch, file) = (scan.reading.sketch(), file.clone());
                    self.cropping.set(None);
                    self.editor.set_up(sketch, Some(Screenshot { file, scan: Rc::new(scan) }));
                }
                Err(PictureError::Read(ReadError::NoBoard)) => {
                    self.found_none.set(true);
                    self.cropping.set(Some(file.clone()));
                }
                Err(error) => {
                    self.cropping.set(None);
                    self.notices.report(error);
                }
            }
            Ok(())
        });
    }

    /// Asks the player where the board is, in the picture on show.
    pub fn crop(self) {
        self.cropping.set(self.editor.screenshot.get_untracked().map(|it| it.file));
    }

    pub fn close(self) {
        self.task.cancel();
        self.cropping.set(None);
        self.found_none.set(false);
    }
}

async fn shared_picture() -> Result<web_sys::Blob, JsValue> {
    let response = JsFuture::from(window().fetch_with_str(SHARED_PICTURE)).await?;
    Ok(JsFuture::from(response.unchecked_into::<web_sys::Response>().blob()?)
        .await?
        .unchecked_into())
}
