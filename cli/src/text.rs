//! Text on its way to a terminal.

use std::borrow::Cow;
use std::fmt::Write;

use platform_walker::Fx;
use unicode_width::UnicodeWidthStr;

/// The most characters of a name that a table shows.
const NAME_LENGTH: usize = 32;

/// The text with every character that could steer a terminal written as `\u001b`. That is also
/// JSON's escape, so a line of JSON keeps its meaning.
pub fn printable(text: &str) -> Cow<'_, str> {
    // Most text is plain, and this test takes many bytes at once.
    let is_plain = text.bytes().fold(true, |all, byte| all & matches!(byte, b' '..=b'~'));
    if is_plain || !text.contains(steers) {
        return text.into();
    }
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if steers(c) {
            let _ = write!(safe, "\\u{:04x}", u32::from(c));
        } else {
            safe.push(c);
        }
    }
    safe.into()
}

/// The same for each line, ending every one.
pub fn printable_lines(text: &str) -> String {
    text.lines().map(|line| printable(line).into_owned() + "\n").collect()
}

/// Control characters, line separators, and the marks that reorder text.
fn steers(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A user's name for something, printable and short enough for a table.
pub fn short(name: &str) -> String {
    match name.char_indices().nth(NAME_LENGTH) {
        Some((end, _)) => format!("{}…", printable(&name[..end])),
        None => printable(name).into(),
    }
}

/// The text with spaces after it, up to a width in terminal columns.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// `1 body`, `2 bodies`.
pub fn count(number: u64, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

/// Names in quotes, with commas between.
pub fn quoted(names: &[String]) -> String {
    names.iter().map(|name| format!("{name:?}")).collect::<Vec<_>>().join(", ")
}

/// A number to at most two decimals.
pub fn rounded(number: Fx) -> String {
    let text = format!("{:.2}", number.to_f64());
    match text.trim_end_matches('0').trim_end_matches('.') {
        "-0" => "0".into(),
        digits => digits.into(),
    }
}
