//! Input that arrives a little at a time.

use crate::support::{Coprocess, prints};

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
        crate::support::fails(
            "4\n5\n",
            "line 8: more input after the 3 cases announced on line 1"
        )
    );
}
