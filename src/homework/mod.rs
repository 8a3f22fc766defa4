//! Homework: setting a sheet, doing it, and marking it.
