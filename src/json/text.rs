//! The bytes of a file as text.

use alloc::borrow::Cow;
use alloc::format;

use crate::error::{Error, ErrorKind, Result};
use crate::limits;

/// The text of a file as people save it: UTF-8, or UTF-16 with its byte-order mark.
///
/// # Errors
///
/// If the bytes are neither, or more than [`limits::FILE_BYTES`].
pub fn decode_text(bytes: &[u8]) -> Result<Cow<'_, str>> {
    if bytes.len() as u64 > limits::FILE_BYTES {
        return Err(Error::too_large("bytes in a file", limits::FILE_BYTES));
    }
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let (at, cause) = if text.bytes().take(2).any(|byte| byte == 0) {
        (0, "a zero byte, as in UTF-16 that has no byte-order mark".into())
    } else if is_malformed {
        let at = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        (at, format!("not {} text", encoding.name()))
    } else {
        return Ok(text);
    };
    let column = text[..at].chars().rev().take_while(|&c| c != '\n').count() + 1;
    Err(Error::new(ErrorKind::Syntax, format_args!("{cause}; save the file as UTF-8"))
        .at_line(text[..at].matches('\n').count() + 1, column))
}

/// For text that a game has read by itself, as with `include_str!`.
pub(crate) fn without_byte_order_mark(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}
