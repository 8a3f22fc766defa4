//! A long computation, cut into slices that fit between frames.
//!
//! An `async fn` is a function that can be suspended, so a solver is written as a plain loop
//! that calls `pace.spend(cost).await` now and then. There is no runtime and no thread.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// Cost is counted in multiply-adds, roughly a nanosecond each.
const SLICE: usize = 400_000;

/// The cost of one `exp` or `log`.
pub const TRANSCENDENTAL: usize = 40;

#[derive(Clone, Default)]
pub struct Pace(Rc<Cell<usize>>);

impl Pace {
    /// Counts `cost`, and suspends the job if its slice is used up.
    pub async fn spend(&self, cost: usize) {
        self.0.set(self.0.get().saturating_add(cost));
        poll_fn(|_| if self.0.get() < SLICE { Poll::Ready(()) } else { Poll::Pending }).await;
    }
}

pub enum Job<T> {
    Running(Pace, Pin<Box<dyn Future<Output = T>>>),
    Done(T),
}

impl<T> Job<T> {
    pub fn new<F: Future<Output = T> + 'static>(start: impl FnOnce(Pace) -> F) -> Self {
        let pace = Pace::default();
        Self::Running(pace.clone(), Box::pin(start(pace)))
    }

    /// Runs one slice, then more while `has_time` says so.
    pub fn run(&mut self, has_time: &dyn Fn() -> bool) {
        while let Self::Running(pace, future) = self {
            pace.0.set(0);
            match future.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                Poll::Ready(result) => *self = Self::Done(result),
                Poll::Pending if has_time() => {}
                Poll::Pending => return,
            }
        }
    }

    pub fn result(&self) -> Option<&T> {
        match self {
            Self::Running(..) => None,
            Self::Done(result) => Some(result),
        }
    }

    /// Runs to the end, for callers that have no frames to keep.
    pub fn finish(mut self) -> T {
        loop {
            match self {
                Self::Running(..) => self.run(&|| true),
                Self::Done(result) => return result,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_stops_after_each_slice_and_goes_on_where_it_was() {
        let mut job = Job::new(|pace| async move {
            let mut sum = 0;
            for i in 1..=3 {
                sum += i;
                pace.spend(SLICE).await;
            }
            sum
        });
        for _ in 0..3 {
            job.run(&|| false);
            assert_eq!(job.result(), None);
        }
        job.run(&|| false);
        assert_eq!(job.result(), Some(&6));
    }
}
