//! Board links, `.mbf` files and boards as text: what one reader takes, every format carries.
#![no_main]

use ninesquare_engine::minesweeper::formats::{
    decode_board, encode_board, read_board, write_mbf, write_text,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let read = [decode_board(&String::from_utf8_lossy(bytes)).ok(), read_board(bytes).ok()];
    for layout in read.iter().flatten() {
        assert_eq!(decode_board(&encode_board(layout)).as_ref(), Ok(layout));
        assert_eq!(read_board(&write_mbf(layout)).as_ref(), Ok(layout));
        assert_eq!(read_board(write_text(layout).as_bytes()).as_ref(), Ok(layout));
    }
});
