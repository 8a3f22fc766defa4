//! The engine's part in lessons.

#[derive(Default)]
pub struct Lesson {}
