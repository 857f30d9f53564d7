//! Two lone quotes that would join cells or rows are refused, and other quoted cells are not.

use crate::cells::{cells_at, with_cells};
use crate::support::{MIB, Outcome, WORDLE_POINTS, ditto_marks, fails, prints, run};

fn refused(stdout: &str, line: usize, table: &str, separator: &str) -> Outcome {
    let cells = cells_at(line, table, separator);
    fails(stdout, &with_cells(&ditto_marks(line, separator), cells))
}

#[test]
fn marks_that_join_rows_are_refused_whatever_lies_between_them() {
    for input in [
        // A row with a typo, empty rows, or an absent player.
        "solution,guess,note\nRGYB,YGRR,\"\nRGYB,GGY,\"",
        "solution,guess,note\nRGYB,YGRR,\"\n,,\n,,\nRGYB,GGY,\"",
        "solution,note,guess\nRGYB,\",YGRR\n\nRGYB,\",GGYR",
        "name,solution,guess,note\nA,RGYB,YGRR,\"\nB,RGYB,,\"",
        // Several marks on a line, or in two columns.
        "day,room,host,solution,guess\n\",\",\",RGYB,GGYR\n\",\",\",RGYB,BBBB",
        "name,solution,guess,a,b,c\nAnn,RGYB,YGRR,\",,\n\",RGYB,GGYR",
        // Typed with spaces.
        "name,solution,guess\n\", RGYB, YGRR\n\", RGYB, GGYR",
        "name,solution,guess\n\", RGYB, YGRR\n\",RGYB,BBBB",
        "name, solution, guess\n\" , RGYB, GGY\n\", RGYB, GGYR",
        "solution,guess,note\nRGYB,YGRR,\"\nBBGY, GGYR,\"",
        "code,guess,note\nRGYB,YGRR,\"\nBBGY, GGY,\u{a0}\" \x1a",
        // Beside cells that are rightly quoted.
        "n,code,guess,m\n\"Doe, J\",RGYB,YGRR,\"\nAnn,RGYB,GGY,\"",
        "m,n,code,guess\n\",Ann,RGYB,GGY\n\",\"Doe, J\",RGYB,YGRR",
        "code,n,guess,m\nRGYB,\"a\nb\",YGRR,\"\nRGYB,c,GGY,\"",
        "m,n,solution,guess\n\",\"\nhm\",RGYB,YGRR\n\",a,RGYB,GGYR",
    ] {
        for end in ["\n", "\r\n", "\r"] {
            let input = input.replace('\n', end);
            assert_eq!(run(&[], &input), refused("", 2, &input, ","), "{input:?}");
        }
    }
}

#[test]
fn the_message_names_the_first_line_of_the_row_or_header() {
    let input = "name, solution, guess, notes\nAnn, RGYB, YGRR\n\", RGYB, GGYR\n\", RGYB, RGYB";
    assert_eq!(run(&[], input), refused("4\n", 3, input, ","));
    let input = "solution,guess,\"\nRGYB,,\"\nRGYB,YGRR,";
    assert_eq!(run(&[], input), fails("", &ditto_marks(1, ",")));
}

#[test]
fn the_message_names_the_tables_separator() {
    for (input, separator) in [
        ("code;guess\n\";GGYR\n\";GGYR", ";"),
        ("code\tguess\n\"\tGGYR\n\"\tGGYR", "\t"),
        // Here a tab is no white space, so the cell does not just start and end with a line break.
        ("code\tnote\tguess\nRGYB\t\"\t\n\t\"\tGGYR", "\t"),
    ] {
        let expected = refused("", 2, input, separator);
        assert_eq!(run(&[], input), expected, "{input:?}");
    }
}

#[test]
fn marks_on_one_line_are_refused_in_a_short_row() {
    let input = "name,solution,guess,note\n\",\",house,close";
    assert_eq!(run(&WORDLE_POINTS, input), refused("", 2, input, ","));
    let harmless = "solution,guess,day,room\nRGYB,YGRR,\",\"";
    assert_eq!(run(&[], harmless), refused("", 2, harmless, ","));
}

#[test]
fn a_row_of_one_line_with_all_its_cells_has_joined_nothing() {
    for row in ["\", \",RGYB,YGRR", "\",a,\",RGYB,YGRR", "\",\",RGYB,YGRR,"] {
        let input = format!("name,solution,guess\n{row}");
        assert_eq!(run(&[], input), prints("4\n"), "{row:?}");
    }
}

#[test]
fn a_header_of_one_line_has_joined_nothing() {
    let input = "solution,guess,\", \"\nRGYB,YGRR,late";
    assert_eq!(run(&[], input), prints("4\n"));
}

#[test]
fn a_row_of_two_marks_is_not_skipped_as_empty() {
    let table = |row| run(&[], format!("guess,solution\nYGRR,RGYB\n{row}\nGGYR,RGYB"));
    let fault = with_cells(&ditto_marks(3, ","), [","]);
    assert_eq!(table("\",\""), fails("4\n", &fault));
    assert_eq!(table("YGRR,RGYB"), prints("4\n4\n5\n"));
    for empty in ["", "\"\",\" \"", "\"\n\",", "\"\";\"\""] {
        assert_eq!(table(empty), prints("4\n5\n"), "{empty:?}");
    }
}

#[test]
fn a_note_is_scored_unless_both_quotes_stand_alone_and_one_is_beside_a_separator() {
    for note in [
        "Hi,\nSorry, I was late.\nThanks,",
        ", and then\nI was late.",
        "\nSorry, I was late,\n",
        " \nlate, sorry,\n ",
        ";\nlate;",
        "\"\",\nlate,\"\"",
    ] {
        let input = format!("solution,guess,note\ncrane,slate,\"{note}\"");
        assert_eq!(run(&WORDLE_POINTS, input), prints("4\n"), "{note:?}");
    }
}

/// Each may be ditto marks. But it is also an empty row, a note that starts and ends with a line
/// break, or a full row with a quoted comma, and a rule that refused it would refuse those too.
#[test]
fn marks_in_the_shape_of_ordinary_csv_are_read_as_such() {
    for input in [
        // Rows of nothing but marks.
        "name,solution,guess\nAnn,RGYB,YGRR\n\"\n\"",
        // Two short rows under a wide header.
        "name,solution,guess,a,b,c\nAnn,RGYB,YGRR,\"\n\",RGYB,GGYR",
        // A short row, and a full one that ends in an empty cell.
        "solution,note,guess\nRGYB,\"\n\",YGRR,",
        // A row with an extra comma, which makes up for the cell that the marks take.
        "day,name,solution,guess,next\n\",\",BBBB,RGYB,YGRR,",
    ] {
        assert_eq!(run(&[], input), prints("4\n"), "{input:?}");
    }
}

#[test]
fn replacing_each_mark_with_what_it_stands_for_gives_every_score() {
    for (above, marked, stdout) in [
        (
            "name,solution,guess\nAnn,RGYB,YGRR",
            "\",RGYB,GGYR\n\",RGYB,BBBB",
            "4\n5\n2\n",
        ),
        (
            "solution,guess,note\nRGYB,YGRR,late",
            "RGYB,GGYR,\"\n,,\nRGYB,BBBB,\"",
            "4\n5\n2\n",
        ),
        (
            "day,name,solution,guess\n1,Ann,RGYB,YGRR",
            "\",\",\",GGYR\n\",\",\",BBBB",
            "4\n5\n2\n",
        ),
        (
            "name,solution,guess,next\nAnn,RGYB,YGRR,",
            "\",\",GGYR,BBBB",
            "4\n5\n",
        ),
    ] {
        let input = format!("{above}\n{marked}");
        assert_eq!(run(&[], &input), refused("4\n", 3, &input, ","));
        let (_, first_row) = above.split_once('\n').unwrap();
        let mut mended = above.to_string();
        for row in marked.lines() {
            let cells = row.split(',').zip(first_row.split(','));
            let cells = cells.map(|(cell, meant)| if cell == "\"" { meant } else { cell });
            mended += &format!("\n{}", Vec::from_iter(cells).join(","));
        }
        assert_eq!(run(&[], &mended), prints(stdout), "{mended:?}");
    }
}

#[test]
fn removing_the_separator_at_a_meant_cells_start_or_end_gives_every_score() {
    for (note, mended) in [
        ("\nmilk,\nbread,", "\nmilk,\nbread"),
        (",milk\nbread\n", "milk\nbread\n"),
        (",milk\nbread,", "milk\nbread,"),
        (",milk\nbread,", ",milk\nbread"),
        (",", ""),
    ] {
        for separator in [",", ";", "\t"] {
            let table = |note| {
                let input = format!("code,guess,note,day\nRGYB,YGRR,\"{note}\"\nRGYB,GGYR");
                input.replace(',', separator)
            };
            assert_eq!(
                run(&[], table(note)),
                refused("", 2, &table(note), separator)
            );
            assert_eq!(run(&[], table(mended)), prints("4\n5\n"), "{mended:?}");
        }
    }
}

#[test]
fn marks_are_found_at_the_ends_of_a_cell_that_fills_the_limit() {
    let lines = "a,\n".repeat(MIB / 3 - 20);
    let table = |end| format!("code,guess,note\nRGYB,YGRR,\"\n{lines}{end}\"");
    assert_eq!(run(&[], table("a")), prints("4\n"));
    assert_eq!(run(&[], table("a,")), refused("", 2, &table("a,"), ","));
}
