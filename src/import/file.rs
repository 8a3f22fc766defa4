//! From bytes to text, or to advice when the file is not a text table.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8};
use encoding_rs::{WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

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

const MARKUP: &[&str] = &["<?xml", "<!doctype", "<html", "<table", "<svg", "{\"", "[{"];

/// What the user can choose from, since a few short words can fit several of them.
pub const ENCODINGS: [&Encoding; 8] =
    [UTF_8, GBK, BIG5, WINDOWS_1252, WINDOWS_1250, WINDOWS_1251, SHIFT_JIS, EUC_KR];

/// The detector is slow, and sure of itself long before it has seen this much.
const DETECTOR_BYTES: usize = 100_000;

/// The text, and the encoding that it was read in.
pub fn text<'a>(
    bytes: &'a [u8],
    chosen: Option<&str>,
) -> Result<(Cow<'a, str>, &'static Encoding), Notice> {
    if let Some((_, advice)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(Notice::new(advice));
    }
    // A phone's photographs (HEIC, AVIF) have their signature after a length.
    Notice::new("import-image").unless(bytes.get(4..8) != Some(b"ftyp"))?;
    let too_large = Notice::new("import-too-large").count("megabytes", MAX_BYTES / 1_000_000);
    too_large.unless(bytes.len() <= MAX_BYTES)?;

    let chosen = ENCODINGS.into_iter().find(|it| Some(it.name()) == chosen);
    let (text, encoding, _) = chosen.unwrap_or_else(|| detect(bytes)).decode(bytes);

    Notice::new("import-not-text").unless(!text.trim_end_matches('\0').contains('\0'))?;
    let opening =
        super::shorten(text.trim_start()).to_ascii_lowercase().replace(char::is_whitespace, "");
    let is_markup = MARKUP.iter().any(|start| opening.starts_with(start))
        || opening.starts_with("[[") && !text.trim().contains('\n');
    Notice::new("import-markup").unless(!is_markup)?;
    Ok((text, encoding))
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let start = Encoding::ascii_valid_up_to(bytes).saturating_sub(1);
    let end = bytes.len().min(start + DETECTOR_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[start..end], end == bytes.len());
    // A table has too few words for the detector, which takes a country as a hint.
    // Accents sit inside Latin words, and Chinese characters stand apart from them.
    let stands_apart = |it: &[u8]| {
        it[1] > 0xA0 && it[2] > 0xA0 && !it[0].is_ascii_alphabetic() && !it[3].is_ascii_alphabetic()
    };
    let country = if bytes[start..end].windows(4).any(stands_apart) { b"sg" } else { b"fr" };
    detector.guess(Some(country), Utf8Detection::Allow)
}
