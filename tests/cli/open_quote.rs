//! A quote that leaves a cell open at the top of the input: in a header, a title or the cases.

use crate::support::{
    AMONG_CASES, Coprocess, Outcome, WORDLE, WORDLE_POINTS, empty_cell, fails, half_a_header,
    open_quote, prints, run, spellings, with_stdin_left_open,
};

/// Read from its second line, this header would put `BBBB` and `RGYB` in the code columns.
const SHIFTING_HEADER: &str = ",\"\nbest\",solution,guess\n";
const ROW_WITH_NO_GUESS: &str = "1,BBBB,RGYB,\n";

fn refused(line: usize) -> Outcome {
    fails("", &open_quote(line))
}

#[test]
fn a_header_is_read_whole_when_its_first_line_has_no_word() {
    let no_guess = [SHIFTING_HEADER, ROW_WITH_NO_GUESS].concat();
    let scored = prints("PHP_\n");
    for (table, expected) in [
        ("\"\nsolution\",guess,name\nRGYB,YGRR,Ann", &scored),
        ("\"\n\",solution,guess\nAnn,RGYB,YGRR", &scored),
        (",\"\nname\",solution,guess\n1,Ann,RGYB,YGRR", &scored),
        (",,\n\"\n\nguess\",solution\nYGRR,RGYB", &scored),
        (
            &no_guess,
            &fails("", &empty_cell(3, "guess", ROW_WITH_NO_GUESS)),
        ),
    ] {
        for saved in spellings(table) {
            for options in [&["-fmarks"][..], &["-fmarks", "--columns=solution,guess"]] {
                assert_eq!(&run(options, &saved), expected, "{saved:?} {options:?}");
            }
        }
    }
}

#[test]
fn a_header_is_read_whole_when_its_first_line_looks_like_a_pair_or_a_count() {
    for table in [
        "Round,\"Total\ntime\",solution,guess\n1,12,crane,slate",
        "\"2024\nName\",solution,guess\nAnn,crane,slate",
        "crane,crane,\"\nsolution\",guess\n1,2,crane,slate",
    ] {
        for saved in spellings(table) {
            for columns in [&[][..], &["--columns=solution,guess"]] {
                let options = [&WORDLE_POINTS, columns].concat();
                assert_eq!(run(&options, &saved), prints("4\n"), "{saved:?}");
            }
        }
    }
}

#[test]
fn cases_copied_from_one_cell_of_a_sheet_are_scored() {
    for cases in [
        "\"2\nRGYB\nYGRR\nRGYB\nGGYR\"",
        "\"RGYB YGRR\nRGYB GGYR\",,",
    ] {
        for saved in spellings(cases) {
            assert_eq!(run(&[], &saved), prints("4\n5\n"), "{saved:?}");
        }
    }
    let with_a_name = "\"crane,slate\ncrane,guess\"";
    assert_eq!(run(&WORDLE_POINTS, with_a_name), prints("4\n1\n"));
}

#[test]
fn a_title_may_open_a_cell_if_it_closes_it() {
    for title in [
        "\"\nWeek 3\",,",
        "\"Week\n\n3\"",
        "\"Week\" 3",
        "\"The \"best\" week\"",
        "5\" disk",
        ",\"\n\",",
        "Class 4b,\"Week 3\n\"",
        "Team:,\"Class 7b\n\"\"Owls\"\"\"",
    ] {
        for header in ["solution,guess,name", "solution,guess"] {
            for saved in spellings(&format!("{title}\n{header}\nRGYB,YGRR")) {
                assert_eq!(run(&[], &saved), prints("4\n"), "{saved:?}");
            }
        }
    }
}

/// Up to three of text, a line break, a quote and the three separators, in every order.
fn short_cells() -> Vec<String> {
    let pieces = ["", "x", "\n", "\"", ",", ";", "\t"];
    let triples = pieces.map(|a| pieces.map(|b| pieces.map(|c| [a, b, c].concat())));
    let mut cells = triples.as_flattened().as_flattened().to_vec();
    cells.sort();
    cells.dedup();
    cells
}

#[test]
fn a_title_saved_as_legal_csv_is_skipped_above_a_plain_header() {
    for cell in short_cells() {
        for separator in [",", ";", "\t"] {
            let saved = match cell.contains(['\n', '"']) || cell.contains(separator) {
                true => format!("\"{}\"", cell.replace('"', "\"\"")),
                false => cell.clone(),
            };
            for title in [[&saved, "x"], [&saved, ""], ["x", &saved], ["", &saved]] {
                let rows = [title, ["solution", "guess"], ["RGYB", "YGRR"]];
                let table = rows.map(|row| row.join(separator)).join("\n");
                assert_eq!(run(&[], &table), prints("4\n"), "{table:?}");
            }
        }
    }
}

#[test]
fn a_plain_header_inside_a_cell_is_refused_whatever_separator_is_before_the_cell() {
    for saved in spellings("name,\"Hint\nNAMES\n\"\nRGYB,YGRR") {
        let table = saved.replace("NAMES", "solution,guess");
        assert_eq!(run(&[], &table), refused(1), "{table:?}");
    }
}

#[test]
fn a_plain_header_may_have_a_quoted_separator_beside_it() {
    for header in ["solution guess,\";\"", "solution guess;\"\t\""] {
        assert_eq!(run(&[], format!("{header}\nRGYB YGRR")), prints("4\n"));
    }
}

#[test]
fn a_header_never_starts_inside_a_quoted_cell() {
    for table in [
        "name,\"Correct\nsolution\",guess\nAlice,crane,",
        ",\"\nbest\"x,solution,guess\n1,crane,slate,",
        "\"Correct\nsolution\",\"guess\nword\"\ncrane,slate",
        "\"Week 3\n\nScores\nname,solution,guess\nAnn,crane,slate",
        "\"\nname,solution,guess\nAnn,crane,slate",
    ] {
        for saved in spellings(table) {
            assert_eq!(run(&WORDLE, &saved), refused(1), "{saved:?}");
        }
        let titled = format!("\"Week\n3\"\n{table}");
        assert_eq!(run(&WORDLE, &titled), refused(3), "{titled:?}");
    }
}

#[test]
fn text_after_a_closing_quote_does_not_hide_an_open_cell() {
    for headings in [
        "\"My\" id,\"Total\ntime\"",
        "id,\"The \"best\"\n\ntime\"",
        "\"\nid\"x,\"Total\ntime\"",
    ] {
        for saved in spellings(&format!("{headings},solution,guess\n1,crane,slate,")) {
            assert_eq!(run(&WORDLE, &saved), refused(1), "{saved:?}");
        }
    }
}

#[test]
fn a_title_is_read_with_the_tables_separator_or_with_all_three_above_a_plain_header() {
    let above = |header| run(&[], format!("Week;\"3\n5\",\"disk\n{header}\nRGYB\tYGRR"));
    assert_eq!(above("solution\tguess\tname"), prints("4\n"));
    assert_eq!(above("solution,guess,name"), refused(2));
    assert_eq!(above("solution\tguess"), refused(1));
}

#[test]
fn a_plain_header_may_leave_a_cell_open_only_if_the_rest_has_arrived() {
    for table in [
        "solution,guess,\"\nExtra notes\"\ncrane,slate,",
        "solution,\"guess\n\"\ncrane slate",
    ] {
        for saved in spellings(table) {
            assert_eq!(run(&WORDLE_POINTS, &saved), prints("4\n"), "{saved:?}");
            let sent = &saved[..=saved.find(['\r', '\n']).unwrap()];
            assert_eq!(with_stdin_left_open(&WORDLE, sent), refused(1), "{sent:?}");
        }
    }
    for saved in spellings("Week 3\n\"solution,guess\nRGYB,YGRR\"") {
        assert_eq!(run(&[], &saved), refused(2), "{saved:?}");
    }
}

/// Known limits: nothing that has been read shows that these are not cases.
#[test]
fn a_header_that_starts_with_two_codes_is_scored_if_it_is_cut_or_has_neither_name() {
    let mut scorer = Coprocess::start(&WORDLE_POINTS);
    scorer.send("Round,\"Total\n");
    assert_eq!(scorer.answer(), "2");
    scorer.send("time\",solution,guess\n");
    assert_eq!(
        scorer.finish(),
        fails("", &format!("line 2: {AMONG_CASES}"))
    );

    let nameless = "Round,\"Total\nScore\",Round\ncrane,slate,";
    assert_eq!(run(&WORDLE_POINTS, nameless), prints("2\n2\n4\n"));
}

#[test]
fn an_open_quote_above_anything_else_is_refused_until_its_line_is_deleted() {
    for (rest, scores) in [("RGYB YGRR\n", "4\n"), ("1\nRGYB\nYGRR\n", "4\n"), ("", "")] {
        for line in ["\"", ",\"", ";\"", "\t\"", "\"\"\"", " \",\"", "\u{feff}\""] {
            let input = format!("\n{line}\n{rest}");
            assert_eq!(run(&[], &input), refused(2), "{input:?}");
        }
        assert_eq!(run(&[], format!("\n{rest}")), prints(scores));
    }
    let columns = ["--columns", "truth,try"];
    assert_eq!(run(&columns, "\"\nRGYB,YGRR"), refused(1));
}

#[test]
fn an_open_quote_does_not_let_a_header_pass_for_a_pair() {
    assert_eq!(run(&WORDLE, "\"\nguess,truth\ncrane,slate"), refused(1));
}

#[test]
fn half_a_header_of_several_lines_is_told_what_it_lacks() {
    for header in [
        "\"\nname\",truth,guess",
        "Round,\"Total\nScore\",guess",
        "\"2\nRound\",guess",
    ] {
        assert_eq!(
            run(&WORDLE, format!("{header}\ncrane,slate,")),
            fails("", &half_a_header(1, "solution", &header.replace('"', "")))
        );
    }
}

#[test]
fn a_first_line_that_leaves_no_cell_open_is_skipped() {
    for line in [
        ",,",
        "\"\"",
        "\",\"",
        "\"\",\"\"",
        "\"\";\"\"",
        " \"",
        ",\";\"",
    ] {
        for cases in ["RGYB YGRR", "1\nRGYB\nYGRR", "guess,solution\nYGRR,RGYB"] {
            let input = format!("{line}\n{cases}");
            assert_eq!(run(&[], &input), prints("4\n"), "{input:?}");
        }
    }
}

#[test]
fn a_header_that_pauses_below_its_first_line_is_refused_until_it_is_put_on_one() {
    let first_end = SHIFTING_HEADER.find('\n').unwrap();
    for pause in first_end + 1..SHIFTING_HEADER.len() {
        let sent = &SHIFTING_HEADER[..pause];
        assert_eq!(with_stdin_left_open(&[], sent), refused(1), "{sent:?}");
    }
    let on_one_line = SHIFTING_HEADER.replacen('\n', "", 1);
    assert_eq!(
        run(&[], on_one_line + ROW_WITH_NO_GUESS),
        fails("", &empty_cell(2, "guess", ROW_WITH_NO_GUESS))
    );
}
