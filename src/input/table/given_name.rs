//! A name from `--columns`, and which other names count as the same one.

#[derive(Clone)]
pub struct GivenName {
    typed: String,
    /// Worked out once, since a long name may meet a great many headings.
    compared: String,
}

impl GivenName {
    pub fn new(typed: &str) -> Self {
        Self {
            typed: typed.into(),
            compared: compared_form(typed).collect(),
        }
    }

    pub fn as_typed(&self) -> &str {
        &self.typed
    }

    pub fn matches(&self, heading: &str) -> bool {
        compared_form(heading).eq(self.compared.chars())
    }
}

pub fn is_same_name(one: &str, other: &str) -> bool {
    compared_form(one).eq(compared_form(other))
}

fn compared_form(name: &str) -> impl Iterator<Item = char> {
    without_case(without_white_space(name))
}

/// A heading that wraps does not show whether it has a space there, a line break, or both.
pub fn without_white_space(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|character| !character.is_whitespace())
}

/// Lowering first makes `Größe` and `GRÖSSE` the same. It also leaves the dot of
/// Turkish `İ` as a character of its own, which `i` lacks.
fn without_case(name: impl Iterator<Item = char>) -> impl Iterator<Item = char> {
    const DOT_ABOVE: char = '\u{307}';
    name.flat_map(char::to_lowercase)
        .flat_map(char::to_uppercase)
        .filter(|&character| character != DOT_ABOVE)
}
