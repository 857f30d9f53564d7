//! The README's advice on tables, with its headers and options taken from its own text.

use std::sync::LazyLock;

use crate::cells::with_cells;
use crate::docs::{README, fenced};
use crate::support::{
    AMONG_CASES, Coprocess, Outcome, WORDLE, bash, empty_cell, fails, header_or_case, open_quote,
    prints, run, two_candidates, with_files,
};

/// The README's paragraphs and bullets, each on one line, so that their wrapping does not matter.
static PASSAGES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let passages = README.split("\n\n").flat_map(|block| block.split("\n- "));
    let on_one_line = |passage: &str| Vec::from_iter(passage.split_whitespace()).join(" ");
    passages.map(on_one_line).collect()
});

/// The code spans of the passage that holds these words.
#[track_caller]
fn spans<const N: usize>(words: &str) -> [&'static str; N] {
    let Some(passage) = PASSAGES.iter().find(|passage| passage.contains(words)) else {
        panic!("no paragraph or bullet of the README holds {words:?}");
    };
    let spans: Vec<&str> = passage.split('`').skip(1).step_by(2).collect();
    let Ok(spans) = spans[..].try_into() else {
        panic!("expected {N} code spans beside {words:?}, found {spans:?}");
    };
    spans
}

fn run_with(options: &[&str], table: &str) -> Outcome {
    let words: Vec<&str> = options.iter().flat_map(|span| span.split(' ')).collect();
    run(&words, table)
}

/// Points are the same with the two codes swapped, so only marks show which is the solution.
fn marks_with(options: &[&str], table: &str) -> Outcome {
    run_with(&[options, &["-f marks"]].concat(), table)
}

#[test]
fn the_readmes_mistakes_pass_with_no_message_and_its_advice_mends_them() {
    let [colors, title, header, advice, _] = spans("A header or a title can be scored");
    let untitled = format!("{header}\nHaus;Saal\n");
    let titled = format!("{title}\n{untitled}");
    assert_eq!(run_with(&[colors], &titled), prints("2\n1\n3\n"));
    assert_eq!(run_with(&[colors], &untitled), prints("1\n3\n"));
    assert_eq!(marks_with(&[colors, advice], &titled).status, Some(1));
    assert_eq!(marks_with(&[colors, advice], &untitled), prints("PH__\n"));

    let [_, _, header, _, advice] = spans("The wrong column can be used");
    let ids = format!("{header}\n1001,1234,5123\n");
    assert_eq!(marks_with(&["-c 0-9"], &ids), prints("_P__\n"));
    assert_eq!(marks_with(&["-c 0-9", advice], &ids), prints("_PPP\n"));

    let [mistyped] = spans("A row above the header can be skipped");
    let header = "name, solution, guess";
    assert_eq!(run(&[], format!("{mistyped}\n{header}\n")), prints(""));
    let fault = r#"line 2: guess "YGR" has 3 slots, expected 4 (see --slots)"#;
    let fault = with_cells(fault, mistyped.split(','));
    assert_eq!(run(&[], format!("{header}\n{mistyped}")), fails("", &fault));

    let stray_quotes = fenced("text")[0];
    assert_eq!(run(&[], stray_quotes), prints("4\n"));
    assert_eq!(run(&[], stray_quotes.replace('"', "")), prints("4\n5\n"));
}

#[test]
fn the_upgrade_step_for_two_candidates_chooses_either_one_in_each_header_that_is_named() {
    let newer: [&str; 4] = spans("might hold the solution");
    let older: [&str; 2] = spans("shown under 0.2.6");
    let [_, answer, choose_answer, spaced, choose_spaced] = spans("Look at which column");
    for header in newer.into_iter().chain(older) {
        let (alias, rival) = header.split_once(",guess,").unwrap();
        let table = format!("{header}\n1001,5123,1234\n");
        let refusal = fails("", &two_candidates(alias, rival));
        assert_eq!(run_with(&["-c 0-9"], &table), refusal);

        let folder = with_files("two-candidates", &[("t.csv", table.as_bytes())]);
        for (choice, marks) in [
            (choose_answer.replace(answer, alias), "_P__\n"),
            (choose_spaced.replace(spaced, rival), "_PPP\n"),
        ] {
            let command = format!("slotscore -c 0-9 -f marks {choice} t.csv");
            assert_eq!(bash(&command, &folder), prints(marks), "{command}");
        }
    }
}

#[test]
fn the_upgrade_step_for_names_that_differ_only_in_spaces_gives_the_scores_and_hides_no_gap() {
    let [one, other, option, _] = spans("differ only in spaces or line breaks");
    let score = |headings: [&str; 2], column: usize, row: &str| {
        let table = format!("key,{}\n{row}", headings.join(","));
        run(&[option, &format!("key,{}", headings[column])], table)
    };
    let row = "RGYB,YGRR,GGYR";
    let refusal = format!(
        "line 1: both {one:?} and {other:?} could be the guess; rename the one that is not the guess"
    );
    for (column, points, with_a_gap) in [(0, "4\n", "RGYB,,GGYR"), (1, "5\n", "RGYB,YGRR,")] {
        assert_eq!(score([one, other], column, row), fails("", &refusal));
        for renamed in [["First", other], [one, "Second"]] {
            assert_eq!(score(renamed, column, row), prints(points));
            let gap = fails("", &empty_cell(2, "guess", with_a_gap));
            assert_eq!(score(renamed, column, with_a_gap), gap);
        }
    }
}

#[test]
fn the_upgrade_step_for_two_header_rows_gives_the_scores_and_hides_no_gap() {
    let [upper, lower] = spans("If it is a header, the table has two");
    let score = |lines: &[&str]| run(&["-fmarks", "--columns", lower], lines.join("\n"));
    let refusal = fails("", &format!("line 2: {AMONG_CASES}"));
    assert_eq!(score(&[upper, lower, "RGYB,YGRR"]), refusal);
    assert_eq!(score(&[lower, "RGYB,YGRR"]), prints("PHP_\n"));
    let gap = fails("", &empty_cell(2, "guess", "RGYB,"));
    assert_eq!(score(&[lower, "RGYB,"]), gap);
}

#[test]
fn the_upgrade_step_for_codes_that_spell_the_names_gives_the_scores_and_hides_no_gap() {
    let [option, colors, codes, header] = spans("If it holds real codes");
    let (flag, palette) = colors.split_once(' ').unwrap();
    let score = |header, row| run(&[flag, palette, option, header], format!("{header}\n{row}"));
    let refusal = header_or_case(2, &Vec::from_iter(codes.split(',')));
    assert_eq!(score(header, codes), fails("", &refusal));
    assert_eq!(score("Key,Try", codes), prints("6\n"));
    let gap = fails("", &empty_cell(2, "guess", "cola,"));
    assert_eq!(score("Key,Try", "cola,"), gap);
}

#[test]
fn naming_the_columns_before_deleting_a_title_never_scores_the_header_or_hides_a_gap() {
    let [title] = spans("above the header is usually skipped");
    let [_, _, option, _, _] = spans("name them with");
    let [count, _] = spans("A table with a title is refused");
    let named = [&WORDLE[..], &[option, "Words,Tries"]].concat();
    let table = |title, row| format!("{title}\nWords,Tries\n{row}\n");
    let must_go = "Round,crane,slate";
    for title in [title, count, must_go] {
        let refusal = run(&WORDLE, table(title, "crane,slate"));
        assert_eq!(refusal.status, Some(1), "{title}");

        let error_stays = run(&named, table(title, "crane,slate")).status == Some(1);
        assert_eq!(error_stays, title == must_go);
        let title = if error_stays { "" } else { title };
        assert_eq!(run(&named, table(title, "crane,slate")), prints("__H_H\n"));
        let gap = fails("", &empty_cell(3, "guess", "crane,"));
        assert_eq!(run(&named, table(title, "crane,")), gap);
    }
}

#[test]
fn the_upgrade_step_for_a_stray_quote_gives_the_scores_and_hides_no_gap() {
    let [title, header, lone] = spans("Delete the stray quote.");
    for top in [
        format!("{title}\nguess,solution"),
        format!("{lone}\nguess,solution"),
        header.into(),
        lone.into(),
    ] {
        let refusal = fails("", &open_quote(1));
        assert_eq!(run(&[], format!("{top}\nRGYB,YGRR")), refusal, "{top:?}");
        let mended = top.replace('"', "");
        assert_eq!(run(&[], format!("{mended}\nRGYB,YGRR")), prints("4\n"));
        let with_a_gap = run(&[], format!("{mended}\nRGYB,"));
        assert_eq!((with_a_gap.status, &*with_a_gap.stdout), (Some(1), ""));
    }
}

#[test]
fn the_upgrade_step_for_a_heading_of_two_lines_gives_the_scores_and_hides_no_gap() {
    let [_] = spans("replace the line break with a space.");
    let header = "solution,guess,\"\nExtra notes\"";
    let mut scorer = Coprocess::start(&[]);
    scorer.send(header.replace('\n', " ") + "\nRGYB,YGRR,\n");
    assert_eq!(scorer.answer(), "4");
    scorer.send("RGYB,,BBBB\n");
    assert_eq!(
        scorer.finish(),
        fails("", &empty_cell(3, "guess", "RGYB,,BBBB"))
    );
}
