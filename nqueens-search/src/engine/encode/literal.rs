//! Turns a table into source text. It lives here, as here it runs optimised.

/// The text of a byte string literal, with no more escapes than Rust demands.
///
/// Control bytes stay raw, which makes the text of a table of columns about a quarter as long as
/// the usual form, and rustc that much faster to read it.
pub fn byte_string_literal(bytes: &[u8]) -> String {
    // Each byte's spelling is copied whole and then cut to length, which needs no branch.
    let spellings: [([u8; 4], usize); 256] = std::array::from_fn(|byte| match byte as u8 {
        b'\r' => (*b"\\r  ", 2),
        byte @ (b'"' | b'\\') => ([b'\\', byte, 0, 0], 2),
        byte @ 0..0x80 => ([byte; 4], 1),
        byte => ([b'\\', b'x', hex_digit(byte >> 4), hex_digit(byte & 15)], 4),
    });
    let len: usize = bytes.iter().map(|&byte| spellings[usize::from(byte)].1).sum();
    let mut text = vec![0; len + 6];
    text[..2].copy_from_slice(b"b\"");
    let mut end = 2;
    for &byte in bytes {
        let (spelling, len) = spellings[usize::from(byte)];
        text[end..end + 4].copy_from_slice(&spelling);
        end += len;
    }
    text[end] = b'"';
    text.truncate(end + 1);
    String::from_utf8(text).expect("every spelling is ASCII")
}

fn hex_digit(value: u8) -> u8 {
    b"0123456789abcdef"[usize::from(value)]
}
