use crate::long_output::{assert_results, assert_same_lines, name_case};
use crate::oracle::{self, Pair};
use crate::random::Random;
use crate::support::{prints, run, stdout_of};

struct Game {
    colors: String,
    slots: usize,
    pairs: Vec<Pair>,
}

impl Game {
    fn score(&self, format: &str, line: impl Fn(&str, &str) -> String) -> String {
        let options = [
            "-c",
            &self.colors,
            "-s",
            &self.slots.to_string(),
            "-f",
            format,
        ];
        stdout_of(&options, oracle::lines(&self.pairs, line))
    }
}

/// Every palette size, each with a short code and a longer one, up to the limit.
fn random_games() -> Vec<Game> {
    let mut random = Random(2);
    let mut games = Vec::new();
    for size in 1..=36 {
        let mut unused: Vec<char> = ('A'..='Z').chain('0'..='9').collect();
        let colors: String = (0..size)
            .map(|_| unused.swap_remove(random.below(unused.len())))
            .collect();
        let longer = if size % 12 == 0 {
            1000
        } else {
            13 + random.below(987)
        };
        for (slots, count) in [(1 + size % 12, 100), (longer, 2)] {
            games.push(Game {
                pairs: random.pairs(&colors, slots, count),
                colors: colors.clone(),
                slots,
            });
        }
    }
    games
}

#[test]
fn games_of_every_size_agree_with_the_oracle_in_every_format() {
    for game in random_games() {
        for (format, expected) in oracle::FORMATS {
            let output = game.score(format, oracle::spaced);
            let context = format!("-f {format} -c {}", game.colors);
            assert_results(&output, &game.pairs, expected, &context);
        }
    }
}

#[test]
fn counts_do_not_change_when_solution_and_guess_swap() {
    for game in random_games() {
        let swapped = game.score("counts", |solution, guess| oracle::spaced(guess, solution));
        assert_same_lines(&game.score("counts", oracle::spaced), &swapped, |index| {
            name_case(&game.pairs, index, &game.colors)
        });
    }
}

#[test]
fn the_formats_agree_with_each_other_and_counts_fit_the_slots() {
    let numbers = |line: &str| -> Vec<usize> {
        line.split(' ')
            .filter_map(|word| word.parse().ok())
            .collect()
    };
    for game in random_games() {
        let [points, counts, marks, explain] = ["points", "counts", "marks", "explain"]
            .map(|format| game.score(format, oracle::spaced));
        let summaries = explain
            .split("\n\n")
            .map(|block| block.lines().last().unwrap());
        let results: Vec<_> = points
            .lines()
            .zip(counts.lines())
            .zip(marks.lines().zip(summaries))
            .collect();
        assert_eq!(results.len(), game.pairs.len());
        for ((points, counts), (marks, summary)) in results {
            let (hits, pseudo_hits, worth) = oracle::tally(marks);
            assert_eq!(numbers(counts), [hits, pseudo_hits]);
            assert_eq!(numbers(points), [worth]);
            assert_eq!(numbers(summary), [hits, pseudo_hits, worth]);
            assert!(hits + pseudo_hits <= game.slots);
        }
    }
}

#[test]
fn respacing_never_changes_the_output() {
    let separators: Vec<char> = ('\0'..='\u{3000}')
        .filter(|c| c.is_whitespace() && !matches!(c, '\n' | '\r'))
        .chain([',', ';', '"', '\u{feff}', '\x1a'])
        .collect();
    for seed in 0..100 {
        let mut random = Random(seed);
        let pairs = random.pairs("RGYB", 4, 50);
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
        // Above the first word, a quote that is left open must start a header. Doubled, none is.
        let first_word = respaced.find(char::is_alphanumeric).unwrap();
        let top_end = respaced[..first_word].rfind(['\n', '\r']).unwrap();
        let (top, rest) = respaced.split_at(top_end);
        assert_eq!(
            run(&[], top.replace('"', "\"\"") + rest),
            prints(&oracle::lines(&pairs, oracle::points)),
            "seed {seed}"
        );
    }
}

/// The codes in lines of JSON, each of which must stand in the input, in that order.
fn pairs_printed(json: &str, input: &[u8]) -> Vec<Pair> {
    let input = String::from_utf8_lossy(input).to_uppercase();
    let mut rest = input.as_str();
    let mut pairs = Vec::new();
    for line in json.lines() {
        let strings: Vec<&str> = line.split('"').collect();
        let (solution, guess) = (strings[3], strings[7]);
        for code in [solution, guess] {
            rest = rest.split_once(code).expect("a code from the input").1;
        }
        pairs.push((solution.into(), guess.into()));
    }
    pairs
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
        "\"",
        "RGYB,ygrr,",
        "яЁ🔴r",
        "\u{301}",
        "\u{85}",
    ];
    let mut scored = 0;
    for seed in 0..1200 {
        let mut random = Random(seed);
        let percent_raw = random.pick(&[0, 0, 5, 100]);
        let header = random.pick(&["", "", "solution,guess,note\n", ",solution,guess\n"]);
        let colors = random.pick(&["RGYB", "RGYBЯЁ🔴"]);
        let mut input = Vec::from(header);
        for _ in 0..random.below(3) {
            input.extend(random.pick(&["RGYB,YGRR\n", ",RGYB,ggyr\n"]).bytes());
        }
        let most_pieces = random.pick(&[3, 30]);
        for _ in 0..random.below(most_pieces) {
            if random.below(100) < percent_raw {
                input.push(random.below(256) as u8);
            } else {
                input.extend(random.pick(&pieces).bytes());
            }
        }
        let outcome = run(&["-c", colors, "-f", "json"], &input);
        assert_eq!(
            outcome.stdout,
            oracle::lines(&pairs_printed(&outcome.stdout, &input), oracle::json),
            "seed {seed}"
        );
        let messages: Vec<&str> = outcome.stderr.split_terminator('\n').collect();
        assert!(!messages.concat().contains(char::is_control), "seed {seed}");
        match (outcome.status, &messages[..]) {
            (Some(0), []) => scored += usize::from(!outcome.stdout.is_empty()),
            (Some(1), [error]) if error.starts_with("error: line ") => {}
            _ => panic!("seed {seed}: {outcome:?}"),
        }
    }
    assert!(scored >= 50, "only {scored} inputs were scored");
}
