//! A place on the timeline, and the moves from it: on, back, and off by an edit.

use std::rc::Rc;

use super::curve::Reading;
use super::timeline::{Change, Checkpoint, Setup, Timeline};
use crate::model::Weights;
use crate::notice::Notice;
use crate::train::{Problem, Sampler, State, Step, step, work_per_step};

/// A seek re-runs at most about this much work, as [`crate::job`] counts it.
const WORK_BETWEEN_CHECKPOINTS: usize = 400_000;
/// The most that one move spends on losses in passing, for the curve.
const WORK_ON_READINGS: usize = 1_000_000;

pub struct Run {
    pub timeline: Timeline,
    pub setup: Rc<Setup>,
    pub problem: Rc<Problem>,
    pub state: State,
    /// The step that led here, unless an edit came after it.
    pub last_step: Option<Step>,
    /// The samples that the next step will learn from, if it picks some.
    pub next_batch: Vec<usize>,
    pub loss: f64,
    pub test_loss: Option<f64>,
    /// Whether the next step has been tried, and could not be taken.
    pub stuck: bool,
    sampler: Sampler,
}

impl Run {
    /// A new run from θ = 0.
    pub fn new(setup: Setup) -> Self {
        let problem = Rc::new(Problem::new(&setup.data, setup.model));
        let state = State::start(problem.features.count());
        Self::starting_at(Rc::new(setup), problem, state)
    }

    /// A run whose timeline begins at `state`, which must suit `problem`.
    pub fn starting_at(setup: Rc<Setup>, problem: Rc<Problem>, state: State) -> Self {
        let mut run = Self {
            timeline: Timeline::new(setup.clone(), state.clone()),
            setup,
            problem,
            state,
            last_step: None,
            next_batch: vec![],
            loss: 0.0,
            test_loss: None,
            stuck: false,
            sampler: Sampler::default(),
        };
        run.take_reading();
        run
    }

    /// Swaps in another timeline and goes to `step` on it. Returns the old one.
    pub fn switch_to(&mut self, timeline: Timeline, step: u32) -> Timeline {
        let left = std::mem::replace(&mut self.timeline, timeline);
        self.seek(step);
        left
    }

    /// Takes up to `count` steps, through any recorded edits, and stops at one that cannot be taken.
    pub fn advance(&mut self, count: u32) -> Result<(), Notice> {
        let objective = &self.problem.objective;
        let work_per_reading = self.problem.points.len().max(1) * objective.work_per_sample();
        let spacing = count.div_ceil((WORK_ON_READINGS / work_per_reading).max(1) as u32);
        let last_edit = self.timeline.last_edit(self.timeline.end).state.step;
        let outcome = (1..=count).try_for_each(|taken| {
            self.step_once()?;
            let in_passing = taken < count && taken % spacing == 0;
            if in_passing && self.timeline.curve.wants(self.state.step, last_edit) {
                self.take_reading();
            }
            Ok(())
        });
        match self.timeline.curve.wants(self.state.step, last_edit) {
            true => self.take_reading(),
            false => self.measure(),
        }
        self.stuck = outcome.is_err();
        outcome
    }

    /// Goes to the recorded step nearest `target`, with the points and settings of that moment.
    pub fn seek(&mut self, target: u32) {
        let target = target.clamp(self.timeline.start(), self.timeline.end);
        // From before the target, so that its own step is re-run and can be shown.
        self.adopt(self.timeline.checkpoint_for(target.saturating_sub(1)).clone());
        while self.state.step < target && self.step_once().is_ok() {}
        self.measure();
    }

    /// Goes on from here with another setup. The weights are `theta`, or else those that keep
    /// the model's predictions. Returns false if they overflowed there and were set to 0.
    pub fn edit(&mut self, setup: Rc<Setup>, theta: Option<Weights>) -> bool {
        let only_threshold = Setup { threshold: self.setup.threshold, ..(*setup).clone() };
        let same_weights = theta.as_ref().is_none_or(|theta| *theta == self.state.theta);
        let change = match () {
            () if setup.data != self.setup.data => Change::Data,
            () if same_weights && only_threshold == *self.setup => Change::Threshold,
            () => Change::Settings,
        };
        let features = self.problem.features;
        self.use_setup(setup);
        let problem = &self.problem;
        let mut theta = theta.unwrap_or_else(|| match features == problem.features {
            true => self.state.theta.clone(),
            false => features.convert(&self.state.theta, &problem.features),
        });
        let finite = problem.objective.is_finite_at(&theta);
        if !finite {
            theta.fill(0.0);
        }
        self.state = State { theta, ..self.state }.wrapped(problem.objective.count());
        self.last_step = None;
        self.record(Some(change));
        self.take_reading();
        finite
    }

    pub fn work_per_step(&self) -> usize {
        work_per_step(&self.problem.objective, &self.setup.training)
    }

    pub fn steps_left_in_epoch(&self) -> u32 {
        let (training, count) = (self.setup.training, self.problem.objective.count());
        let waiting = if training.is_stochastic() { count - self.state.position } else { count };
        waiting.div_ceil(training.samples_per_step(count).max(1)).max(1) as u32
    }

    /// J, which is the loss with the penalty.
    pub fn value(&self) -> f64 {
        self.loss + self.problem.objective.penalty(&self.state.theta)
    }

    /// The score from which class 1 is predicted.
    pub fn cut(&self) -> f64 {
        self.setup.model.family.link(self.setup.threshold)
    }

    fn step_once(&mut self) -> Result<(), Notice> {
        let Self { problem, setup, state, sampler, .. } = self;
        let taken = step(&problem.objective, &setup.training, state, sampler)?;
        self.state.clone_from(&taken.after);
        self.last_step = Some(taken);

        let now = self.state.step;
        let checkpoint = self.timeline.checkpoint_for(now);
        let since = (now - checkpoint.state.step) as usize;
        if now > self.timeline.end {
            self.timeline.end = now;
            if since.saturating_mul(self.work_per_step()) >= WORK_BETWEEN_CHECKPOINTS {
                self.record(None);
            }
        } else if since == 0 && checkpoint.change.is_some() {
            self.adopt(checkpoint.clone());
        }
        Ok(())
    }

    fn adopt(&mut self, checkpoint: Checkpoint) {
        self.use_setup(checkpoint.setup);
        self.state = checkpoint.state;
        self.last_step = None;
    }

    fn use_setup(&mut self, setup: Rc<Setup>) {
        if setup.data != self.problem.data || setup.model != self.problem.model {
            self.problem = Rc::new(Problem::new(&setup.data, setup.model));
        }
        self.setup = setup;
    }

    fn record(&mut self, change: Option<Change>) {
        let (state, setup) = (self.state.clone(), self.setup.clone());
        self.timeline.record(Checkpoint { state, setup, change });
    }

    fn measure(&mut self) {
        self.stuck = false;
        let Self { problem, state, setup, .. } = self;
        self.loss = problem.objective.loss(&state.theta);
        // Only the training points stop a run before it overflows.
        let test_loss = (problem.test.count() > 0).then(|| problem.test.loss(&state.theta));
        self.test_loss = test_loss.filter(|loss| loss.is_finite());
        self.next_batch = match setup.training.is_stochastic() {
            true => self.sampler.batch(&setup.training, state, problem.objective.count()),
            false => vec![],
        };
    }

    /// The present moment, as the curve would keep it.
    pub fn reading(&self) -> Reading {
        Reading {
            step: self.state.step,
            seen: self.state.seen,
            loss: self.loss,
            test_loss: self.test_loss,
            theta: self.state.theta.clone(),
            features: self.problem.features,
        }
    }

    fn take_reading(&mut self) {
        self.measure();
        self.timeline.curve.push(self.reading());
    }
}
