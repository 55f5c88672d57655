//! A record in a link: `1.` and then base64url, so that no secret can be read at a glance.
//!
//! The bytes are the record's UTF-8 and a checksum. To keep QR codes small a square's name takes
//! one byte, a space after it included.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::referee::record::MOST_BYTES;

const SQUARE: u8 = 0x80;
const SQUARE_AND_SPACE: u8 = 0xc0;
/// The next byte stands for itself.
const ESCAPE: u8 = 0x01;

/// Why a link cannot be opened.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("the link is damaged or was cut short; ask for it again")]
    Damaged,
    #[error("the link was made by a newer release of Oddboard")]
    Newer,
    #[error("the link is larger than the limit of 1 MB")]
    TooLarge,
}

/// 32-bit FNV-1a.
fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mix = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    bytes.iter().fold(0x811c_9dc5, mix).to_be_bytes()
}

pub fn write(record: &str) -> String {
    let (mut bytes, mut rest) = (Vec::new(), record.as_bytes());
    let square = |file: u8, rank: u8| (rank - b'1') * 8 + (file - b'a');
    loop {
        let (written, used): (&[u8], _) = match *rest {
            [file @ b'a'..=b'h', rank @ b'1'..=b'8', b' ', ..] => {
                (&[SQUARE_AND_SPACE | square(file, rank)], 3)
            }
            [file @ b'a'..=b'h', rank @ b'1'..=b'8', ..] => (&[SQUARE | square(file, rank)], 2),
            [byte, ..] if byte >= SQUARE || byte == ESCAPE => (&[ESCAPE, byte], 1),
            [byte, ..] => (&[byte], 1),
            [] => break,
        };
        bytes.extend(written);
        rest = &rest[used..];
    }
    bytes.extend(checksum(&bytes));
    format!("1.{}", URL_SAFE_NO_PAD.encode(bytes))
}

pub fn read(link: &str) -> Result<String, LinkError> {
    // An escaped byte doubles, and base64 adds a third.
    if link.len() > 3 * MOST_BYTES {
        return Err(LinkError::TooLarge);
    }
    let (version, body) = link.split_once('.').ok_or(LinkError::Damaged)?;
    match version.parse::<u32>() {
        Ok(1) => {}
        Ok(2..) => return Err(LinkError::Newer),
        _ => return Err(LinkError::Damaged),
    }
    // Mail wraps a long link, and a link in a sentence often picks up the punctuation after it.
    let body = body.replace(char::is_whitespace, "");
    let body =
        body.trim_end_matches(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '-' | '_'));
    let bytes = URL_SAFE_NO_PAD.decode(body).map_err(|_| LinkError::Damaged)?;
    let (packed, _) = bytes
        .split_last_chunk()
        .filter(|(packed, sum)| checksum(packed) == **sum)
        .ok_or(LinkError::Damaged)?;

    let (mut record, mut packed) = (Vec::new(), packed.iter().copied());
    while let Some(byte) = packed.next() {
        match byte {
            ESCAPE => record.extend(packed.next()),
            SQUARE.. => {
                record.extend([b'a' + byte % 8, b'1' + byte % 64 / 8]);
                record.extend((byte >= SQUARE_AND_SPACE).then_some(b' '));
            }
            _ => record.push(byte),
        }
    }
    String::from_utf8(record).map_err(|_| LinkError::Damaged)
}
