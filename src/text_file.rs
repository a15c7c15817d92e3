//! The text of a file, however a person's program has saved it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// UTF-8, UTF-16 with or without its mark, or the Windows code page that fits best.
pub fn decode(bytes: &[u8]) -> String {
    // `decode` itself lets a byte order mark overrule the guess.
    guess(bytes).decode(bytes).0.into_owned()
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let zeros_from = |first: usize| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros_from(0), zeros_from(1)) {
        (even, odd) if even.max(odd) > bytes.len() / 32 => [UTF_16BE, UTF_16LE][usize::from(odd > even)],
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            detector.guess(None, Utf8Detection::Deny)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let text = "Müller, Jörg; Weiß, Käthe";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let windows = encoding_rs::WINDOWS_1252.encode(text).0.into_owned();
        let marked = [[&[0xff, 0xfe], &little[..]].concat(), format!("\u{feff}{text}").into_bytes()];
        for bytes in [text.as_bytes().to_vec(), little, big, windows].iter().chain(&marked) {
            assert_eq!(decode(bytes), text);
        }
    }
}
