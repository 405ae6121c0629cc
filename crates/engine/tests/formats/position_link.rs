use ninesquare_engine::minesweeper::formats::PositionError;
use ninesquare_engine::minesweeper::{CellId, Diagram, Face, Size, Sketch};

#[test]
fn a_link_reads_back_as_it_was_written() {
    let diagram: Diagram = " 3X2x1-01F01c\n".parse().unwrap();
    assert_eq!(diagram.to_string(), "3x2x1-01f01c");
    assert_eq!((diagram.mines(), diagram.flags()), (1, &[CellId::new(2)][..]));
    assert_eq!(diagram.position().number(CellId::new(4)), Some(1));
    let stored = serde_json::to_string(&diagram).unwrap();
    assert_eq!(stored, r#""3x2x1-01f01c""#);
    assert_eq!(serde_json::from_str::<Diagram>(&stored).unwrap(), diagram);
    let largest = Diagram::new(Size::new(100, 100).unwrap(), 10_000, |_| Face::Flag);
    assert_eq!(largest.to_string().parse(), Ok(largest));
}

#[test]
fn only_a_sketch_may_lack_its_total_or_a_cell() {
    for (value, error) in
        [("3x2-01f01c", PositionError::Shape), ("3x2x1-01u01c", PositionError::Cell('u'))]
    {
        assert_eq!(value.parse::<Sketch>().unwrap().to_string(), value);
        assert_eq!(value.parse::<Diagram>(), Err(error));
    }
}

#[test]
fn a_bad_link_names_its_fault() {
    for (value, error) in [
        ("", PositionError::Shape),
        ("3x2-01c01c", PositionError::Shape),
        ("3x2x+1-01c01c", PositionError::Shape),
        ("0x2x1-", PositionError::Size),
        ("99999999999999999999999x2x1-c", PositionError::Size),
        ("3x2x7-01c01c", PositionError::TooManyMines { max: 6 }),
        ("3x2x1-01c01", PositionError::Length { expected: 6, found: 5 }),
        ("3x2x1-01c019", PositionError::Cell('9')),
        (&"c".repeat(20_000), PositionError::TooLong),
    ] {
        assert_eq!(value.parse::<Diagram>(), Err(error), "{value}");
    }
}

#[test]
fn edits_keep_a_diagram_within_what_a_link_holds() {
    let mut diagram: Diagram = "3x2x1-01f01c".parse().unwrap();
    diagram.set(CellId::new(2), Face::Open(12));
    diagram.set(CellId::new(0), Face::Flag);
    diagram.set(CellId::new(6), Face::Flag);
    diagram.set_mines(99);
    assert_eq!(diagram.to_string(), "3x2x6-f1801c");
    diagram.resize(Size::new(4, 1).unwrap());
    assert_eq!(diagram.to_string(), "4x1x4-f18c");
}
