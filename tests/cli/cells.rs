//! The cells that end a row's refusal, read and listed with no code of the product's.

/// Each cell as a spreadsheet has it.
pub fn with_cells(fault: &str, cells: impl IntoIterator<Item: AsRef<str>>) -> String {
    let list = Vec::from_iter(cells.into_iter().map(|cell| shown(cell.as_ref())));
    format!("{fault}; the row has {}", list.join(", "))
}

fn shown(cell: &str) -> String {
    let text = Vec::from_iter(cell.split_whitespace()).join(" ");
    let mut shown = String::new();
    for character in text.chars() {
        if shown.chars().count() >= 40 {
            return format!("\"{shown}...\"");
        }
        shown.extend(character.escape_debug());
    }
    format!("\"{shown}\"")
}

/// The cells of the row that starts on this line of a table of legal CSV.
pub fn cells_at(line: usize, table: &str, separator: &str) -> Vec<String> {
    let table = table.replace("\r\n", "\n").replace('\r', "\n");
    let mut rest = table.splitn(line, '\n').last().unwrap();
    let is_cell_end = |character| character == '\n' || separator.contains(character);
    let mut cells = Vec::new();
    loop {
        let quoted = rest.strip_prefix('"').map(split_at_closing_quote);
        let outside = quoted.as_ref().map_or(rest, |(_, after)| after);
        let (plain, after) = outside.split_at(outside.find(is_cell_end).unwrap_or(outside.len()));
        // Doubled quotes count as one in any cell, as they do in a column's name.
        cells.push(
            quoted
                .map_or(plain, |(inside, _)| inside)
                .replace("\"\"", "\""),
        );
        match after.strip_prefix(separator) {
            Some(next) => rest = next,
            None => return cells,
        }
    }
}

/// For a table whose first heading holds none.
pub fn first_separator(table: &str) -> &str {
    table.matches([',', ';', '\t']).next().unwrap()
}

fn split_at_closing_quote(text: &str) -> (&str, &str) {
    let end = text.replace("\"\"", "..").find('"').unwrap();
    (&text[..end], &text[end + 1..])
}
