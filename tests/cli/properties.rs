use crate::oracle::{self, Pair};
use crate::random::Random;
use crate::support::{prints, run};

fn random_pairs(random: &mut Random, colors: &str, slots: usize, count: usize) -> Vec<Pair> {
    (0..count)
        .map(|_| (random.code(colors, slots), random.code(colors, slots)))
        .collect()
}

#[test]
fn respacing_never_changes_the_output() {
    let separators: Vec<char> = ('\0'..='\u{3000}')
        .filter(|c| c.is_whitespace() && !matches!(c, '\n' | '\r'))
        .chain([',', ';', '"', '\u{feff}', '\x1a'])
        .collect();
    for seed in 0..100 {
        let mut random = Random(seed);
        let pairs = random_pairs(&mut random, "RGYB", 4, 50);
        let clean = match seed % 3 {
            0 => oracle::lines(&pairs, oracle::spaced),
            1 => format!("50\n{}", oracle::lines(&pairs, oracle::spaced)),
            _ => format!(
                "50\n{}",
                oracle::lines(&pairs, oracle::spaced).replace(' ', "\n")
            ),
        };
        let mut respaced = String::new();
        for character in format!("\n{clean}").chars() {
            if !character.is_whitespace() {
                respaced.push(random.pick(&[character, character.to_ascii_lowercase()]));
                continue;
            }
            for _ in 0..=random.below(3) {
                respaced.push(random.pick(&separators));
                if character == '\n' {
                    respaced += random.pick(&["\n", "\r\n", "\r"]);
                    respaced.extend((0..random.below(2)).map(|_| random.pick(&separators)));
                }
            }
        }
        assert_eq!(
            run(&[], respaced),
            prints(&oracle::lines(&pairs, oracle::points)),
            "seed {seed}"
        );
    }
}

#[test]
fn random_bytes_give_a_result_or_one_printable_error() {
    // Uniform bytes almost never get past the first line, so most pieces are near misses.
    let pieces = [
        "RGYB YGRR\n",
        "RGYB\n",
        "3\n",
        "rgyb",
        "R",
        "7",
        " ",
        ",",
        "\r",
        "\n",
        "\x1b",
        "\0",
        "é",
        "\u{85}",
    ];
    for seed in 0..400 {
        let mut random = Random(seed);
        let percent_raw = random.pick(&[0, 0, 5, 100]);
        let mut input = Vec::new();
        for _ in 0..random.below(30) {
            if random.below(100) < percent_raw {
                input.push(random.below(256) as u8);
            } else {
                input.extend(random.pick(&pieces).bytes());
            }
        }
        let outcome = run(&[], input);
        match outcome.status {
            Some(0) => assert_eq!(outcome.stderr, "", "seed {seed}"),
            Some(1) => {
                let message = outcome.stderr.strip_suffix('\n').unwrap();
                assert!(
                    message.starts_with("error: line "),
                    "seed {seed}: {message:?}"
                );
                assert!(
                    !message.contains(char::is_control),
                    "seed {seed}: {message:?}"
                );
            }
            _ => panic!("seed {seed}: {outcome:?}"),
        }
    }
}
