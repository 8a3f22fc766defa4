//! One versioned document for autosave, files and links. `docs/format.md` describes it.

mod format;
mod link;
mod pins;
mod read;
mod replay;
mod words;
mod write;

use std::rc::Rc;

use serde::Deserialize;

pub use link::read_link;

use super::timeline::Setup;
use super::{Camera, Display, Lab, Pin, Pointing};
use crate::data::{MAX_BYTES, MAX_POINTS};
use crate::notice::Notice;
use crate::train::{Problem, State};

/// Three for each point, and room to spare for the pins.
const MAX_VALUES: usize = 5 * MAX_POINTS;

/// A document that has passed every check.
pub struct Scene {
    setup: Rc<Setup>,
    problem: Rc<Problem>,
    last_edit: State,
    now: State,
    camera: Camera,
    display: Display,
    pins: Vec<Rc<Pin>>,
}

/// What every version has in common.
#[derive(Deserialize)]
struct Header {
    logit_lab: u32,
}

pub fn read_document(bytes: &[u8]) -> Result<Scene, Notice> {
    // An editor may have added a byte order mark, or saved the file as UTF-16.
    let (text, _, garbled) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(MAX_BYTES)]);
    let is_ours = text.trim_start().starts_with('{') && text.contains("\"logit_lab\"");
    Notice::new("saved-foreign").unless(is_ours)?;
    too_large().unless(bytes.len() <= MAX_BYTES)?;

    let ends_in_a_number = text.ends_with(['-', '+', '.', 'e']);
    let unparsed = |error: serde_json::Error| match error.is_eof() || ends_in_a_number {
        true => Notice::new("saved-truncated"),
        false => damaged(&format!("JSON {}:{}", error.line(), error.column())),
    };
    let version = serde_json::from_str::<Header>(&text).map_err(unparsed)?.logit_lab;
    Notice::new("saved-newer")
        .number("version", version.into())
        .unless(version <= format::VERSION)?;
    damaged("logit_lab").unless(version > 0)?;
    damaged("UTF-8").unless(!garbled)?;
    // Counting is quick, and takes none of the memory that millions of values would.
    too_many_points().unless(text.bytes().filter(|&byte| byte == b',').count() <= MAX_VALUES)?;
    serde_json::from_str::<format::Document>(&text).map_err(unparsed)?.checked()
}

fn damaged(place: &str) -> Notice {
    Notice::new("saved-damaged").text("place", place)
}

fn too_large() -> Notice {
    Notice::new("saved-too-large").count("megabytes", MAX_BYTES / 1_000_000)
}

fn too_many_points() -> Notice {
    Notice::new("saved-too-many-points").count("limit", MAX_POINTS)
}

impl Lab {
    pub fn to_document(&self) -> Vec<u8> {
        format::Document::of(self).to_json()
    }

    /// The document's `data` field, which may run to megabytes but seldom changes.
    pub fn data_as_json(&self) -> Vec<u8> {
        serde_json::to_vec(&format::Data::of(&self.run.setup.data)).expect("every key is a string")
    }

    pub fn to_document_without_data(&self) -> Vec<u8> {
        format::Document::without_data(self).to_json()
    }

    /// Leaves the present work for `scene`, undoably.
    pub fn open(&mut self, scene: Scene) {
        self.remember_run();
        self.resume(scene);
    }

    /// Takes up `scene` with nothing to undo, as a page does that has just loaded.
    pub fn resume(&mut self, scene: Scene) {
        self.run = scene.replayed();
        (self.camera, self.display, self.pins) = (scene.camera, scene.display, scene.pins);
        (self.pointing, self.notice) = (Pointing::Nothing, None);
        self.generation += 1;
        self.piece = self.generation;
        self.playback.pause();
        self.touch();
    }
}

#[cfg(test)]
mod tests;
