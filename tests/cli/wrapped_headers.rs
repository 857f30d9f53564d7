//! Every header of three cells from a short list, in Wordle, against a reader of whole rows.

use std::fs;
use std::path::Path;

use crate::oracle;
use crate::random::Random;
use crate::support::{HIDDEN_ROW, Outcome, WORDLE, fails, open_quote, prints, run_in, with_files};

/// Their lines look like a code, a count, one name, both names, a pair or nothing.
const HEADINGS: [&str; 9] = [
    "solution",
    "guess",
    "Round",
    "Total\nScore",
    "3\nRound",
    "Correct\nsolution",
    "\nsolution",
    "\nExtra notes",
    HOLDS_A_ROW,
];
/// In Wordle `guess` is a code, so after the two code columns this reads as a row with a typo.
const HOLDS_A_ROW: &str = "Hint\nsolution,guess\n";
const ROWS: [[&str; 3]; 4] = [
    ["crane", "react", "eerie"],
    ["", "react", "eerie"],
    ["crane", "", "eerie"],
    ["crane", "react", ""],
];
/// How much of a file is read at once.
const BLOCK_BYTES: usize = 64 << 10;

type Cells = [&'static str; 3];

fn saved(cells: Cells, separator: &str) -> String {
    let cells = cells.map(|cell| match cell.contains('\n') {
        true => format!("\"{cell}\""),
        false => cell.into(),
    });
    (cells.join(",") + "\n").replace(',', separator)
}

/// With a cut, a line of spaces makes the file's first block end after that many of its bytes.
fn score(folder: &Path, table: &str, cut: Option<usize>) -> Outcome {
    let spaces = cut.map_or(0, |cut| BLOCK_BYTES - 1 - cut);
    let file = format!("{}\n{table}", " ".repeat(spaces));
    fs::write(folder.join("t.csv"), file).unwrap();
    run_in(folder, &[&WORDLE[..], &["t.csv"]].concat(), "")
}

fn columns_named(name: &str, header: Cells) -> Vec<usize> {
    Vec::from_iter((0..3).filter(|&column| header[column].trim() == name))
}

/// None where a reader of whole rows would refuse the table.
fn by_whole_rows(header: Cells, row: Cells) -> Option<String> {
    let [solution, guess] =
        ["solution", "guess"].map(|name| match columns_named(name, header)[..] {
            [column] if !row[column].is_empty() => Some(row[column]),
            _ => None,
        });
    Some(oracle::marks(solution?, guess?) + "\n")
}

fn is_whole(header: Cells, cut: Option<usize>) -> bool {
    cut.is_none_or(|cut| cut == saved(header, ",").len())
}

fn is_code(word: &str) -> bool {
    word.len() == 5
}

/// A known limit: a header that starts with a valid case is read as cases, unless it has arrived
/// whole and names a column. False scores are then printed, up to the first line that is no case.
fn is_taken_for_cases(header: Cells, cut: Option<usize>) -> bool {
    let text = header.join(" ");
    let after_the_count = text.strip_prefix("3\n").unwrap_or(&text);
    let starts_with_a_case = after_the_count.split_whitespace().take(2).all(is_code);
    let names_a_column = ["solution", "guess"]
        .into_iter()
        .any(|name| !columns_named(name, header).is_empty());
    starts_with_a_case && !(is_whole(header, cut) && names_a_column)
}

/// Under that limit, only such a header can end with status 0.
fn is_cases_throughout(header: Cells) -> bool {
    header.join(" ").lines().all(|line| {
        let words = Vec::from_iter(line.split_whitespace());
        matches!(words[..], [] | ["3"]) || words.len() <= 2 && words.into_iter().all(is_code)
    })
}

fn every_header() -> impl Iterator<Item = Cells> {
    HEADINGS.into_iter().flat_map(|first| {
        let with_second = move |second| HEADINGS.map(|third| [first, second, third]);
        HEADINGS.into_iter().flat_map(with_second)
    })
}

#[test]
fn no_line_of_a_header_is_read_by_itself() {
    let folder = with_files("every-header", &[]);
    let mut random = Random(0);
    let hidden_row = fails("", &format!("t.csv: line 2: {HIDDEN_ROW}"));
    for header in every_header() {
        let separator = random.pick(&[",", ";", "\t"]);
        let header_text = saved(header, separator);
        let line_ends = header_text.match_indices('\n').map(|(end, _)| end + 1);
        for cut in line_ends.map(Some).chain([None]) {
            for row in ROWS {
                let table = header_text.clone() + &saved(row, separator);
                let outcome = score(&folder, &table, cut);
                let context = format!("{table:?}, cut at {cut:?}: {outcome:?}");
                match (outcome.status, by_whole_rows(header, row)) {
                    (Some(0), Some(marks)) => assert_eq!(outcome, prints(&marks), "{context}"),
                    (Some(0), None) => assert!(
                        is_taken_for_cases(header, cut) && is_cases_throughout(header),
                        "{context}"
                    ),
                    (_, Some(_)) if is_whole(header, cut) => {
                        assert_eq!(header[2], HOLDS_A_ROW, "{context}");
                        assert_eq!(outcome, hidden_row, "{context}");
                    }
                    (status, _) => {
                        assert_eq!(status, Some(1), "{context}");
                        if !is_taken_for_cases(header, cut) {
                            assert_eq!(outcome.stdout, "", "{context}");
                        }
                    }
                }
                // A header that is refused on its first line would be with any row.
                if outcome.stderr.starts_with("error: t.csv: line 2: ") {
                    break;
                }
            }
        }
    }
}

#[test]
fn a_line_of_spaces_cuts_a_header_where_it_is_meant_to() {
    let header = "solution,guess,\"\nExtra notes\"\n";
    let table = format!("{header}crane,react,\n");
    let folder = with_files("cut-header", &[]);
    let cut_at = |cut| score(&folder, &table, Some(cut));
    let refusal = format!("t.csv: {}", open_quote(2));
    assert_eq!(cut_at(header.len() - 1), fails("", &refusal));
    assert_eq!(cut_at(header.len()), prints("PPHP_\n"));
}
