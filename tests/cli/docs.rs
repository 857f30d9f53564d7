//! The README's and the help's examples, run in bash as printed.

use std::path::Path;

use crate::oracle;
use crate::support::{Outcome, bash, prints, stdout_of, with_files};

pub const README: &str = include_str!("../../README.md");

pub fn fenced(language: &str) -> Vec<&'static str> {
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
