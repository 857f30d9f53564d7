//! Files as editors, spreadsheets and web pages leave them.

use crate::support::{HINT, assert_mentions, fails, prints, run};

const JUDGE: &str = "2\nRGYB\nYGRR\nRGYB\nGGYR\n";
const CSV: &str = "solution,guess\nRGYB,YGRR\nRGYB,GGYR\n";
const NOT_UTF8: &str = "not UTF-8 text; save the file as text or CSV, in UTF-8";

pub fn ways_of_saving(clean: &str) -> Vec<String> {
    let quoted: String = clean
        .replace(',', "\",\"")
        .lines()
        .flat_map(|line| ["\"", line, "\"\r\n"])
        .collect();
    vec![
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', "\r\r\n"),
        clean.trim_end().into(),
        clean.to_lowercase(),
        clean.replace('\n', "\n\n"),
        clean.replace('\n', "\n,,\n"),
        clean.replace('\n', " \t\n"),
        clean.replace('\n', ",,\n"),
        clean.replace('\n', "\u{a0}\n").replace(',', "\u{a0}"),
        clean.replace('\n', "\n\u{feff}"),
        clean.replace(',', "\t"),
        clean.replace(',', ";"),
        clean.replace(',', ", "),
        format!("\u{feff}{clean}"),
        format!("{clean}\x1a"),
        format!("\u{feff}{}", quoted.replace(',', "\t")),
        quoted,
    ]
}

#[test]
fn every_way_of_saving_gives_the_clean_result() {
    for saved in [JUDGE, CSV].into_iter().flat_map(ways_of_saving) {
        assert_eq!(run(&[], &saved), prints("4\n5\n"), "{saved:?}");
    }
}

#[test]
fn every_line_end_counts_as_one_line() {
    assert_eq!(
        run(&[], "1\r\n\r\rRGYB\n\r\nYGRR\r\r\n\nRGYB"),
        fails(
            "4\n",
            "line 9: more input after the 1 case announced on line 1"
        )
    );
}

#[test]
fn utf16_is_refused_with_the_remedy() {
    for clean in [JUDGE, CSV] {
        for byte_order in [u16::to_le_bytes, u16::to_be_bytes] {
            let saved: Vec<u8> = format!("\u{feff}{clean}")
                .encode_utf16()
                .flat_map(byte_order)
                .collect();
            assert_eq!(run(&[], saved), fails("", &format!("line 1: {NOT_UTF8}")));
        }
    }
}

#[test]
fn a_workbook_is_refused_with_the_remedy() {
    for start in [
        &b"PK\x03\x04\x14\0\x06\0\x08\0\0\0!\0b\xee\x9dh"[..],
        b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    ] {
        assert_eq!(run(&[], start), fails("", &format!("line 1: {NOT_UTF8}")));
    }
}

#[test]
fn utf16_without_its_mark_is_refused_with_its_zero_bytes_shown() {
    let saved: Vec<u8> = JUDGE.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let message =
        format!(r#"line 1: expected a solution and a guess, found 1 word: "2\0"; {HINT}"#);
    assert_eq!(run(&[], saved), fails("", &message));

    for clean in [
        JUDGE,
        CSV,
        "RGYB YGRR\n",
        "id,solution,guess\n1,RGYB,YGRR\n",
    ] {
        for byte_order in [u16::to_le_bytes, u16::to_be_bytes] {
            let outcome = run(
                &[],
                Vec::from_iter(clean.encode_utf16().flat_map(byte_order)),
            );
            assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(1), ""));
            assert_mentions(&outcome.stderr, &[r"\0"]);
        }
    }
}

#[test]
fn other_encodings_are_refused_after_the_results_before_them() {
    for input in [
        &b"RGYB YGRR\nRGYB\xa0GGYR\n"[..],
        b"RGYB YGRR\nRGYB GGYR\xc2",
    ] {
        assert_eq!(
            run(&[], input),
            fails("4\n", &format!("line 2: {NOT_UTF8}"))
        );
    }
}
