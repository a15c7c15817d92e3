//! Turns the bytes of a file into text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// The detector is slow, and has seen enough after this many bytes.
const SAMPLE_BYTES: usize = 16 << 10;

/// A file's text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DecodedText {
    /// Without a byte order mark.
    pub text: String,
    /// The name of the encoding, such as `windows-1252`, if it was a guess. Accented letters may then be wrong.
    pub guessed_encoding: Option<&'static str>,
}

/// Reads UTF-8, or UTF-16 with its byte order mark. For anything else, `chardetng` guesses the encoding.
///
/// ```
/// use touchmove_notation::decode_text;
///
/// assert_eq!(decode_text("Jörg Müller".as_bytes()).guessed_encoding, None);
/// let decoded = decode_text(b"J\xf6rg M\xfcller");
/// assert_eq!(decoded.text, "Jörg Müller");
/// assert_eq!(decoded.guessed_encoding, Some("windows-1252"));
/// ```
pub fn decode_text(bytes: &[u8]) -> DecodedText {
    let is_unicode = Encoding::for_bom(bytes).is_some() || str::from_utf8(bytes).is_ok();
    let guessed = (!is_unicode).then(|| guess(bytes));
    // A byte order mark overrules the encoding that `decode` is called on.
    let (text, ..) = guessed.unwrap_or(UTF_8).decode(bytes);
    DecodedText { text: text.into_owned(), guessed_encoding: guessed.map(Encoding::name) }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Deny)
}
