use crate::long_output::assert_same_lines;
use crate::oracle::{self, Match};
use crate::random::Random;
use crate::support::{fails, prints, run, stdout_of, usage_error};

const EXPLAINED: &str = "\
solution RGYB, guess YGRR
  slot 1  Y  pseudo-hit  +1  the solution has Y in slot 3
  slot 2  G  hit         +2
  slot 3  R  pseudo-hit  +1  the solution has R in slot 1
  slot 4  R  miss            every R in the solution is already matched
1 hit, 2 pseudo-hits: 4 points
";

#[test]
fn each_format_is_the_same_for_arguments_and_stdin() {
    let json =
        r#"{"solution":"RGYB","guess":"YGRR","hits":1,"pseudo_hits":2,"points":4,"marks":"PHP_"}"#;
    for (format, output) in [
        ("points", "4\n"),
        ("counts", "1 2\n"),
        ("marks", "PHP_\n"),
        ("json", &format!("{json}\n")),
        ("explain", EXPLAINED),
    ] {
        assert_eq!(run(&["-f", format, "rgyb", "ygrr"], ""), prints(output));
        assert_eq!(
            run(&["RGYB", "YGRR", "--format", format], ""),
            prints(output)
        );
        assert_eq!(run(&["-f", format], "1\nrgyb\nygrr\n"), prints(output));
        assert_eq!(
            run(&["-f", format], "1\nRGYB YGRR\nRGYB YGRR\n"),
            fails(
                output,
                "line 3: more input after the 1 case announced on line 1"
            )
        );
    }
}

#[test]
fn explain_tells_a_missing_color_from_a_used_one_and_parts_its_blocks() {
    let second = "\
solution YRGG, guess RBRB
  slot 1  R  pseudo-hit  +1  the solution has R in slot 2
  slot 2  B  miss            the solution has no B
  slot 3  R  miss            every R in the solution is already matched
  slot 4  B  miss            the solution has no B
0 hits, 1 pseudo-hit: 1 point
";
    assert_eq!(
        run(&["-f", "explain"], "RGYB YGRR\nYRGG RBRB\n"),
        prints(&format!("{EXPLAINED}\n{second}"))
    );
}

#[test]
fn explain_names_the_slots_that_the_oracle_crosses_out() {
    let mut random = Random(1);
    for (slots, width) in [(1, 1), (4, 1), (9, 1), (10, 2), (100, 3), (1000, 4)] {
        let pairs = random.pairs("RGYB", slots, 20);
        let input = oracle::lines(&pairs, oracle::spaced);
        let output = stdout_of(&["-f", "explain", "-s", &slots.to_string()], input);
        assert_eq!(output.split("\n\n").count(), pairs.len());
        for ((solution, guess), block) in pairs.iter().zip(output.split("\n\n")) {
            let rows = (1..)
                .zip(guess.chars())
                .zip(oracle::matches(solution, guess));
            let expected = rows.map(|((slot, color), found)| {
                let reason = match found {
                    Match::Hit => "hit         +2".into(),
                    Match::PseudoHit(at) => format!(
                        "pseudo-hit  +1  the solution has {color} in slot {}",
                        at + 1
                    ),
                    Match::Miss if solution.contains(color) => {
                        format!("miss            every {color} in the solution is already matched")
                    }
                    Match::Miss => format!("miss            the solution has no {color}"),
                };
                format!("  slot {slot:width$}  {color}  {reason}")
            });
            let printed: Vec<_> = block.lines().skip(1).take(slots).collect();
            let expected: Vec<_> = expected.collect();
            assert_same_lines(&printed.join("\n"), &expected.join("\n"), |_| {
                oracle::spaced(solution, guess)
            });
        }
    }
}

#[test]
fn an_unknown_format_is_answered_with_the_known_ones() {
    assert_eq!(
        usage_error(&["-f", "xml"]),
        "error: invalid value 'xml' for '--format <FORMAT>'\n  \
         [possible values: points, counts, marks, json, explain]\n\n\
         For more information, try '--help'.\n"
    );
}
