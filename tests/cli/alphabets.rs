//! Colors outside ASCII, and signs.

use crate::long_output::assert_results;
use crate::oracle;
use crate::random::Random;
use crate::support::{
    INVISIBLE, Outcome, assert_mentions, fails, invalid_value, prints, run, stdout_of, usage_error,
};

fn marks(colors: &str, solution: &str, guess: &str) -> Outcome {
    let slots = solution.replace('\u{fe0f}', "").chars().count().to_string();
    let options = ["-f", "marks", "-c", colors, "-s", &slots];
    let outcome = run(&[&options[..], &["--", solution, guess]].concat(), "");
    if outcome.status == Some(0) {
        let twice = format!("solution guess\n{solution} {guess}\n {solution} {guess}\n");
        assert_eq!(run(&options, twice), prints(&outcome.stdout.repeat(2)));
    }
    outcome
}

#[test]
fn any_character_is_a_color_and_its_case_never_matters() {
    for (colors, solution, guess, expected) in [
        ("A-ZÑ", "SUEÑO", "niños", "__PPP"),
        ("А-ЯЁ", "СЛОВО", "волос", "PPPPP"),
        ("A-ZÄÖÜß", "größe", "GRÜßE", "HH_HH"),
        ("A-ZÇĞİÖŞÜ", "kırık", "KİRİK", "H_H_H"),
        ("0-9+*/=-", "12+35=47", "52-34=18", "PH_HPHP_"),
        ("🔴🟢🟡🔵", "🔴🟢🟡🔵", "🟡🟢🔴🔴", "PHP_"),
        (
            "❤\u{fe0f}💚💛💙",
            "❤\u{fe0f}💚💛💙",
            "💛💚❤❤\u{fe0f}",
            "PHP_",
        ),
        ("1–6", "3632", "1122", "___H"),
        ("a-zçğıöşü", "kıriK", "KIRİk", "HHHHH"),
        ("α-ω", "ςσΣ", "Σςσ", "HHH"),
        ("ßS", "ßßs", "ẞSS", "H_H"),
        ("AÃ", "Ãa", "ãÃ", "H_"),
        ("Sſ", "sſ", "ſS", "PP"),
        ("+-", "-+", "--", "H_"),
    ] {
        assert_eq!(
            marks(colors, solution, guess),
            prints(&format!("{expected}\n")),
            "{colors}"
        );
    }
}

#[test]
fn nothing_outside_ascii_is_taken_for_an_ascii_color() {
    for stray in ['ı', 'İ', 'ſ', '\u{212a}', 'ß', 'Ã', 'Ａ'] {
        let outcome = marks("A-Z", "A", &stray.to_string());
        assert_eq!(outcome.status, Some(1));
        assert_mentions(
            &outcome.stderr,
            &[&format!("'{stray}' (U+"), "not one of the colors"],
        );
    }
}

#[test]
fn a_byte_is_not_taken_for_the_character_with_its_number() {
    // In UTF-8, `µ` is the bytes C2 B5: the numbers of `Â` and `µ`.
    let fault = r#"line 2: guess "µ" has 1 slot, expected 2 (see --slots)"#;
    assert_eq!(
        run(&["-c", "AÂµ", "-s", "2"], "AA AA\nAA µ\n"),
        fails("4\n", fault)
    );
}

#[test]
fn an_emoji_of_several_characters_is_not_one_color() {
    assert_mentions(
        &usage_error(&["-c", "1\u{fe0f}\u{20e3}"]),
        &[&format!("U+20E3 {INVISIBLE}")],
    );
}

#[test]
fn half_a_flag_or_a_skin_tone_is_neither_a_color_nor_a_mark() {
    for (symbols, number) in [
        ("🇫🇷🇩🇪", "1F1EB"),
        ("👍🏽❌", "1F3FD"),
        ("\u{1f1e6}-\u{1f1ff}", "1F1E6"),
        ("AB\u{1f1ff}", "1F1FF"),
        ("AB\u{1f3fb}", "1F3FB"),
        ("AB\u{1f3ff}", "1F3FF"),
    ] {
        for (option, name) in [
            ("-c", "--colors <COLORS>"),
            ("--marks", "--marks <SYMBOLS>"),
        ] {
            let fault = format!(
                "U+{number} is half a flag or a skin tone, and each color or mark is one \
                 character; use a simple emoji, such as 🔴"
            );
            assert_eq!(
                run(&[option, symbols], ""),
                invalid_value(symbols, name, &fault)
            );
        }
    }
    assert_eq!(marks("🔴👍", "🔴👍", "👍👍"), prints("_H\n"));
    assert_eq!(
        run(&["--marks", "👍🔴❌", "RGYB", "YGRR"], ""),
        prints("🔴👍🔴❌\n")
    );
}

#[test]
fn combining_and_invisible_characters_share_one_message() {
    for (stray, number) in [
        ('\u{303}', "U+0303"),
        ('\u{345}', "U+0345"),
        ('\u{200d}', "U+200D"),
        ('\u{202e}', "U+202E"),
        ('\x1b', "U+001B"),
    ] {
        let cause = format!("{number} {INVISIBLE}");
        // It is named first, even where its letter alone is no color.
        for colors in ["A-ZÑ", "AÑΑ-Ω"] {
            let shown = stray.escape_unicode();
            assert_eq!(
                marks(colors, "AA", &format!("N{stray}")),
                fails("", &format!("guess \"N{shown}\": {cause}"))
            );
        }
        assert_mentions(&usage_error(&["-c", &format!("A-MN{stray}")]), &[&cause]);
    }
}

#[test]
fn variation_selectors_are_ignored_and_take_no_slot() {
    for selector in ["\u{fe0e}", "\u{fe0f}"] {
        let colors = format!("⚪{selector}-⚫{selector}");
        let options = ["-c", &colors, "-s", "2", "-f", "json"];
        let table = format!("guess,solution\n⚫{selector}⚪,⚪{selector}⚫{selector}");
        assert_eq!(
            run(&options, table),
            prints(&(oracle::json("⚪⚫", "⚫⚪") + "\n"))
        );
        let short = marks("AB", "AB", &format!("A{selector}"));
        assert_mentions(&short.stderr, &["has 1 slot, expected 2"]);
        let stray = marks("AB", "AB", &format!("A{selector}X"));
        assert_mentions(&stray.stderr, &["'X' in slot 2"]);
        assert_mentions(&usage_error(&["-c", selector]), &["at least one color"]);
    }
}

#[test]
fn an_en_dash_is_a_range_only_between_letters_or_digits() {
    for (colors, listed) in [
        ("1–3", "123"),
        ("А–Гa–b", "АБВГAB"),
        ("+–*", "+–*"),
        ("+–9", "+–9"),
        ("1–+", "1–+"),
        ("–AB", "–AB"),
        ("AB–", "AB–"),
        ("🔴–🔵", "🔴–🔵"),
    ] {
        assert_mentions(
            &marks(colors, "?", "?").stderr,
            &[&format!("the colors {listed} (")],
        );
    }
    assert_mentions(&usage_error(&["-c", "1–12"]), &["touches another digit"]);
}

#[test]
fn a_range_leaves_out_its_own_repeats_and_what_cannot_be_a_color() {
    for (colors, listed) in [
        ("ρ-τ", "ΡΣΤ"),
        ("Ρ-Τ", "ΡΣΤ"),
        ("«-¯", "«¬®¯"),
        ("Ю-б", "ЮЯАБ"),
        ("Ā-ą", "ĀĂĄ"),
        ("A-C-", "ABC-"),
        ("🏺-🐀", "🏺🐀"),
    ] {
        assert_mentions(
            &marks(colors, "?", "?").stderr,
            &[&format!("the colors {listed} (")],
        );
    }
}

#[test]
fn a_palette_holds_255_colors() {
    assert_eq!(
        marks("\u{4e00}-\u{4efe}", "\u{4e00}\u{4efe}", "\u{4efe}\u{4e00}"),
        prints("PP\n")
    );
    for colors in ["\u{4e00}-\u{4eff}", "\u{4e00}-\u{2a6d6}"] {
        assert_mentions(&usage_error(&["-c", colors]), &["more than 255 colors"]);
    }
}

#[test]
fn explain_spells_the_colors() {
    assert_eq!(
        stdout_of(
            &["-f", "explain", "-c", "ЁЯ🔴", "-s", "2", "ё🔴", "🔴я"],
            ""
        ),
        "solution Ё🔴, guess 🔴Я\n  \
         slot 1  🔴  pseudo-hit  +1  the solution has 🔴 in slot 2\n  \
         slot 2  Я  miss            the solution has no Я\n\
         0 hits, 1 pseudo-hit: 1 point\n"
    );
}

#[test]
fn random_games_outside_ascii_agree_with_the_oracle() {
    let many: String = ('\u{4e00}'..='\u{4efe}').collect();
    let mut random = Random(4);
    for colors in ["АБВЁЯ", "ANÑÄß", "ΑΒΣΩ", "🔴🟢🟡🔵", "A+Я語🔴-", &many]
    {
        for (slots, count) in [(1, 50), (2, 200), (4, 200), (5, 200), (1000, 3)] {
            let pairs = random.pairs(colors, slots, count);
            let upper = oracle::lines(&pairs, oracle::spaced);
            let input = format!("{upper}{}", upper.to_lowercase());
            let both_rounds = [&pairs[..]; 2].concat();
            for (format, expected) in oracle::FORMATS {
                let options = ["-c", colors, "-s", &slots.to_string(), "-f", format];
                assert_results(&stdout_of(&options, &input), &both_rounds, expected, format);
            }
        }
    }
}
