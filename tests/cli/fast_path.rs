//! Cleanly written cases take the fast path, and a space before each line turns it off.
//! Nobody should be able to tell the two apart.

use crate::long_output::assert_same_lines;
use crate::random::Random;
use crate::support::{Outcome, fails, run};

/// Enough cases for the default game's answers to come from the table.
const MANY: usize = 2500;

fn indented(input: &[u8]) -> Vec<u8> {
    let mut indented = vec![b' '];
    for (at, &byte) in input.iter().enumerate() {
        indented.push(byte);
        if byte == b'\n' || (byte == b'\r' && input.get(at + 1) != Some(&b'\n')) {
            indented.push(b' ');
        }
    }
    indented
}

/// The outcome of two runs that must be alike, one on each path.
#[track_caller]
fn run_both_paths(options: &[&str], input: &[u8], context: &str) -> Outcome {
    let (fast, general) = (run(options, input), run(options, indented(input)));
    assert_eq!(
        (fast.status, &fast.stderr),
        (general.status, &general.stderr),
        "{context}"
    );
    assert_same_lines(&fast.stdout, &general.stdout, |index| {
        format!("{context}, output line {}", index + 1)
    });
    fast
}

fn clean_input(random: &mut Random, colors: &str, slots: usize, cases: usize) -> Vec<u8> {
    let end = random.pick(&["\n", "\r\n"]);
    let between = random.pick(&[end, end, end, " ", ",", "\t", ";"]);
    let announced = cases + random.pick(&[1, 1, 1, 1, 0, 2]) - 1;
    let mut input = match random.below(4) {
        0 => format!("solution,guess{end}"),
        1 if between != end => String::new(),
        _ => format!("{announced:09}{end}"),
    };
    for (solution, guess) in random.pairs(colors, slots, cases) {
        input += &format!("{solution}{between}{guess}{end}");
    }
    input.into()
}

fn damage(random: &mut Random, input: &mut Vec<u8>) {
    let at = random.below(input.len());
    let any_byte = random.below(256) as u8;
    let byte = random.pick(&[b'\n', b'\r', b' ', b',', b'R', b'X', any_byte, any_byte]);
    match random.below(4) {
        0 => input.insert(at, byte),
        1 => drop(input.remove(at)),
        _ => input[at] = byte,
    }
}

#[test]
fn both_paths_give_the_same_results_messages_and_line_numbers() {
    let (mut accepted, mut refused) = (0, 0);
    for seed in 0..400 {
        let mut random = Random(seed);
        let (palette, colors) = random.pick(&[
            ("RGYB", "RGYB"),
            ("RGYB", "RGYBrgyb"),
            ("1-4", "1234"),
            ("XO", "xXO"),
            ("A-E", "ABCDE"),
            ("А-Г", "АБВГаб"),
            ("AÑ", "AAAAAAañ"),
        ]);
        let format = random.pick(&["points", "counts", "marks", "json", "explain"]);
        let slots = random.pick(&[4, 4, 4, 5, 1, 7]);
        // Some inputs are longer than one read, and long enough for the table.
        let cases = if seed % 10 == 0 {
            15_000
        } else {
            2 + random.below(30)
        };
        let mut input = clean_input(&mut random, colors, slots, cases);
        for _ in 0..random.below(3) {
            damage(&mut random, &mut input);
        }

        let options = ["-c", palette, "-s", &slots.to_string(), "-f", format];
        let outcome = run_both_paths(&options, &input, &format!("seed {seed}"));
        match outcome.status {
            Some(0) => accepted += 1,
            Some(1) => refused += 1,
            status => panic!("seed {seed}: status {status:?}, {}", outcome.stderr),
        }
    }
    assert!(
        accepted > 50 && refused > 50,
        "{accepted} accepted, {refused} refused"
    );
}

#[test]
fn every_byte_of_a_clean_case_is_checked() {
    for case in [
        "RGYB\nYGRR\n",
        "RGYB\r\nYGRR\r\n",
        "RGYB,YGRR\n",
        "RGYB,YGRR\r\n",
    ] {
        for (at, cases) in (0..case.len()).flat_map(|at| [(at, 3), (at, MANY)]) {
            // `P` hashes as `R` does, and `*` is LF with the case bit set.
            for byte in [b'P', b'*', b'\n', b'\r', b' ', b'R' | 0x80] {
                let mut input = format!("{cases}\n{}", case.repeat(cases)).into_bytes();
                let last_but_one = input.len() - 2 * case.len();
                input[last_but_one + at] = byte;
                let context = format!("{byte:#x} at {at} of {case:?}, {cases} cases");
                run_both_paths(&[], &input, &context);
            }
        }
    }
}

#[test]
fn a_clean_case_past_the_count_is_refused() {
    for (start, stdout, message) in [
        (
            "0\n",
            "",
            "line 2: more input after the 0 cases announced on line 1",
        ),
        (
            "1\n RGYB GGYR\n",
            "5\n",
            "line 3: more input after the 1 case announced on line 1",
        ),
    ] {
        assert_eq!(
            run(&[], format!("{start}RGYB\nYGRR\n")),
            fails(stdout, message)
        );
    }
}
