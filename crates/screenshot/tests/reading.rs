//! The reader, on pictures that the project draws.

use image::imageops::{FilterType, resize};
use image::{ImageFormat, RgbaImage};
use ninesquare_drawing::{Decoy, Dice, Drawing, Fonts, Plan, draw};
use ninesquare_engine::minesweeper::{Cut, Density, Face, Size, examine};
use ninesquare_screenshot::{Area, Guide, Picture, ReadError, Reading, Sign, measure, read};

fn drawings(plan: Plan, count: u64) -> impl Iterator<Item = Drawing> {
    (0..count).map(move |seed| draw(seed, plan, &Fonts::default()))
}

fn read_with(image: &RgbaImage, guide: Guide) -> Result<Reading, ReadError> {
    read(Picture::new(image.width(), image.height(), image)?, guide)
}

fn read_image(image: &RgbaImage) -> Result<Reading, ReadError> {
    read_with(image, Guide::default())
}

/// The faces of a position, in which a mine is a flag.
fn truth(drawing: &Drawing) -> Vec<Face> {
    drawing.faces.iter().map(|&face| Sign::from(face).into()).collect()
}

fn is_exact(reading: &Reading, drawing: &Drawing) -> bool {
    reading.size() == drawing.size && reading.signs().into_iter().map(Face::from).eq(truth(drawing))
}

/// The drawings that get a grid of the right size, each with its reading.
fn found(plan: Plan, count: u64) -> impl Iterator<Item = (Reading, Drawing)> {
    let read = drawings(plan, count).filter_map(|it| Some((read_image(&it.image).ok()?, it)));
    read.filter(|(reading, drawing)| reading.size() == drawing.size)
}

#[test]
fn most_made_up_skins_are_read_exactly_and_where_they_are() {
    let exact: Vec<_> =
        found(Plan::Window, 30).filter(|(it, drawing)| is_exact(it, drawing)).collect();
    assert!(exact.len() >= 20, "{} of 30", exact.len());
    for (reading, drawing) in exact {
        let (area, cell) = (reading.area(), drawing.area.height / drawing.size.height() as f32);
        assert!((area.left - drawing.area.x).hypot(area.top - drawing.area.y) < cell / 3.0);
    }
}

#[test]
fn a_board_is_found_on_a_cluttered_screen_and_at_8k() {
    let (_, drawing) = found(Plan::Screen, 4).find(|(it, drawing)| is_exact(it, drawing)).unwrap();
    let mut screen = RgbaImage::from_pixel(7680, 4320, [40, 40, 60, 255].into());
    let (width, height) = drawing.image.dimensions();
    let doubled = resize(&drawing.image, 2 * width, 2 * height, FilterType::Nearest);
    image::imageops::replace(&mut screen, &doubled, 400, 200);
    let reading = read_image(&screen).unwrap();
    assert!(is_exact(&reading, &drawing));
    assert!((reading.area().left - 400.0 - 2.0 * drawing.area.x).abs() < 12.0);
}

#[test]
fn answers_end_every_doubt_and_no_doubtful_cell_is_in_the_position() {
    let mut questions = 0;
    for (mut reading, drawing) in found(Plan::Window, 30) {
        let unread = Vec::from_iter(reading.sketch().cells_with(Face::Question));
        assert_eq!((unread, reading.sketch().total()), (reading.doubtful(), None));
        let mut sketch = reading.sketch();
        while let Some(doubt) = reading.doubts().first() {
            let sign = Sign::from(drawing.faces[doubt.cells[0].index()]);
            reading.revise(&mut sketch, |it| it.answer(doubt.cells[0], sign));
            assert!(doubt.cells.iter().all(|cell| reading.signs()[cell.index()] == sign));
            questions += 1;
        }
        reading.revise(&mut sketch, Reading::confirm_grid);
        assert_eq!((reading.doubtful(), reading.sketch()), (Vec::new(), sketch));
    }
    assert!(questions > 0);
}

#[test]
fn a_part_is_cut_and_no_mine_in_it_is_called_safe() {
    let (mut cut, mut proofs) = (0, 0);
    for (reading, drawing) in found(Plan::Part, 20) {
        cut += usize::from(reading.cut() != Cut::NONE);
        let risks = examine(&reading.sketch(), Density::default()).risks.unwrap_or_default();
        for (_, face) in risks.iter().zip(&drawing.faces).filter(|it| *it.0 == Some(0.0)) {
            // The drawn player flags only mines, but for one flag in a lost game.
            assert!(
                !matches!(face, Face::Flag | Face::Mine | Face::Exploded),
                "{}",
                reading.sketch()
            );
            proofs += 1;
        }
    }
    assert!(cut >= 10 && proofs >= 20, "{cut} cut, {proofs} safe cells");
}

#[test]
fn tables_that_are_no_boards_are_refused() {
    for decoy in Decoy::ALL {
        for drawing in drawings(Plan::Decoy(decoy), 2) {
            let position = read_image(&drawing.image).map(|it| it.sketch().to_string());
            assert_eq!(position, Err(ReadError::NoBoard), "{decoy:?}");
        }
    }
}

#[test]
fn a_crop_and_a_size_are_obeyed() {
    let (_, drawing) = found(Plan::Window, 9).find(|(it, drawing)| is_exact(it, drawing)).unwrap();
    let (board, columns) = (drawing.area, drawing.size.width());
    let height = 5.0 * board.height / drawing.size.height() as f32;
    let crop = Some(Area { left: board.x, top: board.y, width: board.width, height });
    let size = Size::new(columns, 5).unwrap();
    let reading = read_with(&drawing.image, Guide { crop, size: Some(size) }).unwrap();
    assert_eq!(
        Vec::from_iter(reading.signs().into_iter().map(Face::from)),
        truth(&drawing)[..size.area()]
    );
}

#[test]
fn noise_and_odd_guides_never_panic() {
    let dice = &mut Dice::new(1);
    for _ in 0..60 {
        let [width, height] = [(); 2].map(|()| dice.pick(&[1, 2, 15, 16, 17, 33, 97, 200]));
        let (block, palette) = (dice.pick(&[1, 3, 12]), [(); 5].map(|()| dice.count(0, 255) as u8));
        let noise =
            RgbaImage::from_fn(width, height, |_, _| [(); 4].map(|()| dice.pick(&palette)).into());
        let image = RgbaImage::from_fn(width, height, |x, y| noise[(x / block, y / block)]);
        let [left, top, width, height] =
            [(); 4].map(|()| dice.pick(&[-9.0, 0.0, 0.0, 20.0, 90.0, 1e9, f32::NAN]));
        let crop = dice.chance(0.3).then_some(Area { left, top, width, height });
        let size = Size::new(dice.pick(&[0, 1, 2, 9, 40]), dice.pick(&[0, 1, 2, 9, 40])).ok();
        if let Ok(reading) = read_with(&image, Guide { crop, size }) {
            assert!(size.is_none_or(|size| reading.sketch().size() == size));
        }
    }
}

#[test]
fn a_file_that_is_cut_short_or_too_large_is_refused() {
    let mut file = std::io::Cursor::new(Vec::new());
    RgbaImage::new(40, 30).write_to(&mut file, ImageFormat::Png).unwrap();
    for length in 0..file.get_ref().len() {
        let wanted = if length < 24 { Err(ReadError::NotAPicture) } else { Ok((40, 30)) };
        assert_eq!(measure(&file.get_ref()[..length]), wanted, "{length}");
    }
    assert_eq!(Picture::new(40, 30, &[0; 100]).err(), Some(ReadError::NotAPicture));
    let too_large = ReadError::TooLarge { width: 9000, height: 4001 };
    assert_eq!(Picture::new(9000, 4001, &[]).err(), Some(too_large));
}
