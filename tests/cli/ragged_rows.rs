//! Rows with fewer or more cells than their header.

use crate::cells::{cells_at, first_separator, with_cells};
use crate::support::{WORDLE, fails, prints, run, too_many_cells};

const UNCLEAR: &str = "line 2: 3 cells under a header of 4, and it is unclear which is missing; \
    give the row all its cells, even empty ones";

#[test]
fn a_short_row_is_refused_if_its_codes_may_have_moved_left() {
    let digits = |header, row| run(&["-c", "0-9"], format!("{header}\n{row}"));
    for header in [
        "id,solution,guess,year",
        "id,guess,solution,",
        "solution,id,guess,year",
    ] {
        for row in ["1234,1234,2024", "\"1234\",\"1234\",\"2024\""] {
            let fault = with_cells(UNCLEAR, ["1234", "1234", "2024"]);
            assert_eq!(digits(header, row), fails("", &fault), "{header}");
        }
    }
    let header = "id,solution,guess,year";
    assert_eq!(digits(header, ",1234,1234,2024"), prints("8\n"));
    assert_eq!(digits(header, "1234,1234,2024,"), prints("3\n"));
}

#[test]
fn any_other_short_row_ends_in_empty_cells() {
    for input in [
        "name,solution,guess,note\nAnn,RGYB,YGRR",
        "solution,guess,note\nRGYB,YGRR",
        "guess,solution,note\nYGRR,RGYB",
        "last,name,solution,guess,note\nBBBB,Ann,RGYB,YGRR",
        "solution,guess,next,note\nRGYB,YGRR,BBBB",
    ] {
        assert_eq!(run(&[], input), prints("4\n"), "{input:?}");
    }
}

#[test]
fn in_wordle_a_name_of_five_letters_needs_its_whole_row() {
    let table = |row| run(&WORDLE, format!("name,solution,guess,note\n{row}"));
    let fault = with_cells(UNCLEAR, ["Sarah", "crane", "slate"]);
    assert_eq!(table("Sarah,crane,slate"), fails("", &fault));
    assert_eq!(table("Sarah,crane,slate,"), prints("__H_H\n"));
}

#[test]
fn empty_cells_too_many_are_ignored() {
    assert_eq!(
        run(&[], "name,solution,guess\nAnn,RGYB,YGRR,\nBo,RGYB,GGYR,,"),
        prints("4\n5\n")
    );
    for input in [
        "name,solution,guess\nAnn,RGYB,YGRR,",
        ",solution,guess\n,RGYB,YGRR,",
        "guess;solution\nYGRR;RGYB; ;\"\";\u{a0}\r\n",
        "guess\tsolution\tnote\nYGRR\tRGYB\t\"two\nlines\"\t\t",
        "solution,guess,name\nRGYB,YGRR,Ann,",
        "solution,guess,name,next\nRGYB,YGRR,Ann,BBBB,",
    ] {
        assert_eq!(run(&[], input), prints("4\n"), "{input:?}");
    }
}

#[test]
fn empty_cells_too_many_are_refused_if_the_codes_may_have_moved_right() {
    let table = |header, row| run(&WORDLE, format!("{header}\n{row}"));
    for (header, refused, [cells, names], mended) in [
        (
            "name,solution,guess,note",
            "Smith, James,crane,slate,",
            [5, 4],
            "\"Smith, James\",crane,slate,",
        ),
        (
            "solution,note,guess,a,b",
            "CRANE,well, maybe, no,SLATE,,",
            [7, 5],
            "CRANE,\"well, maybe, no\",SLATE,,",
        ),
        (
            "solution,guess,name",
            "crane,slate,Alice,",
            [4, 3],
            "crane,slate,Alice",
        ),
    ] {
        let fault = with_cells(
            &too_many_cells(2, cells, names, "comma"),
            refused.split(','),
        );
        assert_eq!(table(header, refused), fails("", &fault));
        assert_eq!(table(header, mended), prints("__H_H\n"));
    }
}

#[test]
fn each_cause_of_too_many_cells_is_mended_as_advised() {
    for (refused, separator, mended) in [
        // An extra separator, as in aligned columns.
        (
            "name\tsolution\tguess\nAnn\t\tRGYB\tYGRR",
            "tab",
            "name\tsolution\tguess\nAnn\tRGYB\tYGRR",
        ),
        (
            "name;solution;guess\nAnn;RGYB;;YGRR",
            "semicolon",
            "name;solution;guess\nAnn;RGYB;YGRR",
        ),
        // A column with no name, as from R's `write.table`.
        (
            "\"name\",\"solution\",\"guess\"\n\"1\",\"Ann\",\"RGYB\",\"YGRR\"",
            "comma",
            "row,\"name\",\"solution\",\"guess\"\n\"1\",\"Ann\",\"RGYB\",\"YGRR\"",
        ),
        // A cell that needs quotes, with no space before them.
        (
            "name,solution,guess\nDoe, J,RGYB,YGRR",
            "comma",
            "name,solution,guess\n\"Doe, J\",RGYB,YGRR",
        ),
        (
            "solution,guess,name\nRGYB, YGRR, \"Lee, Ann\"",
            "comma",
            "solution,guess,name\nRGYB, YGRR,\"Lee, Ann\"",
        ),
    ] {
        let cells = cells_at(2, refused, first_separator(refused));
        let fault = with_cells(&too_many_cells(2, 4, 3, separator), cells);
        assert_eq!(run(&[], refused), fails("", &fault));
        assert_eq!(run(&[], mended), prints("4\n"), "{mended:?}");
    }
}

#[test]
fn one_extra_cell_with_anything_in_it_is_enough_for_a_refusal() {
    for (extras, [third, fourth]) in [
        (&b"1,"[..], ["1", ""]),
        (b",1", ["", "1"]),
        (b",\xe9", ["", "\u{fffd}"]),
        (b",\",\"", ["", ","]),
    ] {
        let input = [b"guess,solution\nYGRR,RGYB,", extras].concat();
        assert_eq!(
            run(&[], input),
            fails(
                "",
                &with_cells(
                    &too_many_cells(2, 4, 2, "comma"),
                    ["YGRR", "RGYB", third, fourth]
                )
            )
        );
    }
}
