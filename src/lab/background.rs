//! The slow results that follow the run: the best fit and the landscape.

use std::rc::Rc;

use super::Lab;
use super::display::Tab;
use crate::analysis::{BestFit, Fit, Landscape, Slice, best_fit, survey};
use crate::job::Job;
use crate::train::Problem;

/// A result is only ever shown beside the problem that it was asked for.
#[derive(Default)]
pub struct Background {
    best: Option<(Rc<Problem>, Job<BestFit>)>,
    survey: Option<(Rc<Problem>, Slice, Job<Rc<Landscape>>)>,
    /// The last one finished, which stays up while the next is under way.
    landscape: Option<Rc<Landscape>>,
}

impl Lab {
    /// `None` while it is being computed.
    pub fn best_fit(&self) -> Option<&BestFit> {
        let (problem, job) = self.background.best.as_ref()?;
        job.result().filter(|_| Rc::ptr_eq(problem, &self.run.problem))
    }

    pub fn fit(&self) -> Option<&Fit> {
        self.best_fit()?.fit.as_ref()
    }

    pub fn landscape(&self) -> Option<&Rc<Landscape>> {
        let suits = |landscape: &&Rc<Landscape>| {
            landscape.slice.axes == self.landscape_axes()
                && landscape.slice.held.len() == self.run.state.theta.len()
                && self.run.problem.objective.count() > 0
        };
        self.background.landscape.as_ref().filter(suits)
    }

    /// The chosen pair of weights, or the nearest that this model has.
    pub fn landscape_axes(&self) -> [usize; 2] {
        let count = self.run.state.theta.len();
        match self.display.landscape_axes {
            [a, b] if a < count && b < count && a != b => [a, b],
            _ if count == 2 => [0, 1],
            _ => [1, 2],
        }
    }

    pub fn is_surveying(&self) -> bool {
        let under_way = |(.., job): &(_, _, Job<_>)| job.result().is_none();
        self.display.tab == Tab::Landscape
            && (self.best_fit().is_none() || self.background.survey.as_ref().is_some_and(under_way))
    }

    /// Gets on with whatever is missing while `has_time`. Returns whether a result arrived.
    pub fn work(&mut self, has_time: &dyn Fn() -> bool) -> bool {
        let arrived = self.best_fit().is_none() && self.work_on_best_fit(has_time);
        let wanted = self.display.tab == Tab::Landscape && self.best_fit().is_some();
        (wanted && self.work_on_landscape(has_time)) || arrived
    }

    fn work_on_best_fit(&mut self, has_time: &dyn Fn() -> bool) -> bool {
        let problem = &self.run.problem;
        self.background.best.take_if(|(asked, _)| !Rc::ptr_eq(asked, problem));
        let start = || (problem.clone(), Job::new(|pace| best_fit(problem.clone(), pace)));
        let (_, job) = self.background.best.get_or_insert_with(start);
        job.run(has_time);
        job.result().is_some()
    }

    fn work_on_landscape(&mut self, has_time: &dyn Fn() -> bool) -> bool {
        if let Some(slice) = self.slice_to_survey() {
            let problem = self.run.problem.clone();
            let job = Job::new(|pace| survey(problem.clone(), slice.clone(), pace));
            self.background.survey = Some((problem, slice, job));
        }
        let Some((.., job @ Job::Running(..))) = &mut self.background.survey else { return false };
        job.run(has_time);
        let Some(landscape) = job.result() else { return false };
        self.background.landscape = Some(landscape.clone());
        true
    }

    /// A new slice, if the problem has changed or the run has left the old one.
    fn slice_to_survey(&self) -> Option<Slice> {
        let (run, axes) = (&self.run, self.landscape_axes());
        let current =
            self.background.survey.as_ref().filter(|(problem, slice, _)| {
                Rc::ptr_eq(problem, &run.problem) && slice.axes == axes
            });
        if let Some((_, slice, job)) = current {
            let outgrown = run.state.step == 0 && slice.is_far_wider_than(&self.slice_for_run());
            if job.result().is_none() || (slice.contains(&run.state.theta) && !outgrown) {
                return None;
            }
        }
        let slice = self.slice_for_run();
        current.is_none_or(|(_, old, _)| old.ranges != slice.ranges).then_some(slice)
    }

    fn slice_for_run(&self) -> Slice {
        let (problem, theta) = (&self.run.problem, &self.run.state.theta);
        let held = self.fit().map_or(theta, |fit| &fit.theta);
        Slice::around(&problem.objective, self.landscape_axes(), held, theta)
    }
}
