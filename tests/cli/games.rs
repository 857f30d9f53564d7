//! `--colors` and `--slots`.

use crate::long_output::assert_same_lines;
use crate::support::{
    Coprocess, HINT, WORDLE, assert_mentions, fails, prints, run, run_wordle_with_columns,
    stdout_of, usage_error,
};

#[test]
fn other_games_are_scored() {
    assert_eq!(
        run(&["-c", "0-9", "-f", "counts", "1807", "7810"], ""),
        prints("1 3\n")
    );
    assert_eq!(
        run(&["--colors", "rgybop", "--slots", "2", "OP", "po"], ""),
        prints("2\n")
    );
    let longest = "R".repeat(1000);
    assert_eq!(
        run(&["-s", "1000", &longest, &longest], ""),
        prints("2000\n")
    );
}

#[test]
fn messages_list_the_palette_with_its_ranges_expanded() {
    for (palette, expanded) in [
        ("RGYBOP", "RGYBOP"),
        ("1-6", "123456"),
        ("0-9A-F", "0123456789ABCDEF"),
        ("a-Cx-z", "ABCXYZ"),
        ("9A-C1-3K", "9ABC123K"),
        ("Q-Q", "Q"),
        ("A-Z0-9", "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"),
    ] {
        let message = format!(
            r#"solution "?": '?' in slot 1 is not one of the colors {expanded} (one character per slot; see --colors)"#
        );
        assert_eq!(run(&["-c", palette, "?", "?"], ""), fails("", &message));
    }
}

#[test]
fn a_bad_palette_is_bad_usage_that_names_the_cause() {
    let dash = "'-' must stand in a range, as in A-F, or come last";
    let mixed = |range| {
        format!(
            "the range {range} must join two ASCII letters, two digits or two characters outside ASCII; list other colors one by one, and a '-' that is a color last"
        )
    };
    let barred = |shown| {
        format!(
            "{shown} cannot be a color; write the colors together, with no separator, quote or backslash, as in RGYB"
        )
    };
    let repeated =
        |color| format!("the color {color} is repeated; give each color once, as one character");
    let one_color = |both| format!("{both} are one color, since case never matters; give only one");
    let touching = "a digit range touches another digit; each color is one character, so for more than ten use letters, as in A-L";
    for (palette, cause) in [
        ("", "there must be at least one color, as in RGYB"),
        ("RGR", &repeated("R")),
        ("Rr", &one_color("R and r")),
        ("σς", &one_color("σ and ς")),
        ("A-FC", &repeated("C")),
        ("6-1", "the range 6-1 runs backward; write 1-6"),
        ("z-a", "the range z-a runs backward; write a-z"),
        ("1-F", &mixed("1-F")),
        ("A-9", &mixed("A-9")),
        ("A-Ñ", &mixed("A-Ñ")),
        ("+-*/", &mixed("+-*")),
        ("Я-А", "the range Я-А runs backward; write А-Я"),
        ("ñÑ", &one_color("ñ and Ñ")),
        ("А-Яа-я", &one_color("А and а")),
        ("A-Zı", &one_color("I and ı")),
        ("1-12", touching),
        ("10-15", touching),
        ("01-5", touching),
        ("1-35-7", touching),
        ("-A", dash),
        ("A--C", &mixed("A--")),
        ("A-C-E", dash),
        ("R, G, Y, B", &barred("','")),
        ("R G", &barred("' '")),
    ] {
        assert_eq!(
            usage_error(&[&format!("--colors={palette}")])
                .lines()
                .next()
                .unwrap(),
            format!("error: invalid value '{palette}' for '--colors <COLORS>': {cause}")
        );
    }
}

#[test]
fn no_quote_or_backslash_is_a_color() {
    for colors in ["R'", "R\"", "R\\", "R;"] {
        assert_mentions(&usage_error(&["-c", colors]), &["cannot be a color"]);
    }
}

#[test]
fn a_bad_slot_count_is_bad_usage_that_names_the_cause() {
    for (slots, cause) in [
        ("0", "0 is not in 1..=1000"),
        ("1001", "1001 is not in 1..=1000"),
        ("-1", "-1 is not in 1..=1000"),
        ("four", "invalid digit found in string"),
    ] {
        assert_eq!(
            usage_error(&["-s", slots]).lines().next().unwrap(),
            format!("error: invalid value '{slots}' for '--slots <N>': {cause}")
        );
    }
}

#[test]
fn a_count_that_is_also_a_code_is_refused_and_both_remedies_work() {
    let mastermind = ["-c", "1-6"];
    assert_eq!(
        run(&mastermind, "1234\n1122\n"),
        fails(
            "",
            r#"line 1: "1234" could be a count or a code; put each pair on one line, or write the count as 01234"#
        )
    );
    assert_eq!(run(&mastermind, "1234 1122\n"), prints("3\n"));
    let cases = "1234\n1122\n".repeat(1234);
    let output = stdout_of(&mastermind, format!("01234\n{cases}"));
    assert_same_lines(&output, &"3\n".repeat(1234), |index| {
        format!("case {}", index + 1)
    });
}

#[test]
fn a_long_ambiguous_count_is_not_repeated_in_full() {
    let message = format!(
        r#"line 1: "{cut}" could be a count or a code; put each pair on one line, or write the count as 0{cut}"#,
        cut = "0".repeat(40) + "..."
    );
    assert_eq!(
        run(&["-c", "0-9", "-s", "100"], format!("{:0100}", 7)),
        fails("", &message)
    );
}

#[test]
fn a_count_that_is_no_code_is_a_count() {
    assert_eq!(run(&["-c", "1-6"], "1\n1234\n1122\n"), prints("3\n"));
    assert_eq!(run(&["-c", "1-6"], "0001\n1234\n1122\n"), prints("3\n"));
}

#[test]
fn a_lone_code_too_large_to_be_a_count_lacks_its_guess() {
    let code = "1".repeat(25);
    let message =
        format!(r#"line 1: expected a solution and a guess, found 1 word: "{code}"; {HINT}"#);
    assert_eq!(run(&["-c", "1-6", "-s", "25"], &code), fails("", &message));
}

const HEADER_OR_PAIR: &str = "line 1: could be a header or a pair; \
    if it is a header, use --columns SOLUTION,GUESS; \
    if a pair, put the line solution,guess above it";

#[test]
fn a_first_line_of_two_cells_that_are_codes_is_refused_if_one_names_a_column() {
    for first in [
        "guess,truth",
        "Guess;Truth",
        "guess\ttruth",
        "\u{feff}\"GUESS\", \"TRUTH\",\r",
    ] {
        let input = format!("{first}\nadded,dread");
        assert_eq!(run(&WORDLE, &input), fails("", HEADER_OR_PAIR), "{first:?}");
        assert_eq!(
            run(&WORDLE, format!("solution,guess\n{input}")),
            prints("__P__\nP_PPH\n")
        );
    }
    assert_eq!(
        run_wordle_with_columns("truth,guess", "guess,truth\nadded,dread"),
        prints("PP_PH\n")
    );
    for (slots, first) in [
        ("4", "word,code"),
        ("6", "secret,answer"),
        ("8", "solution,attempts"),
    ] {
        assert_eq!(
            run(&["-c", "A-Z", "-s", slots], first),
            fails("", HEADER_OR_PAIR)
        );
    }
}

#[test]
fn any_other_first_line_of_two_codes_is_a_pair() {
    for (first, marks) in [
        ("crane guess", "__P__"),
        ("\tcrane guess,", "__P__"),
        ("crane,truth", "_H___"),
    ] {
        let mut scorer = Coprocess::start(&WORDLE);
        scorer.send(format!("{first}\n"));
        assert_eq!(scorer.answer(), marks);
        scorer.send("crane,guess\n");
        assert_eq!(scorer.finish(), prints("__P__\n"));
    }
}
