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

const EMPTY_HASH: u32 = 0x811c_9dc5;

/// One step of 32-bit FNV-1a.
fn mix(hash: u32, byte: &u8) -> u32 {
    (hash ^ u32::from(*byte)).wrapping_mul(0x0100_0193)
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    bytes.iter().fold(EMPTY_HASH, mix).to_be_bytes()
}

/// The bytes that a checksum vouches for. Whatever follows it is the rest of a sentence.
fn checked_bytes(digits: &str) -> Option<Vec<u8>> {
    let whole_groups = format!("{digits}{}", "A".repeat(digits.len().wrapping_neg() % 4));
    let mut bytes = URL_SAFE_NO_PAD.decode(whole_groups).ok()?;
    bytes.truncate(digits.len() * 3 / 4);
    let (mut hash, mut length) = (EMPTY_HASH, None);
    for (index, next) in bytes.windows(4).enumerate() {
        if next == hash.to_be_bytes() {
            length = Some(index);
        }
        hash = mix(hash, &next[0]);
    }
    bytes.truncate(length?);
    Some(bytes)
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
    // Mail wraps and quotes a long link. A chat escapes its underscores, or takes a last one for markup.
    let digits = body.replace(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '-' | '_'), "");
    let packed = ["", "_", "-"].iter().find_map(|lost| checked_bytes(&format!("{digits}{lost}")));
    let packed = packed.ok_or(LinkError::Damaged)?;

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
