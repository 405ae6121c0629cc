//! Reads the board in each PNG or JPEG, and writes one JSON object for each. `docs/screenshots.md`
//! has the fields.
//!
//! ```text
//! cargo run --release --example screenshot -- FILE...
//! ```

use std::error::Error;
use std::fs::File;
use std::io::{self, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use image::{DynamicImage, ImageDecoder, ImageReader, RgbaImage};
use ninesquare_screenshot::{Area, Guide, MAX_PIXELS, Picture, ReadError, Sign, read};
use serde_json::{Value, json};

const USAGE: &str = "usage: screenshot FILE...";

/// Whatever the file's name, and upright as a browser would show it.
fn decode(path: &Path) -> Result<RgbaImage, Box<dyn Error>> {
    let file = ImageReader::new(BufReader::new(File::open(path)?)).with_guessed_format()?;
    file.format().ok_or(ReadError::NotAPicture)?;
    let mut decoder = file.into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        return Err(ReadError::TooLarge { width, height }.into());
    }
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    Ok(image.into_rgba8())
}

fn fields(path: &Path) -> Result<Value, Box<dyn Error>> {
    let image = decode(path)?;
    let start = Instant::now();
    let reading = read(Picture::new(image.width(), image.height(), &image)?, Guide::default())?;
    let doubtful: Vec<usize> = reading.doubtful().iter().map(|cell| cell.index()).collect();
    let micros = start.elapsed().as_micros();
    let (signs, Area { left, top, width, height }) = (reading.signs(), reading.area());
    let rows =
        signs.chunks(reading.size().width()).map(|row| row.iter().map(Sign::to_string).collect());
    Ok(json!({
        "rows": rows.collect::<Vec<String>>(),
        "box": ([left, top, width, height].map(|it| it.round() as i32)),
        "cut": reading.cut().to_string(),
        "doubtful": doubtful,
        "counter": reading.counter(),
        "micros": micros,
    }))
}

fn main() -> io::Result<ExitCode> {
    let files: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    if files.is_empty() || files.iter().any(|it| it == "--help" || it == "-h") {
        eprintln!("{USAGE}");
        return Ok(if files.is_empty() { ExitCode::FAILURE } else { ExitCode::SUCCESS });
    }
    for path in files {
        let mut line = fields(&path).unwrap_or_else(|error| json!({ "error": error.to_string() }));
        line["name"] = json!(path.file_name().unwrap_or(path.as_os_str()).to_string_lossy());
        writeln!(io::stdout(), "{line}")?;
    }
    Ok(ExitCode::SUCCESS)
}
