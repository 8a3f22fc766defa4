//! Logistic regression, one checkable step at a time.

mod job;
mod notice;
mod random;

mod data;
mod model;

mod analysis;
mod train;

mod export;
