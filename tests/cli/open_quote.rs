//! A first line with no word, whose quote leaves a cell open.

use crate::support::{
    Outcome, WORDLE, empty_cell, fails, half_a_header, prints, run, with_stdin_left_open,
};

/// Read from its second line, this header would put `BBBB` and `RGYB` in the code columns.
const SHIFTING_HEADER: &str = ",\"\nbest\",solution,guess\n";
const ROW_WITH_NO_GUESS: &str = "1,BBBB,RGYB,\n";

fn open_quote(line: usize) -> Outcome {
    let fault = format!(
        "line {line}: a quote opens a cell that does not close on this line; \
         if it is part of a header, put the whole header on one line; if not, delete this line"
    );
    fails("", &fault)
}

/// With each separator and line end, and with and without a byte-order mark.
fn spellings(table: &str) -> Vec<String> {
    let mut spellings = Vec::new();
    for separator in [",", ";", "\t"] {
        for end in ["\n", "\r\n", "\r"] {
            let saved = table.replace(',', separator).replace('\n', end);
            spellings.extend([format!("\u{feff}{saved}"), saved]);
        }
    }
    spellings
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
        (&no_guess, &fails("", &empty_cell(3, "guess"))),
    ] {
        for saved in spellings(table) {
            for options in [&["-fmarks"][..], &["-fmarks", "--columns=solution,guess"]] {
                assert_eq!(&run(options, &saved), expected, "{saved:?} {options:?}");
            }
        }
    }
}

#[test]
fn an_open_quote_may_start_a_title() {
    for title in ["\"\nWeek 3\",,", ",\"\n\",", "\""] {
        for saved in spellings(&format!("{title}\nname,solution,guess\nAnn,RGYB,YGRR")) {
            assert_eq!(run(&[], &saved), prints("4\n"), "{saved:?}");
        }
    }
}

#[test]
fn an_open_quote_above_anything_else_is_refused_until_its_line_is_deleted() {
    for (rest, scores) in [("RGYB YGRR\n", "4\n"), ("1\nRGYB\nYGRR\n", "4\n"), ("", "")] {
        for line in ["\"", ",\"", ";\"", "\t\"", "\"\"\"", " \",\"", "\u{feff}\""] {
            let input = format!("\n{line}\n{rest}");
            assert_eq!(run(&[], &input), open_quote(2), "{input:?}");
        }
        assert_eq!(run(&[], format!("\n{rest}")), prints(scores));
    }
    let columns = ["--columns", "truth,try"];
    assert_eq!(run(&columns, "\"\nRGYB,YGRR"), open_quote(1));
}

#[test]
fn an_open_quote_does_not_let_a_header_pass_for_a_pair() {
    assert_eq!(run(&WORDLE, "\"\nguess,truth\ncrane,slate"), open_quote(1));
}

#[test]
fn half_a_header_that_starts_with_an_open_quote_is_told_what_it_lacks() {
    assert_eq!(
        run(&[], "\"\nname\",truth,guess\nAnn,RGYB,YGRR"),
        fails("", &half_a_header(1, "solution"))
    );
}

#[test]
fn a_first_line_that_leaves_no_cell_open_is_skipped() {
    for line in [",,", "\"\"", "\",\"", "\"\",\"\"", "\"\";\"\"", " \""] {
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
        assert_eq!(with_stdin_left_open(&[], sent), open_quote(1), "{sent:?}");
    }
    let on_one_line = SHIFTING_HEADER.replacen('\n', "", 1);
    assert_eq!(
        run(&[], on_one_line + ROW_WITH_NO_GUESS),
        fails("", &empty_cell(2, "guess"))
    );
}
