//! The engine's part in homework.
