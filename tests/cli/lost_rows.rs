//! What reads as a row is refused in a title or a quoted cell, while ordinary titles and notes pass.
//! So do stray quotes in the shape of a real note, and one test pins the rows that they lose.

use crate::cells::{cells_at, first_separator, with_cells};
use crate::support::{
    HIDDEN_ROW, HINT, MIB, Outcome, WORDLE, WORDLE_POINTS, fails, not_a_color, prints, run,
    run_wordle_with_columns, spellings,
};

fn above_the_header(line: usize, header_line: usize) -> Outcome {
    let fault = format!(
        "line {line}: may be a row, above the header on line {header_line}; \
         put the header first, or delete the line if it is a title"
    );
    fails("", &fault)
}

/// For a row of `solution,guess,note`.
fn hides_a_row(cells: [&str; 3]) -> Outcome {
    fails("", &with_cells(&format!("line 2: {HIDDEN_ROW}"), cells))
}

#[test]
fn two_codes_above_any_header_are_refused() {
    for row in [
        &b"Ann,RGYB,YGRR"[..],
        b"\"Ann\"; \"rgyb\" ;\xc2\xa0ygrr",
        b"Jos\xe9\tRGYB\t7\tYGRR",
    ] {
        for table in ["solution,guess\nRGYB,GGYR", "guess,code\nGGYR,RGYB"] {
            let input = [b"name,truth,guess\n", row, b"\n", table.as_bytes()].concat();
            assert_eq!(run(&[], input), above_the_header(2, 3));
        }
    }
}

#[test]
fn a_row_with_a_typo_above_its_header_is_refused() {
    for (row, header) in [
        (&b"RGYB,GGY"[..], "solution,guess"),
        (b"\xef\xbb\xbf\"RGY\";\"GGYR\"", "solution;guess"),
        (b"RGYB\tGGY", "solution guess"),
        (b"RGYB,GGY\xd2", "guess,code"),
        (b"Ann,RGYB,GGY", "name,solution,guess,note"),
        (b"\"Doe, J\",RGYB,GGY", "name,solution,guess"),
        (b"\",RGYB,GGY", "name,solution,guess"),
    ] {
        let input = [row, b"\n", header.as_bytes(), b"\nRGYB,RGYB"].concat();
        assert_eq!(run(&[], input), above_the_header(1, 2), "{header}");
    }
}

#[test]
fn a_pair_below_a_titles_first_line_is_refused_as_a_row() {
    let input = "Wordle results\nGroup Green\nname,answer,guess\nTom,crane,react";
    assert_eq!(run(&WORDLE_POINTS, input), above_the_header(2, 3));
    assert_eq!(
        run_wordle_with_columns("answer,guess", input),
        above_the_header(2, 3)
    );
    for header in ["guess;solution", "solution guess"] {
        let input = format!("A\nRGYB GGYR\nRGYB,YGRR\n{header}\nRGYB;RGYB");
        assert_eq!(run(&[], input), above_the_header(2, 4), "{header}");
    }
}

#[test]
fn with_columns_a_pair_on_the_first_line_is_refused_as_a_row() {
    for first in ["Group Green", "dread,added"] {
        for saved in spellings(&format!("{first}\nkey,try\ncrane,slate")) {
            let outcome = run_wordle_with_columns("key,try", &saved);
            assert_eq!(outcome, above_the_header(1, 2), "{saved:?}");
        }
    }
}

#[test]
fn half_a_header_below_a_pair_leaves_the_first_line_its_own_fault() {
    let fault = format!(r#"line 1: expected a solution and a guess, found 1 word: "A"; {HINT}"#);
    for rest in ["guess,truth\nadded,dread", "added,dread\nname,guess"] {
        assert_eq!(run(&WORDLE, format!("A\n{rest}")), fails("", &fault));
    }
}

#[test]
fn a_header_of_two_lines_is_named_by_its_first() {
    let input = "Week 3\nRGYB,GGY\n\nsolution,guess,\"time\n(s)\"\nRGYB,YGRR,7";
    assert_eq!(run(&[], input), above_the_header(2, 4));
}

#[test]
fn putting_the_header_first_or_deleting_the_title_settles_it() {
    let (header, row) = ("name,solution,guess\n", "Zoe,RGYB,YGRR\n");
    for above in ["Ann,RGYB,GGYR\n", "Secret:,RGYB,week 3\n"] {
        assert_eq!(
            run(&[], [above, header, row].concat()),
            above_the_header(1, 2)
        );
    }
    assert_eq!(
        run(&[], [header, "Ann,RGYB,GGYR\n", row].concat()),
        prints("5\n4\n")
    );
    assert_eq!(run(&[], [header, row].concat()), prints("4\n"));
}

#[test]
fn ordinary_titles_are_skipped() {
    for title in [
        "Teacher:,Smith,",
        "\"Teacher:\",\"Smith\",\"\"",
        "Round 3,,",
        "Games",
        "Week 3, Smith, room 12",
        "Try dread or added, then stop",
    ] {
        for table in [
            "name,answer,guess\nAlice,dread,added",
            "name;answer;guess\nAlice;dread;added",
        ] {
            let input = format!("{title}\n{table}");
            assert_eq!(run(&WORDLE, &input), prints("PP_PH\n"), "{input:?}");
        }
    }
    for title in ["Round 3", "Smith,", "Smith, week 3"] {
        let input = format!("{title}\nsolution,guess\ndread,added");
        assert_eq!(run(&WORDLE, input), prints("PP_PH\n"), "{title:?}");
    }
    let dated = "March 4, 2024\nsolution, guess, name\n1234, 4279, Ann";
    assert_eq!(run(&["-c", "0-9"], dated), prints("3\n"));
}

#[test]
fn a_quoted_cell_that_joins_rows_is_refused() {
    for (input, stdout, line) in [
        ("solution,guess,note\nRGYB,YGRR,\"a\nRGYB,GGY,\"", "", 2),
        ("solution,guess,\nRGYB,YGRR,\"\nRGY,GGYR\"", "", 2),
        (
            "code\tguess\nRGYB\tYGRR\n\"RGYB\tGGYR\nRGYB\"\tGGYR",
            "4\n",
            3,
        ),
        ("code;n;guess\rRGYB;\"a;BBBB\rRGYB;5\";YGRR", "", 2),
        // Typed with spaces.
        (
            "solution, guess, note, name\nRGYB, YGRR,\"oops\nRGYB, GGYR\nRGYB, BBBB, 5\"",
            "",
            2,
        ),
        ("name, code, guess\n\"A, RGYB, GGY\n5\", RGYB, GGYR", "", 2),
        // Among lines that hide no code.
        (
            "solution,guess,note\nRGYB,YGRR,\"oops\nWeek 4\nDay 1\nRGYB,GGYR,5\"",
            "",
            2,
        ),
        // Among empty rows, which do not count.
        (
            "solution,guess,note\nRGYB,YGRR,\"oops\n\nWeek 4\n\nRGYB,GGY,5\"",
            "",
            2,
        ),
        (
            "code,guess,n\nRGYB,YGRR,\"oops\n,,\n ,\nRGYB,GGY,5\"",
            "",
            2,
        ),
        ("code,n,guess\nRGYB,\"oops,YGRR\n\nBBBB,5\",GGYR", "", 2),
        // With one hidden cell on each side of the line break.
        (
            "solution,note,guess\nRGYB,\"oops,YGRR\nBBBB,5\",GGYR",
            "",
            2,
        ),
        ("n,guess,m,code\n1,YGRR,\"oops,RGY\n2,GGYR,5\",RGYB", "", 2),
        // Beside cells that are rightly quoted.
        (
            "n,code,guess,m\n\"Doe, J\",RGYB,YGRR,\"\nAnn,RGYB,GGY,5\"",
            "",
            2,
        ),
        (
            "m,n,code,guess\n\",Ann,RGYB,GGY\n5\",\"Doe, J\",RGYB,YGRR",
            "",
            2,
        ),
        (
            "code,n,guess,m\nRGYB,\"a\nb\",YGRR,\"\nRGYB,c,GGY,5\"",
            "",
            2,
        ),
    ] {
        let cells = cells_at(line, input, first_separator(input));
        let fault = with_cells(&format!("line {line}: {HIDDEN_ROW}"), cells);
        assert_eq!(run(&[], input), fails(stdout, &fault), "{input:?}");
    }
}

#[test]
fn a_heading_that_takes_in_a_row_is_refused() {
    for input in [
        "solution,guess,\"note\nRGYB,GGYR,5\"\nRGYB,YGRR,",
        "solution, guess,\"note\nRGYB, GGYR,5\"\nRGYB, YGRR",
    ] {
        assert_eq!(run(&[], input), fails("", &format!("line 1: {HIDDEN_ROW}")));
    }
}

#[test]
fn removing_the_quotes_or_putting_the_cell_on_one_line_settles_it() {
    let table = |note| run(&[], format!("solution,guess,note\nRGYB,YGRR,{note}"));
    assert_eq!(
        table("\"like\nRGYB,GGYR,5\""),
        hides_a_row(["RGYB", "YGRR", "like RGYB,GGYR,5"])
    );
    assert_eq!(table("like\nRGYB,GGYR,5"), prints("4\n5\n"));
    assert_eq!(table("\"like RGYB,GGYR,5\""), prints("4\n"));
}

#[test]
fn a_rows_own_cells_are_no_evidence_against_its_note() {
    for input in [
        "solution,guess,notes,score\nRGYB,YGRR,\"tried\nRRGG\nBBYY\",4",
        "solution,guess,notes,score\nRGYB,YGRR,\"tried, in turn\nRRGG\nBBYY\",4",
        "solution,guess,note\nRGYB,\"YGRR\n\",ok",
    ] {
        assert_eq!(run(&[], input), prints("4\n"), "{input:?}");
    }
    for input in [
        "solution,guess,notes,name\ncrane,slate,\"Got it\nin four\",Alice",
        "solution,guess,notes,name\ncrane,slate,\"Got it, at last,\nin four\",Alice",
        "player,solution,guess,notes\nAnn,CRANE,SLATE,\"Ideas:\ntry plate, slate, grate, etc.\"",
        "solution,guess,\"time\n(seconds)\",notes\ncrane,slate,7,ok",
        "solution, guess, note\nCRANE,SLATE,\"Hard one.\nAgain, no luck\"",
    ] {
        let outcome = run(&WORDLE_POINTS, input);
        assert_eq!(outcome, prints("4\n"), "{input:?}");
    }
}

#[test]
fn a_line_break_hides_the_quoted_cells_own_column_only_on_the_line_above() {
    let fault = not_a_color(r#"line 2: solution "x,y\nBo,RGYB": 'x' in slot 1"#);
    let fault = with_cells(&fault, ["Ann", "x,y Bo,RGYB", "GGYR"]);
    assert_eq!(
        run(&[], "name,solution,guess\nAnn,\"x,y\nBo,RGYB\",GGYR"),
        fails("", &fault)
    );
}

#[test]
fn ordinary_notes_are_no_rows() {
    for note in [
        "Hmm.\nAgain, no luck, but close.",
        "Tried:\ncrane, slate, audio, house",
        "dread,added",
        "dread\nadded",
        "Hello,\nthere",
    ] {
        let input = format!("solution,guess,note\ndread,added,\"{note}\"");
        assert_eq!(run(&WORDLE, input), prints("PP_PH\n"), "{note:?}");
    }
}

#[test]
fn codes_after_a_space_are_prose_in_a_row_whose_own_codes_are_unspaced() {
    let input = "solution,guess,note\nRGYB,YGRR,\"Earlier guesses\nRRGG, YYBB\"";
    assert_eq!(run(&[], input), prints("4\n"));
}

#[test]
fn prose_with_a_code_is_refused_only_if_its_rows_codes_are_spaced() {
    let table = |row: &str| run(&WORDLE_POINTS, format!("solution, guess, note\n{row}"));
    let spaced = "CRANE, SLATE,\"Hard one.\nAgain, no luck\"";
    assert_eq!(
        table(spaced),
        hides_a_row(["CRANE", "SLATE", "Hard one. Again, no luck"])
    );
    assert_eq!(table(&spaced.replace('\n', " ")), prints("4\n"));
    for row in [
        "CRANE,SLATE,\"Hard one.\nAgain, no luck,\"",
        "CRANE,SLATE,\"Hard one.\nAgain, \"\"no luck,\"\"\"",
    ] {
        assert_eq!(table(row), prints("4\n"), "{row:?}");
    }
}

#[test]
fn one_code_refuses_a_note_only_if_half_of_its_line_breaks_hide_one() {
    let table = |note| {
        let input = format!("solution,guess,note\ncrane,slate,\"{note}\"");
        run(&WORDLE_POINTS, input)
    };
    for note in [
        "Played late.\nagain,too tired\nto think,\nso I stopped.",
        "She waved.\n\"\"Hello,\"\" she said.\nThen she left.\nI played on.",
    ] {
        assert_eq!(table(note), prints("4\n"), "{note:?}");
    }
    for note in [
        "Played late.\nagain,too tired\nto think.",
        "Played late.\n\nagain,too tired\n\nto think.",
        // A line break that is not suspect counts all the same.
        "Played late.\nagain,too tired\nto think, maybe\nso I stopped.",
        "Played late.\nagain,too tired\nthink\nso I stopped.",
    ] {
        assert_eq!(table(note), hides_a_row(["crane", "slate", note]));
    }
}

/// Each may be two rows with stray quotes. But it is legal CSV with the shape of a real note,
/// and a rule that refused it would refuse such notes too.
#[test]
fn stray_quotes_in_the_shape_of_a_real_note_are_read_as_legal_csv() {
    for (input, stdout) in [
        // The quote closes before the codes, which then follow the note as a name might.
        (
            "name,solution,guess,a,b,c\nAnn,RGYB,YGRR,\"oops,,\n\",RGYB,GGYR",
            "4\n",
        ),
        // A note that starts with a separator closes the stray quote with its own.
        (
            "code,a,guess,b,c\nRGYB,,YGRR,\"oops,\nRGYB,\",\",GGYR,5\"",
            "4\n",
        ),
        // A space after the comma, as in a list of earlier guesses.
        (
            "solution,guess,note\nRGYB,YGRR,\"oops\nBBGY, GGYR, \"",
            "4\n",
        ),
        ("name,code,guess\n\" , RGYB, GGY\n5\",RGYB,GGYR", "5\n"),
        (
            "solution,guess,note\nRGYB,YGRR,\"oops\nRGYB, GGYR,5\"",
            "4\n",
        ),
        // One code in many lines, as in prose.
        (
            "solution,guess,note\nRGYB,YGRR,\"oops\nWeek 4\nDay 1\nRGYB,GGY,5\"",
            "4\n",
        ),
    ] {
        assert_eq!(run(&[], input), prints(stdout), "{input:?}");
    }
}

#[test]
fn a_header_of_two_lines_is_no_row_even_where_guess_is_a_code() {
    assert_eq!(
        run(&WORDLE, "solution,guess,\"time\n(s)\"\ndread,added,12"),
        prints("PP_PH\n")
    );
    assert_eq!(
        run(&WORDLE, "solution,guess,\"time\ndread,added,12\"\n"),
        fails("", &format!("line 1: {HIDDEN_ROW}"))
    );
}

#[test]
fn a_cell_that_fills_the_limit_with_short_lines_is_searched_to_its_end() {
    let lines = "a,\n".repeat(MIB / 3 - 20);
    let table = |end| format!("code,guess,note\nRGYB,YGRR,\"{lines}{end}\"");
    assert_eq!(run(&[], table("RGYB,GGY")), prints("4\n"));
    assert_eq!(
        run(&[], table("RGYB,GGYR")),
        hides_a_row(["RGYB", "YGRR", &lines])
    );
}

#[test]
fn nobody_is_told_to_delete_a_row_above_the_header_for_its_quote() {
    for (title, row) in [("\"Ann,RGYB,YGRR\n", 1), ("\"Week 3\nAnn,RGYB,YGRR", 2)] {
        let input = format!("{title}\nname,solution,guess\nBo,RGYB,GGYR");
        assert_eq!(run(&[], input), above_the_header(row, 3));
    }
}
