//! From bytes to text, or to advice when the file is not a text table.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::data::MAX_BYTES;
use crate::notice::Notice;

/// How other kinds of file begin, and the advice for each.
const SIGNATURES: &[(&[u8], &str)] = &[
    (b"PK\x03\x04", "import-workbook"),
    (b"\xD0\xCF\x11\xE0", "import-workbook"),
    (b"%PDF-", "import-pdf"),
    (b"\x89PNG", "import-image"),
    (b"\xFF\xD8\xFF", "import-image"),
    (b"GIF8", "import-image"),
    (b"RIFF", "import-image"),
    (b"II*\0", "import-image"),
    (b"MM\0*", "import-image"),
    (b"{\\rtf", "import-rich-text"),
    (b"\x1F\x8B", "import-archive"),
    (b"7z\xBC\xAF", "import-archive"),
    (b"Rar!", "import-archive"),
];

const MARKUP: &[&str] = &["<?xml", "<!doctype", "<html", "<table", "<svg", "{", "[{", "[\n"];

/// The detector is slow, and sure of itself long before it has seen this much.
const DETECTOR_BYTES: usize = 100_000;

pub fn text(bytes: &[u8]) -> Result<Cow<'_, str>, Notice> {
    if let Some((_, advice)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(Notice::new(advice));
    }
    // A phone's photographs (HEIC, AVIF) have their signature after a length.
    Notice::new("import-image").unless(bytes.get(4..8) != Some(b"ftyp"))?;
    let too_large = Notice::new("import-too-large").count("megabytes", MAX_BYTES / 1_000_000);
    too_large.unless(bytes.len() <= MAX_BYTES)?;

    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + DETECTOR_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    let (text, ..) = detector.guess(None, Utf8Detection::Allow).decode(bytes);

    Notice::new("import-not-text").unless(!text.trim_end_matches('\0').contains('\0'))?;
    let opening = super::shorten(text.trim_start()).to_ascii_lowercase();
    let is_markup = MARKUP.iter().any(|start| opening.starts_with(start))
        || opening.starts_with("[[") && !text.trim().contains('\n');
    Notice::new("import-markup").unless(!is_markup)?;
    Ok(text)
}
