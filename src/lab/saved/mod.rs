//! One versioned document for autosave, files and links. `docs/format.md` describes it.

mod error;
mod format;
mod link;
mod pins;
mod read;
mod replay;
mod words;
mod write;

use std::rc::Rc;

use serde::Deserialize;

pub use error::ReadError;
pub use link::read_link;

use super::document::Origin;
use super::timeline::Setup;
use super::{Camera, Display, Lab, Pin, Pointing};
use crate::data::{Dataset, MAX_BYTES, MAX_POINTS, Recipe};
use crate::train::{Problem, State};
use error::{TOO_LARGE, TOO_MANY_POINTS, damaged};

/// Three for each point, as many for each later point, and room to spare for the pins.
const MAX_VALUES: usize = 8 * MAX_POINTS;

/// A document that has passed every check.
pub struct Scene {
    setup: Rc<Setup>,
    problem: Rc<Problem>,
    last_edit: State,
    now: State,
    /// The step at which the points change, if that lies ahead, and what they become.
    later: Option<(u32, Dataset)>,
    camera: Camera,
    display: Display,
    pins: Vec<Rc<Pin>>,
}

/// What every version has in common.
#[derive(Deserialize)]
struct Header {
    logit_lab: u32,
}

pub fn read_document(bytes: &[u8]) -> Result<Scene, ReadError> {
    let text = String::from_utf8_lossy(&bytes[..bytes.len().min(MAX_BYTES)]);
    let is_ours = text.trim_start().starts_with('{') && text.contains("\"logit_lab\"");
    ReadError::Foreign.unless(is_ours)?;
    TOO_LARGE.unless(bytes.len() <= MAX_BYTES)?;

    let ends_in_a_number = text.ends_with(['-', '+', '.', 'e']);
    let unparsed = |error: serde_json::Error| match error.is_eof() || ends_in_a_number {
        true => ReadError::Truncated,
        false => damaged(&format!("JSON {}:{}", error.line(), error.column())),
    };
    let version = serde_json::from_str::<Header>(&text).map_err(unparsed)?.logit_lab;
    ReadError::Newer { version: version.into() }.unless(version <= format::NEWEST_VERSION)?;
    damaged("logit_lab").unless(version > 0)?;
    damaged("UTF-8").unless(text.as_bytes() == bytes)?;
    // Counting is quick, and takes none of the memory that millions of values would.
    TOO_MANY_POINTS.unless(text.bytes().filter(|&byte| byte == b',').count() <= MAX_VALUES)?;
    serde_json::from_str::<format::Document>(&text).map_err(unparsed)?.checked()
}

impl Lab {
    pub fn to_document(&self) -> Vec<u8> {
        format::Document::of(self).to_json()
    }

    /// The document's `data` field, which may run to megabytes but seldom changes.
    pub fn data_as_json(&self) -> Vec<u8> {
        serde_json::to_vec(&format::Data::of(&self.run().setup.data))
            .expect("every key is a string")
    }

    pub fn to_document_without_data(&self) -> Vec<u8> {
        format::Document::without_data(self).to_json()
    }

    /// Leaves the present work for `scene`, undoably.
    pub fn open(&mut self, scene: Scene) {
        self.document.remember_run();
        self.resume(scene);
    }

    /// Takes up `scene` with nothing to undo, as a page does that has just loaded.
    pub fn resume(&mut self, scene: Scene) {
        let Self { document, view_state, .. } = self;
        document.run = scene.replayed();
        document.origin = Origin { recipe: Recipe::behind(&scene.setup.data), ..Origin::default() };
        (document.camera, document.pins) = (scene.camera, scene.pins);
        document.generation += 1;
        document.piece = document.generation;
        (view_state.display, view_state.pointing) = (scene.display, Pointing::Nothing);
        view_state.playback.pause();
        self.notice = None;
        self.touch();
    }
}

#[cfg(test)]
mod tests;
