//! Logistic regression, one checkable step at a time.

mod job;
mod notice;
mod random;
mod range;

mod data;
mod model;

mod analysis;
mod import;
mod train;

mod lab;

mod export;
mod plot;

mod web;
