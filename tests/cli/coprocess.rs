//! Input that arrives a little at a time.

use crate::support::{Coprocess, HINT, fails, prints, with_files, with_stdin_left_open};

#[test]
fn a_coprocess_gets_each_answer_before_it_sends_more() {
    for end in ["\n", "\r\n", "\r"] {
        for (start, between) in [("solution guess", " "), ("3", end)] {
            let mut scorer = Coprocess::start(&[]);
            scorer.send(format!("{start}{end}"));
            for (guess, points) in [("YGRR", "4"), ("GGYR", "5"), ("RGYB", "8")] {
                scorer.send(format!("RGYB{between}{guess}{end}"));
                assert_eq!(scorer.answer(), points);
            }
            assert_eq!(scorer.finish(), prints(""));
        }
    }
}

#[test]
fn an_unfinished_line_does_not_hold_back_earlier_answers() {
    let mut scorer = Coprocess::start(&[]);
    scorer.send("RGYB YGRR\nRGYB GG");
    assert_eq!(scorer.answer(), "4");
    scorer.send("YR");
    assert_eq!(scorer.finish(), prints("5\n"));
}

#[cfg(target_os = "linux")]
#[test]
fn input_may_arrive_a_byte_at_a_time() {
    let mut scorer = Coprocess::start(&[]);
    scorer.send("\u{feff}3\r\nRGYB RGYB\n");
    assert_eq!(scorer.answer(), "8");
    for byte in "\u{feff}RGYB\u{a0}YGRR\r\n\r\nRGYB\u{3000}\rGGYR\r\n\n!".bytes() {
        // Waiting until each byte is read keeps the pipe from joining them.
        let read_before = scorer.figure("io", "rchar:");
        scorer.send([byte]);
        while scorer.figure("io", "rchar:") == read_before {
            assert!(scorer.is_running());
            std::thread::yield_now();
        }
    }
    assert_eq!(
        scorer.finish(),
        fails(
            "4\n5\n",
            "line 8: more input after the 3 cases announced on line 1"
        )
    );
}

#[test]
fn a_coprocess_gets_a_tables_answer_when_its_row_ends() {
    let mut scorer = Coprocess::start(&[]);
    scorer.send("guess,solution,note\nYGRR,RGYB,\nGGYR,RGYB,\"two\n");
    assert_eq!(scorer.answer(), "4");
    scorer.send("lines\"\n");
    assert_eq!(scorer.answer(), "5");
    assert_eq!(scorer.finish(), prints(""));
}

#[test]
fn one_typo_ends_a_coprocess() {
    let fault = r#"line 2: guess "GGY" has 3 slots, expected 4 (see --slots)"#;
    assert_eq!(
        with_stdin_left_open(&[], "RGYB GGYR\nRGYB GGY\n"),
        fails("5\n", fault)
    );
}

#[test]
fn a_coprocess_hears_of_a_bad_first_line_without_sending_another() {
    let fault = format!(r#"line 1: expected a solution and a guess, found 1 word: "RGYB"; {HINT}"#);
    assert_eq!(with_stdin_left_open(&[], "RGYB\n"), fails("", &fault));
}

#[test]
fn a_wrong_answer_is_reported_before_the_next_is_awaited() {
    let cases = with_files("awaited", &[("1.in", b"RGYB YGRR\nRGYB GGYR\n")]).join("1.in");
    let mut checker = Coprocess::start(&["--check", "-", cases.to_str().unwrap()]);
    checker.send("9\n");
    assert_eq!(checker.answer(), r#"case 1: expected 4, found "9""#);
    checker.send("5\n");
    assert_eq!(checker.finish().status, Some(3));
}
