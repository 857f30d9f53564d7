//! The README's and the help's examples, run in bash as printed.

use std::path::Path;

use crate::oracle;
use crate::support::{Outcome, bash, fails, prints, stdout_of, with_files, with_stdin_left_open};

const README: &str = include_str!("../../README.md");

fn fenced(language: &str) -> Vec<&'static str> {
    let blocks = README.split("```").skip(1).step_by(2);
    blocks
        .filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'))
        .collect()
}

/// Stderr joins stdout, as on a screen.
fn on_screen(script: &str, folder: &Path) -> Outcome {
    bash(&format!("exec 2>&1\n{script}\nexit 0"), folder)
}

#[test]
fn the_readmes_examples_print_what_it_shows() {
    let folder = with_files("readme", &[]);
    let examples = fenced("console");
    assert!(!examples.is_empty());
    for example in examples {
        let (mut script, mut shown) = (String::new(), String::new());
        for line in example.split_inclusive('\n') {
            match line.strip_prefix("$ ") {
                Some(command) => script += command,
                None => shown += line,
            }
        }
        assert_eq!(on_screen(&script, &folder), prints(&shown), "{script}");
    }
}

#[test]
fn the_readmes_commands_have_no_comments_which_zsh_would_take_for_arguments() {
    for block in [fenced("sh"), fenced("console")].concat() {
        assert!(!block.contains(" #"), "{block}");
    }
}

#[test]
fn the_readmes_table_shows_each_formats_output() {
    for (format, _) in oracle::FORMATS {
        let output = stdout_of(&["-f", format, "RGYB", "YGRR"], "");
        let row = format!("| `{format}` | `{}`", output.trim_end());
        assert!(README.contains(&row), "{row}");
    }
}

/// The README's command that starts so.
fn recipe(start: &str) -> &'static str {
    let mut commands = README.lines().filter_map(|line| line.strip_prefix("$ "));
    commands.find(|command| command.starts_with(start)).unwrap()
}

#[test]
fn the_readmes_expected_outputs_are_never_half_written_or_left_from_before() {
    let files = [
        ("1.in", &b"1\nRGYB YGRR\n"[..]),
        ("1.out", b"old\n"),
        ("2.in", b"2\nRGYB YGRR\n"),
        ("2.out", b"old\n"),
    ];
    let fault = "error: 2.in: line 1 announces 2 cases, but the input ends after 1";
    for setting in ["set +o noclobber", "set -o noclobber"] {
        let script = format!("{setting}\n{}\nls\ncat 1.out", recipe("for f in"));
        assert_eq!(
            on_screen(&script, &with_files("half", &files)),
            prints(&format!("{fault}\n1.in\n1.out\n2.in\n4\n")),
            "{setting}"
        );
    }
}

#[test]
fn the_readmes_paste_puts_each_score_beside_its_row_and_keeps_every_cell() {
    let table = "\"last, first\"|guess|solution\n\"Doe, J\"|YGRR|RGYB\nAnn|GGYR|RGYB\n";
    let scored = "\"last, first\"|guess|solution|points\n\"Doe, J\"|YGRR|RGYB|4\nAnn|GGYR|RGYB|5\n";
    for (separator, option) in [(",", "-d,"), (";", "-d';'"), ("\t", "")] {
        let command = recipe("{ echo points").replace("-d,", option);
        for (start, end) in [("", "\n"), ("", "\r\n"), ("\u{feff}", "\r\n")] {
            let spelled = |text: &str| start.to_owned() + &text.replace('|', separator);
            let saved = spelled(table).replace('\n', end);
            let folder = with_files("paste", &[("t.csv", saved.as_bytes())]);
            assert_eq!(on_screen(&command, &folder), prints(&spelled(scored)));
        }
    }
}

#[test]
fn the_readmes_filter_passes_right_pegs_whether_padded_bare_or_spaced() {
    let (_, filter) = recipe("printf 'BBW").split_once(" | ").unwrap();
    let pairs = oracle::every_default_pair();
    let cases = oracle::lines(&pairs, oracle::spaced);
    let padded = oracle::lines(&pairs, |solution, guess| {
        oracle::respelled(&oracle::pegs(solution, guess), "BW.")
    });
    let bare = padded.replace('.', "");
    let spaced = padded
        .replace('B', "B ")
        .replace('W', "W ")
        .replace('.', ". ");
    for pegs in [padded, bare, spaced] {
        for end in ["\n", "\r\n"] {
            let saved = pegs.replace('\n', end);
            let files = [("1.in", cases.as_bytes()), ("pegs", saved.as_bytes())];
            assert_eq!(
                on_screen(&format!("< pegs {filter}"), &with_files("filter", &files)),
                prints("65536 of 65536 answers right\n")
            );
        }
    }
}

#[test]
fn the_readmes_game_outlives_the_typos_that_end_a_coprocess() {
    let folder = with_files("game", &[("typed", b"GGY\n\n-h\nYGRR\n")]);
    let too_short = "guess \"GGY\" has 3 slots, expected 4 (see --slots)";
    assert_eq!(
        with_stdin_left_open(&[], "RGYB GGYR\nRGYB GGY\n"),
        fails("5\n", &format!("line 2: {too_short}"))
    );
    assert_eq!(
        on_screen(&format!("{}\nplay < typed", recipe("play()")), &folder),
        prints(&format!(
            "error: {too_short}\n\
             error: guess \"\" has 0 slots, expected 4 (see --slots)\n\
             error: guess \"-h\": '-' in slot 1 is not one of the colors RGYB \
             (one character per slot; see --colors)\n\
             4\n"
        ))
    );
}

#[test]
fn the_helps_examples_run() {
    let help = stdout_of(&["--help"], "");
    let (_, examples) = help.split_once("Examples:\n").unwrap();
    let (examples, _) = examples.split_once("\n\n").unwrap();
    let folder = with_files("help", &[("1.in", b"1\nRGYB\nYGRR\n"), ("mine", b"echo 4")]);
    assert_eq!(
        on_screen(&format!("chmod +x mine\n{examples}"), &folder),
        prints("4\nYY-YG\n4\n1 of 1 answer right\n")
    );
}
