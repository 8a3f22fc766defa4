//! The engine's part in saving, sharing and exporting.
