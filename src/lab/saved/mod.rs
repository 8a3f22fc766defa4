//! The saved document, which serves autosave, files and links.
