//! One game, written in each format and version.

use ninesquare_engine::testing::layout;

pub const ROWS: &str =
    "*.......\n........\n........\n........\n........\n........\n*......*\n*******.";
/// 2020-02-03 04:05:06.
pub const START: u64 = 1_580_702_706;

/// The time, EVF code and place of each event: an opening, four flags, and a chord that wins.
const EVENTS: [(u32, u8, i16, i16); 15] = [
    (0, 2, 56, 56),
    (0, 3, 56, 56),
    (20, 1, 53, 60),
    (500, 4, 120, 104),
    (550, 5, 120, 104),
    (700, 4, 104, 120),
    (750, 5, 104, 120),
    (900, 4, 88, 120),
    (950, 5, 88, 120),
    (1100, 4, 8, 8),
    (1150, 5, 8, 8),
    (1300, 2, 104, 104),
    (1400, 4, 104, 104),
    (1500, 3, 104, 104),
    (1500, 5, 104, 104),
];

fn mines(place: impl Fn(u8, u8) -> [u8; 2]) -> Vec<u8> {
    layout(ROWS)
        .mines()
        .flat_map(|mine| place(mine.index() as u8 % 8, mine.index() as u8 / 8))
        .collect()
}

fn board(first: u8) -> Vec<u8> {
    [vec![8, 8, 0, 10], mines(|x, y| [x + first, y + first])].concat()
}

fn u24(number: u32) -> Vec<u8> {
    number.to_be_bytes()[1..].into()
}

fn pair(x: i16, y: i16) -> Vec<u8> {
    [x.to_be_bytes(), y.to_be_bytes()].concat()
}

/// Each event's time and place, with whether left and right are held after it.
fn samples() -> impl Iterator<Item = (u64, u64, u64, u64, u64)> {
    EVENTS.into_iter().scan([0; 2], |held, (at, code, x, y)| {
        if code > 1 {
            held[usize::from(code) / 2 - 1] = u64::from(code % 2 == 0);
        }
        Some((at.into(), x as u64, y as u64, held[0], held[1]))
    })
}

pub fn avf(version: u8, level: &[u8]) -> Vec<u8> {
    let mut file = [&[version, 9, 9, 9, 9], level, &mines(|x, y| [y + 1, x + 1])].concat();
    file.extend(b"a[b\x7f\x09[0|3.2.2020.4:05:06:0000|3.4:05:07:5500|B2T2,50]\x09\x09");
    for (at, code, x, y) in EVENTS {
        let (kind, seconds) = ([1, 3, 5, 9, 145][usize::from(code) - 1], at / 1000 + 1);
        file.extend([kind, 0, seconds as u8, x as u8, (at % 1000 / 10) as u8, 0, 0, y as u8]);
    }
    [&file, &[0; 8][..], b"cs=\r\x01\rPlayer\rProgram"].concat()
}

pub fn rmv(version: u8, mode: u8) -> Vec<u8> {
    let board = [&(START as u32).to_be_bytes()[..], &board(0)].concat();
    let properties = [0, 0, mode, 0, 2, 0, 16];
    let mut sections: Vec<&[u8]> = vec![b"3BV:2#", b"about", &[0, 0], &board, &[], &properties];
    let (mut events, mut corner) = (vec![0; 5], (12, 56));
    if version == 2 {
        sections.remove(0);
        sections.push(&[0, 0]);
        (events, corner) = (Vec::new(), (0, 0));
    }
    for (at, code, x, y) in EVENTS.into_iter().skip(1) {
        events.extend(match (code, version) {
            (1, 2) => vec![28, 20, 0xd4],
            _ => [vec![code], u24(at), vec![0], pair(x + corner.0, y + corner.1), vec![9, 1, 1]]
                .concat(),
        });
    }
    let mut file = [&b"*rmv\0"[..], &[version], &vec![1; 2 + 2 * usize::from(version)]].concat();
    file.extend(sections.iter().flat_map(|section| [0, section.len() as u8]));
    [file, vec![0; 6], sections.concat(), events, vec![16], u24(1500), vec![0; 5]].concat()
}

pub fn evf(version: u8, mode: u8) -> Vec<u8> {
    let mut file = vec![version, if version == 4 { 0xe8 } else { 0xe0 }];
    file.extend((version >= 3).then_some(0));
    file.extend([8, 8, 0, 10, 16, 0, mode, 0, 2]);
    let mines = [0x80, 0, 0, 0, 0, 0, 0x81, 0xfe];
    if version < 4 {
        let texts = format!(
            "Program\0\0\0\0{START}000000\0\0XX\0{}",
            ["", "id\0"][usize::from(version / 2)]
        );
        let events = EVENTS.map(|(at, code, x, y)| [vec![code], u24(at + 70), pair(x, y)].concat());
        return [file, u24(1500), texts.into(), mines.into(), events.concat(), vec![255]].concat();
    }
    file.extend(
        [&1500_u32.to_be_bytes()[..], b"XX", &(START * 1_000_000).to_be_bytes(), &[0; 8]].concat(),
    );
    file.extend(
        [&b"Program\0Converter\0gbk\0\0\0\0\0\x02id"[..], &mines, b"\0\x01measure\0"].concat(),
    );
    let mut last = (0, 0, 0);
    for (at, code, x, y) in EVENTS {
        file.extend(
            [
                &[255][..],
                &((at - last.0) as u16).to_be_bytes(),
                &[code, 0],
                &pair(x - last.1, y - last.2),
            ]
            .concat(),
        );
        file.extend(b"\x64\0\x01\x01\xc8\0\x27\x10\0\0\0\0\0\0\0\0\xc9\0\x27\x10text\0");
        last = (at, x, y);
    }
    [file, vec![82, 0, 0, 0, 0]].concat()
}

/// `release` is the character that tells the version, or 0 for the modified 0.97.
pub fn mvf(release: u8) -> Vec<u8> {
    const DIGITS_OF_KEY_1234: &[u8] = b"159539035578429172656714578808745852964581081938";
    let is_later = matches!(release, b'6' | b'7');
    let (offset, length, figures) = if is_later { (71, 6, 3) } else { (74, 5, 13) };
    let time = if is_later { u24(1500) } else { vec![0, 1, 50] };
    let mut file = [&b"\x11Minesweeper Clone\x092004-200"[..], &[release]].concat();
    file.resize(offset, b' ');
    if release == 0 {
        file = vec![0; 7];
    }
    file.extend([vec![2, 3, 7, 228, 4, 5, 6, 1, 1], time, vec![0; figures - 2], board(1)].concat());
    file.extend([1, b'P', 4, 210, 0, 0, EVENTS.len() as u8]);
    let mut order: Vec<usize> = (0..8 * length).collect();
    order.sort_by_key(|&position| DIGITS_OF_KEY_1234[position]);
    for (at, x, y, left, right) in samples() {
        let plain = right
            | left << 2
            | if is_later {
                (y + 32) << 3 | (x + 32) << 14 | at << 25
            } else {
                y << 3 | x << 12 | (at % 1000 / 10) << 21 | (at / 1000) << 28
            };
        let bits = order.iter().enumerate().map(|(from, to)| (plain >> from & 1) << to);
        file.extend(&bits.sum::<u64>().to_le_bytes()[..length]);
    }
    file
}

/// The last two samples are left out: the reader adds the release that wins.
pub fn old_mvf(name: &[u8], end: &[u8]) -> Vec<u8> {
    let mut file = [board(0), vec![0, 0]].concat();
    for (at, x, y, left, right) in samples().take(13).chain([(1500, 104, 104, 1, 1)]) {
        file.extend(
            [at / 1000, at % 1000 / 10, left | right << 2, 0, x, 0, y, 0].map(|byte| byte as u8),
        );
    }
    [&file, &[0, 1, 50][..], name, end].concat()
}

pub fn rawvf() -> String {
    let header = "RawVF_Version: 6\nTimestamp: 2020-02-03T04:05:06\nWidth: 8\nHeight: 8\nMines: 10";
    let events = EVENTS.map(|(at, code, x, y)| {
        let name = ["mv", "lc", "lr", "rc", "rr"][usize::from(code) - 1];
        format!("{}.{:03} {name} {} {} ({x} {y})\n", at / 1000, at % 1000, x / 16 + 1, y / 16 + 1)
    });
    format!(
        "{header}\nBoard:\n{}\nEvents:\n0.000 start\n{}",
        ROWS.replace('.', "0"),
        events.concat()
    )
}
