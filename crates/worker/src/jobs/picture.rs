//! The board in a screenshot. The browser decodes the file, and the reader does the rest.

use gloo_file::futures::read_as_bytes;
use ninesquare_engine::minesweeper::Size;
use ninesquare_screenshot::{
    Area, Guide, Picture, ReadError, Reading, measure, read, working_size,
};
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, ImageBitmap, ImageData, OffscreenCanvas, OffscreenCanvasRenderingContext2d,
    WorkerGlobalScope,
};

use crate::job::{Context, Job, Lane, Purpose};

/// A file states its size within this much, even after a camera's notes and previews.
const HEAD_BYTES: u64 = 4 << 20;

/// Reads the job's file.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct ReadPicture {
    /// Where to look, in shares of the picture's width and height.
    pub crop: Option<Area>,
    /// The board's columns and rows, if the player gave them.
    pub size: Option<Size>,
}

/// What was read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scan {
    /// The board.
    pub reading: Reading,
    /// The picture's width and height, in the pixels of the reading.
    pub sides: [f32; 2],
}

/// Why there is no scan.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum PictureError {
    /// The picture is at fault.
    Read(ReadError),
    /// The browser would not give its pixels.
    NoPixels,
}

impl From<ReadError> for PictureError {
    fn from(error: ReadError) -> PictureError {
        PictureError::Read(error)
    }
}

impl Job for ReadPicture {
    const PURPOSE: Purpose = Purpose::Opening;
    const LANE: Lane = Lane::Transfer;
    const IS_LONG: bool = true;
    const SILENCE_MS: u32 = 30_000;
    type Output = Result<Scan, PictureError>;

    async fn run(self, context: &mut Context<'_>) -> Self::Output {
        let file = context.files.pop().ok_or(ReadError::NotAPicture)?;
        let head = gloo_file::Blob::from(file.clone()).slice(0, HEAD_BYTES);
        measure(&read_as_bytes(&head).await.or(Err(ReadError::NotAPicture))?)?;
        let bitmap = decode(&file).await.or(Err(ReadError::NotAPicture))?;
        let pixels = pixels(bitmap).or(Err(PictureError::NoPixels))?;
        let [across, down] = [pixels.width() as f32, pixels.height() as f32];
        let crop = self.crop.map(|Area { left, top, width, height }| Area {
            left: left * across,
            top: top * down,
            width: width * across,
            height: height * down,
        });
        let rgba = pixels.data();
        let picture = Picture::new(pixels.width(), pixels.height(), &rgba)?;
        Ok(Scan { reading: read(picture, Guide { crop, size: self.size })?, sides: [across, down] })
    }
}

async fn decode(file: &Blob) -> Result<ImageBitmap, JsValue> {
    let scope: WorkerGlobalScope = js_sys::global().unchecked_into();
    Ok(JsFuture::from(scope.create_image_bitmap_with_blob(file)?).await?.unchecked_into())
}

/// At no more than the reader's working size.
fn pixels(bitmap: ImageBitmap) -> Result<ImageData, JsValue> {
    let (width, height) = working_size(bitmap.width(), bitmap.height());
    let canvas = OffscreenCanvas::new(width, height)?.get_context("2d")?;
    let canvas: OffscreenCanvasRenderingContext2d = canvas.ok_or(JsValue::NULL)?.unchecked_into();
    let (width, height) = (width.into(), height.into());
    canvas.draw_image_with_image_bitmap_and_dw_and_dh(&bitmap, 0.0, 0.0, width, height)?;
    bitmap.close();
    canvas.get_image_data(0.0, 0.0, width, height)
}
