use crate::support::{MIB, fails, prints, run, with_stdin_left_open};

const TOO_LONG: &str = "longer than 1 MiB; put each pair on its own line";

fn pair_padded_to(length: usize) -> String {
    format!("RGYB{}GGYR", " ".repeat(length - 8))
}

#[test]
fn a_line_may_fill_the_limit_but_not_pass_it() {
    for end in ["\n", "\r\n", "\r", ""] {
        let input = |length| format!("RGYB YGRR\r\n{}{end}", pair_padded_to(length));
        assert_eq!(run(&[], input(MIB)), prints("4\n5\n"));
        assert_eq!(
            run(&[], input(MIB + 1)),
            fails("4\n", &format!("line 2: {TOO_LONG}"))
        );
    }
}

#[test]
fn lines_are_numbered_rightly_after_one_that_fills_the_limit() {
    let input = format!("1\r\n{}\r\nRGYB\r\n", pair_padded_to(MIB));
    assert_eq!(
        run(&[], input),
        fails(
            "5\n",
            "line 3: more input after the 1 case announced on line 1"
        )
    );
}

#[test]
fn an_endless_line_is_refused_as_soon_as_it_passes_the_limit() {
    assert_eq!(
        with_stdin_left_open(&[], vec![b'R'; MIB + 1]),
        fails("", &format!("line 1: {TOO_LONG}"))
    );
}

#[test]
fn a_row_may_fill_the_limit_and_an_open_quote_is_refused_as_it_passes_it() {
    let fault = "line 2: a row longer than 1 MiB; look for a quote that never closes";
    for filler in ["\n", "x"] {
        let open = |length: usize| {
            format!(
                "guess,code,note\nYGRR,RGYB,\"\n{}",
                filler.repeat(length - 12)
            )
        };
        assert_eq!(run(&[], open(MIB - 1) + "\"\n"), prints("4\n"));
        assert_eq!(run(&[], open(MIB) + "\"\n"), fails("", fault));
        assert_eq!(with_stdin_left_open(&[], open(MIB + 1)), fails("", fault));
    }
}

#[test]
fn nothing_is_allocated_from_the_count() {
    for count in [10u64.pow(18), u64::MAX] {
        let message = format!("line 1 announces {count} cases, but the input ends after 0");
        assert_eq!(run(&[], format!("{count}\n")), fails("", &message));
    }
}

/// Peak resident bytes, taken once every answer is in and before the input ends.
#[cfg(target_os = "linux")]
fn peak_memory(arguments: &[&str], input: impl AsRef<[u8]>, answer_lines: usize) -> usize {
    let mut scorer = crate::support::Coprocess::start(arguments);
    scorer.send(input);
    for _ in 0..answer_lines {
        scorer.answer();
    }
    let peak = scorer.peak_resident_bytes();
    assert_eq!(scorer.finish(), prints(""));
    peak
}

#[cfg(target_os = "linux")]
#[test]
fn a_million_cases_fit_in_8_mib() {
    let peak = peak_memory(
        &[],
        format!("1000000\n{}", "RGYB\nYGRR\n".repeat(1_000_000)),
        1_000_000,
    );
    assert!(peak < 8 * MIB, "{peak} bytes");
}

#[cfg(target_os = "linux")]
#[test]
fn the_wordiest_formats_fit_in_16_mib() {
    for (slots, cases) in [(1, 200_000), (1000, 400)] {
        let input = format!("{} {}\n", "R".repeat(slots), "G".repeat(slots)).repeat(cases);
        for (format, lines) in [("json", cases), ("explain", cases * (slots + 3) - 1)] {
            let peak = peak_memory(&["-f", format, "-s", &slots.to_string()], &input, lines);
            assert!(peak < 16 * MIB, "{format}, {slots} slots: {peak} bytes");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_table_with_the_most_cells_fits_in_8_mib() {
    let commas = ",".repeat(MIB - 20);
    let input = format!(
        "{commas}guess,solution\n{}",
        format!("{commas}YGRR,RGYB\n").repeat(10)
    );
    let peak = peak_memory(&[], &input, 10);
    assert!(peak < 8 * MIB, "{peak} bytes");
}

#[cfg(target_os = "linux")]
#[test]
fn checking_a_million_answers_fits_in_8_mib() {
    use crate::support::{Coprocess, with_files};
    let cases = "RGYB YGRR\n".repeat(1_000_001);
    let cases = with_files("million", &[("1.in", cases.as_bytes())]).join("1.in");
    let mut checker = Coprocess::start(&["--check", "-", cases.to_str().unwrap()]);
    // The report of the last answer shows that all have been read.
    checker.send("4\r\n\r\n".repeat(1_000_000) + "9\n");
    assert_eq!(checker.answer(), r#"case 1000001: expected 4, found "9""#);
    let peak = checker.peak_resident_bytes();
    assert!(peak < 8 * MIB, "{peak} bytes");
    assert_eq!(checker.finish().status, Some(3));
}

/// Checks an answer of 1 MiB against the table: long lines in both fill the most buffers at once.
/// A run that has failed has no peak to read, so its data is capped: 4 MiB are left for code.
#[cfg(target_os = "linux")]
fn check_within(ceiling_mib: usize, table: &[u8]) -> crate::support::Outcome {
    use crate::support::{bash, with_files};
    let answer = "1".repeat(MIB);
    let files = [("table", table), ("answer", answer.as_bytes())];
    let data_kib = (ceiling_mib - 4) * 1024;
    // Under the cap, printing a panic's backtrace would hang the tests.
    let check = "RUST_BACKTRACE=0 slotscore --check answer table > /dev/null";
    let folder = with_files(&format!("within-{ceiling_mib}-mib"), &files);
    bash(&format!("ulimit -d {data_kib} && {check}"), &folder)
}

#[cfg(target_os = "linux")]
#[test]
fn a_refused_row_and_an_answer_of_1_mib_each_fit_in_16_mib() {
    let long = "R".repeat(MIB - 20);
    let table = format!("solution,guess,{long}\nRGYB,YGRR\nRGYB,\"{long}\"\n");
    let fault = format!(
        "table: line 3: guess \"{}...\" has {} slots, expected 4 (see --slots)",
        &long[..40],
        long.len()
    );
    let fault = crate::cells::with_cells(&fault, ["RGYB", &long]);
    assert_eq!(check_within(16, table.as_bytes()), fails("", &fault));
}

/// The worst case known, at about 19 MiB. In a name, each byte that is not UTF-8 is read as a
/// character of three bytes, and a second header is read while the first one's buffers are full.
#[cfg(target_os = "linux")]
#[test]
fn two_headers_of_1_mib_that_are_not_utf8_fit_in_24_mib() {
    use crate::support::AMONG_CASES;
    let long = vec![0xe9; MIB - 20];
    let first = [b"solution,guess,", &long[..], b"\nRGYB,YGRR\n"].concat();
    let second = [b"code,guess,", &long[..], b" key\n"].concat();
    assert_eq!(
        check_within(24, &[first, second].concat()),
        fails("", &format!("table: line 3: {AMONG_CASES}"))
    );
}
