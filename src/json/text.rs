//! The bytes of a file as text.

use alloc::borrow::Cow;
use alloc::string::String;

use crate::error::{Error, ErrorKind, Result};
use crate::limits;

/// The text of a file as people save it: UTF-8 or UTF-16 of either order, with or without a
/// byte-order mark.
///
/// # Errors
///
/// If the bytes are none of those, or more than [`limits::FILE_BYTES`].
pub fn decode_text(bytes: &[u8]) -> Result<Cow<'_, str>> {
    if bytes.len() as u64 > limits::FILE_BYTES {
        return Err(Error::too_large("bytes in a file", limits::FILE_BYTES));
    }
    match bytes {
        [0xEF, 0xBB, 0xBF, rest @ ..] => utf8(rest),
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        // Without a mark, the zero half of a first character below U+0100 gives UTF-16 away.
        [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
        _ => utf8(bytes),
    }
}

fn utf8(bytes: &[u8]) -> Result<Cow<'_, str>> {
    str::from_utf8(bytes)
        .map(Cow::Borrowed)
        .map_err(|error| not_text(&String::from_utf8_lossy(&bytes[..error.valid_up_to()]), "UTF-8"))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Cow<'static, str>> {
    let (pairs, odd) = bytes.as_chunks();
    let mut text = String::with_capacity(pairs.len());
    for decoded in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(decoded.map_err(|_| not_text(&text, "UTF-16"))?);
    }
    if odd.is_empty() { Ok(text.into()) } else { Err(not_text(&text, "UTF-16")) }
}

fn not_text(good: &str, encoding: &str) -> Error {
    let column = good.chars().rev().take_while(|&c| c != '\n').count() + 1;
    Error::new(ErrorKind::Syntax, format_args!("not {encoding} text; save the file as UTF-8"))
        .at_line(good.matches('\n').count() + 1, column)
}
