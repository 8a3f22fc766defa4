//! Text that survives a chat: zlib, whose checksum shows any damage, then base64.

use base64::Engine;
use base64::alphabet::Alphabet;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

/// Without `_`, which Markdown swallows, and `/`, from which chat programs make faces.
const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+.";
const BASE64: GeneralPurpose = match Alphabet::new(DIGITS) {
    Ok(alphabet) => GeneralPurpose::new(&alphabet, NO_PAD),
    Err(_) => panic!("64 distinct characters"),
};

/// Whole groups of four, so that text after it changes none, and a letter last, which links keep.
pub fn pack(bytes: &[u8]) -> String {
    let mut compressed = compress_to_vec_zlib(bytes, 7);
    compressed.resize((compressed.len() + 1).next_multiple_of(3), 0);
    BASE64.encode(compressed)
}

/// Skips line breaks and quoting marks, and ignores what follows the checksum.
/// If the text is cut off or damaged, the error holds as much as could be read.
pub fn unpack(text: &str, limit: usize) -> Result<Vec<u8>, Vec<u8>> {
    let is_digit = |byte: &u8| byte.is_ascii_alphanumeric() || b"+.".contains(byte);
    let mut digits: Vec<u8> = text.bytes().filter(is_digit).take(2 * limit).collect();
    digits.truncate(digits.len() / 4 * 4);
    let compressed = BASE64.decode(digits).unwrap_or_default();
    decompress_to_vec_zlib_with_limit(&compressed, limit).map_err(|error| error.output)
}
