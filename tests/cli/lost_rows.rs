//! No row is skipped as a title or folded into a quoted cell, and no title or note is taken for one.

use crate::oracle;
use crate::random::Random;
use crate::random_table::RandomTable;
use crate::support::{JOINED, MIB, Outcome, WORDLE, fails, prints, run};

fn above_the_header(line: usize, header_line: usize) -> Outcome {
    let fault = format!(
        "line {line}: may be a row, above the header on line {header_line}; \
         put the header first, or delete the line if it is a title"
    );
    fails("", &fault)
}

#[test]
fn two_codes_above_any_header_are_refused() {
    for row in [
        &b"Ann,RGYB,YGRR"[..],
        b"\"Ann\"; \"rgyb\" ;\xc2\xa0ygrr",
        b"Jos\xe9\tRGYB\t7\tYGRR",
    ] {
        for table in ["solution,guess\nRGYB,GGYR", "guess,code\nGGYR,RGYB"] {
            let input = [b"name,truth,guess\n", row, b"\n", table.as_bytes()].concat();
            assert_eq!(run(&[], input), above_the_header(2, 3));
        }
    }
}

#[test]
fn a_row_with_a_typo_above_its_header_is_refused() {
    for (row, header) in [
        (&b"RGYB,GGY"[..], "solution,guess"),
        (b"\xef\xbb\xbf\"RGY\";\"GGYR\"", "solution;guess"),
        (b"RGYB\tGGY", "solution guess"),
        (b"RGYB,GGY\xd2", "guess,code"),
        (b"Ann,RGYB,GGY", "name,solution,guess,note"),
        (b"\"Doe, J\",RGYB,GGY", "name,solution,guess"),
    ] {
        let input = [row, b"\n", header.as_bytes(), b"\nRGYB,RGYB"].concat();
        assert_eq!(run(&[], input), above_the_header(1, 2), "{header}");
    }
}

#[test]
fn putting_the_header_first_or_deleting_the_title_settles_it() {
    let (header, row) = ("name,solution,guess\n", "Zoe,RGYB,YGRR\n");
    for above in ["Ann,RGYB,GGYR\n", "Secret:,RGYB,week 3\n"] {
        assert_eq!(
            run(&[], [above, header, row].concat()),
            above_the_header(1, 2)
        );
    }
    assert_eq!(
        run(&[], [header, "Ann,RGYB,GGYR\n", row].concat()),
        prints("5\n4\n")
    );
    assert_eq!(run(&[], [header, row].concat()), prints("4\n"));
}

#[test]
fn ordinary_titles_are_skipped() {
    for title in [
        "Teacher:,Smith,",
        "\"Teacher:\",\"Smith\",\"\"",
        "Round 3,,",
        "Games",
        "Week 3, Smith, room 12",
        "Try dread or added, then stop",
    ] {
        for table in [
            "name,answer,guess\nAlice,dread,added",
            "name;answer;guess\nAlice;dread;added",
        ] {
            let input = format!("{title}\n{table}");
            assert_eq!(run(&WORDLE, &input), prints("PP_PH\n"), "{input:?}");
        }
    }
    for title in ["Round 3", "Smith,", "Smith, week 3"] {
        let input = format!("{title}\nsolution,guess\ndread,added");
        assert_eq!(run(&WORDLE, input), prints("PP_PH\n"), "{title:?}");
    }
}

#[test]
fn a_quoted_cell_that_joins_rows_is_refused() {
    for (input, stdout, line) in [
        ("solution,guess,note\nRGYB,YGRR,\"\nRGYB,GGY,\"", "", 2),
        ("solution,guess,\nRGYB,YGRR,\"\nRGY,GGYR\"", "", 2),
        ("name,solution,guess\n\", RGYB, YGRR\n\", RGYB, GGYR", "", 2),
        ("code\tguess\n\"\tGGYR\n\"\tGGYR", "", 2),
        ("code\tguess\nRGYB\tYGRR\n\"\tGGYR\n\"\tGGYR", "4\n", 3),
        ("code;n;guess\rRGYB;\"a;BBBB\rRGYB;5\";YGRR", "", 2),
        ("solution,guess,\"note\nRGYB,GGYR,5\"\nRGYB,YGRR,", "", 1),
        // Beside cells that are rightly quoted.
        (
            "n,code,guess,m\n\"Doe, J\",RGYB,YGRR,\"\nAnn,RGYB,GGY,\"",
            "",
            2,
        ),
        (
            "m,n,code,guess\n\",Ann,RGYB,GGY\n\",\"Doe, J\",RGYB,YGRR",
            "",
            2,
        ),
        (
            "code,n,guess,m\nRGYB,\"a\nb\",YGRR,\"\nRGYB,c,GGY,\"",
            "",
            2,
        ),
    ] {
        let fault = format!("line {line}: {JOINED}");
        assert_eq!(run(&[], input), fails(stdout, &fault), "{input:?}");
    }
}

#[test]
fn removing_the_quotes_or_changing_the_separator_settles_it() {
    let table = "solution,guess,note\nRGYB,YGRR,\"\nRGYB,GGYR,\"";
    assert_eq!(run(&[], table), fails("", &format!("line 2: {JOINED}")));
    assert_eq!(run(&[], table.replace('"', "")), prints("4\n5\n"));
    for saved in [
        "solution;guess;note\nRGYB;YGRR;\"\nRGYB,GGYR,\"",
        "solution\tguess\tnote\nRGYB\tYGRR\t\"\nRGYB,GGYR,\"",
        "solution,guess,note\nRGYB,YGRR,\"RGYB,GGYR,\"",
    ] {
        assert_eq!(run(&[], saved), prints("4\n"), "{saved:?}");
    }
}

/// The note's last line is also what a short row with a ditto mark for its solution looks like.
#[test]
fn a_code_just_after_a_note_of_two_lines_is_refused_until_the_note_is_on_one() {
    let table = |note| format!("solution,guess,note,name\ndread,added,\"{note}\",Alice");
    assert_eq!(
        run(&WORDLE, table("two\nlines")),
        fails("", &format!("line 2: {JOINED}"))
    );
    assert_eq!(run(&WORDLE, table("two lines")), prints("PP_PH\n"));
}

#[test]
fn ordinary_notes_are_no_rows() {
    for note in [
        "Hmm.\nAgain, no luck, but close.",
        "Tried:\ncrane, slate, audio, house",
        "dread,added",
        "dread\nadded",
        "Hello,\nthere",
    ] {
        let input = format!("solution,guess,note\ndread,added,\"{note}\"");
        assert_eq!(run(&WORDLE, input), prints("PP_PH\n"), "{note:?}");
    }
}

#[test]
fn a_header_of_two_lines_is_no_row_even_where_guess_is_a_code() {
    assert_eq!(
        run(&WORDLE, "solution,guess,\"time\n(s)\"\ndread,added,12"),
        prints("PP_PH\n")
    );
    assert_eq!(
        run(&WORDLE, "solution,guess,\"time\ndread,added,12\"\n"),
        fails("", &format!("line 1: {JOINED}"))
    );
}

#[test]
fn a_cell_that_fills_the_limit_with_short_lines_is_searched_to_its_end() {
    let lines = "a,\n".repeat(MIB / 3 - 20);
    let table = |end| format!("code,guess,note\nRGYB,YGRR,\"{lines}{end}\"");
    assert_eq!(run(&[], table("RGYB")), prints("4\n"));
    assert_eq!(
        run(&[], table("RGYB,GGY")),
        fails("", &format!("line 2: {JOINED}"))
    );
}

#[test]
fn two_stray_quotes_never_give_fewer_results_in_silence() {
    // By whether the table had a typo, and whether it had a short row.
    let mut joined = [[0; 2]; 2];
    for seed in 0..2000 {
        let mut random = Random(seed);
        let mut table = RandomTable::new(&mut random, 4);
        let first = 1 + random.below(3);
        let second = first + 1 + random.below(4 - first);
        let opening = random.pick(&["\"", "\"a"]);
        let closing = random.pick(&["\"", "a\"", "a\"b"]);
        let columns = [(); 2].map(|()| random.pick(&table.note_columns));
        table.rows[first][columns[0]] = opening.into();
        table.rows[second][columns[1]] = closing.into();

        let [has_typo, is_short] = [(); 2].map(|()| random.pick(&[false, true]));
        if has_typo {
            let (row, column) = (
                random.pick(&[first, second]),
                random.pick(&table.code_columns),
            );
            table.rows[row][column] = random.pick(&["RGY", "RGYBB", "RGXB"]).into();
        }
        if is_short {
            let [solution, guess] = table.code_columns;
            table.rows[second].truncate(1 + solution.max(guess).max(columns[1]));
        }

        let outcome = run(&[], table.text());
        if outcome.status == Some(1) {
            assert!(outcome.stderr.starts_with("error: line "), "seed {seed}");
            joined[usize::from(has_typo)][usize::from(is_short)] +=
                usize::from(outcome.stderr.contains(JOINED));
        } else {
            let all = oracle::lines(&table.pairs, oracle::points);
            assert_eq!(outcome, prints(&all), "seed {seed}");
        }
    }
    assert!(
        joined.as_flattened().iter().all(|&count| count >= 20),
        "{joined:?}"
    );
}

/// Most of the words are Wordle codes. A line of nothing but lone codes would rightly be a row.
fn prose(random: &mut Random) -> String {
    let words = [
        "again",
        "close",
        "guess",
        "right",
        "crane",
        "no",
        "luck",
        "\"\"maybe\"\"",
    ];
    let lines = (0..2 + random.below(3)).map(|_| {
        let mut line = random
            .pick(&["", "Again, ", "Well; ", "Close; "])
            .to_string();
        for _ in 0..=random.below(3) {
            let end = random.pick(&[", ", "; ", ". "]);
            line += &format!("{} {}{end}", random.pick(&words), random.pick(&words));
        }
        line.trim_end().to_string()
    });
    format!("\"{}\"", Vec::from_iter(lines).join("\n"))
}

#[test]
fn tables_with_notes_of_several_lines_of_prose_are_scored_whole() {
    for seed in 0..200 {
        let mut random = Random(seed);
        let separator = random.pick(&[",", ";", "\t"]);
        let mut header = vec!["solution", "guess"];
        header.rotate_left(random.below(2));
        header.insert(random.pick(&[0, 2]), "name");
        header.insert(random.below(4), "note");

        let pairs = random.pairs("ABCDEFGH", 5, 20);
        let rows = oracle::lines(&pairs, |solution, guess| {
            let cells = header.iter().map(|&name| match name {
                "solution" => solution.into(),
                "guess" => guess.into(),
                "name" => random.pick(&["Ann", "\"Doe, J\"", ""]).into(),
                _ => prose(&mut random),
            });
            Vec::from_iter(cells).join(separator)
        });
        let table = format!("{}\n{rows}", header.join(separator));
        let marks = oracle::lines(&pairs, oracle::marks);
        assert_eq!(
            run(&WORDLE, &table),
            prints(&marks),
            "seed {seed}:\n{table}"
        );
    }
}
