//! The whole state of the page. A [`Command`] goes in, and a [`View`] comes out.

mod background;
mod camera;
mod command;
mod curve;
mod display;
mod editing;
mod pins;
mod playback;
mod run;
pub mod saved;
pub mod teaching;
mod timeline;
mod tuning;
mod undo;
mod view;

use std::borrow::Cow;
use std::rc::Rc;

pub use camera::Camera;
pub use command::{Command, Pointing};
pub use curve::Reading;
pub use display::{Display, Quantity, SigmoidView, Tab};
pub use pins::Pin;
pub use run::Run;
pub use timeline::Change;
pub use view::{Decisions, View};

use crate::analysis::has_converged;
use crate::data::{Example, Language};
use crate::notice::Notice;
use crate::random::Random;
use crate::train::{Model, State, Training};
use background::Background;
use command::Show;
use playback::Playback;
use timeline::Setup;
use undo::History;

/// The most training that one frame does, as [`crate::job`] counts it.
const WORK_PER_FRAME: usize = 8_000_000;
/// The most points that a plot redraws every frame.
const MOST_DRAWN: usize = 300;
/// Up to here, every misclassified point is marked.
const MOST_CHECKED: usize = 1000;

pub struct Lab {
    pub run: Run,
    pub camera: Camera,
    pub display: Display,
    pub pins: Vec<Rc<Pin>>,
    pub pointing: Pointing,
    pub language: Language,
    /// The answer to the last command, if it needs one.
    pub notice: Option<Notice>,
    /// Goes up whenever something worth saving changes.
    pub revision: u32,
    /// Goes up whenever the timeline is swapped for another.
    pub generation: u32,
    /// Which piece of work this is. Other data makes a new one, and Undo brings the old one back.
    pub piece: u32,
    /// Whether it is a lesson's scene, whose text speaks of the featured point from the start.
    pub is_staged: bool,
    history: History,
    playback: Playback,
    background: Background,
}

impl Default for Lab {
    fn default() -> Self {
        let run = Run::new(Setup {
            data: Example::Blobs.dataset(Language::En),
            model: Model::default(),
            training: Training::default(),
            threshold: 0.5,
        });
        Self {
            camera: Camera::fitting(&run.problem, true),
            run,
            display: Display::default(),
            pins: vec![],
            pointing: Pointing::Nothing,
            language: Language::En,
            notice: None,
            revision: 0,
            generation: 0,
            piece: 0,
            is_staged: false,
            history: History::default(),
            playback: Playback::default(),
            background: Background::default(),
        }
    }
}

impl Lab {
    /// Carries out `command`. A refused one changes nothing, and leaves a notice that says why.
    pub fn apply(&mut self, command: Command) -> Result<(), Notice> {
        let is_passing = matches!(
            command,
            Command::Point(_)
                | Command::Grab
                | Command::Release
                | Command::Show(Show::Language(_) | Show::ReducedMotion(_))
        );
        if !is_passing {
            self.notice = None;
            self.touch();
        }
        self.carry_out(command).inspect_err(|notice| self.notice = Some(notice.clone()))
    }

    fn carry_out(&mut self, command: Command) -> Result<(), Notice> {
        match command {
            Command::Play => self.playback.playing = true,
            Command::Pause => self.playback.pause(),
            Command::Step => {
                self.take_steps(1)?;
                self.playback.glide_by_hand();
            }
            Command::Steps(count) => self.take_steps(count)?,
            Command::Epoch => self.take_steps(self.run.steps_left_in_epoch())?,
            Command::StepBack => self.seek(self.run.state.step.saturating_sub(1)),
            Command::Seek(step) => self.seek(step),
            Command::Restart => self.restart(),
            Command::Edit(edit) => self.edit(edit)?,
            Command::Set(setting) => self.set(setting)?,
            Command::Clear => self.clear(),
            Command::Example(example) => self.load_example(example),
            Command::Sketch { inputs, rows } => self.load_sketch(inputs, &rows)?,
            Command::Weight { index, value } => self.set_weight(index, value)?,
            Command::Weights(theta) => self.set_weights(theta)?,
            Command::StartFrom(spot) => self.start_from(spot)?,
            Command::JumpToBest => self.jump_to_best()?,
            Command::Remedy => self.diagnosis().remedy().map_or(Ok(()), |it| self.remedy(it))?,
            Command::Pin => self.pin()?,
            Command::Unpin(slot) => self.unpin(slot),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Grab => self.history.grab(),
            Command::Release => self.history.release(),
            Command::Show(show) => self.show(show),
            Command::Look(look) => self.camera = self.camera.moved(look, &self.run.problem),
            Command::Point(pointing) => self.pointing = pointing,
        }
        Ok(())
    }

    /// Plays the animation frame at `now` milliseconds. Returns whether anything moved.
    pub fn tick(&mut self, now: f64) -> bool {
        let due =
            if self.is_training() { self.playback.steps_due(self.display.speed, now) } else { 0 };
        if due > 0 {
            let affordable = (WORK_PER_FRAME / self.run.work_per_step()).max(1) as u32;
            let outcome = self.run.advance(due.min(affordable));
            self.revision = self.revision.wrapping_add(1);
            let arrived = self.display.stop_at_best && self.has_converged();
            if let Some(reason) = outcome.err().or(arrived.then(|| Notice::new("stopped-at-best")))
            {
                self.playback.pause();
                self.playback.stop_gliding();
                self.notice = Some(reason);
            }
        }
        self.playback.glide_to(now) || due > 0
    }

    /// Whether there is reason to ask for another frame.
    pub fn is_busy(&self) -> bool {
        let computing = self.best_fit().is_none() || self.is_surveying();
        self.is_training() || self.playback.glided().is_some() || computing
    }

    /// Play stays on while the plane is empty, and goes on with the first point.
    pub fn is_training(&self) -> bool {
        self.playback.playing && self.run.problem.objective.count() > 0
    }

    /// Whether steps follow one another too fast to be read.
    pub fn is_racing(&self) -> bool {
        self.is_training() && !self.display.speed.is_slow()
    }

    pub fn is_pointing(&self) -> bool {
        self.pointed_point().is_some() || matches!(self.pointing, Pointing::Symbol(_))
    }

    /// The points that are redrawn every frame.
    pub fn drawn_points(&self) -> impl ExactSizeIterator<Item = usize> + use<> {
        spread(self.run.problem.points.len(), MOST_DRAWN)
    }

    /// The points that are marked if they are misclassified.
    pub fn checked_points(&self) -> impl ExactSizeIterator<Item = usize> + use<> {
        let count = self.run.problem.points.len();
        spread(count, if count <= MOST_CHECKED { count } else { MOST_DRAWN })
    }

    /// The weights to draw: those of the run, or on the way to them during a glide.
    pub fn shown_weights(&self) -> Cow<'_, [f64]> {
        let theta = &self.run.state.theta;
        match (self.playback.glided(), &self.run.last_step) {
            (Some(share), Some(last)) => {
                last.before.iter().zip(theta).map(|(old, new)| old + share * (new - old)).collect()
            }
            _ => theta.into(),
        }
    }

    /// The point that is being pointed at.
    pub fn pointed_point(&self) -> Option<usize> {
        let index = match self.pointing {
            Pointing::Plane { index, .. } => index,
            Pointing::Sample(index) => Some(index),
            _ => None,
        };
        index.filter(|&index| index < self.run.problem.points.len())
    }

    /// The point that the last step learned from, if it took just one.
    pub fn current_point(&self) -> Option<usize> {
        match self.run.last_step.as_ref()?.batch[..] {
            [sample] => Some(self.run.problem.point_of_sample[sample]),
            _ => None,
        }
    }

    /// The point that single-sample views are about: pointed at, just learned from, or next.
    pub fn featured_point(&self) -> Option<usize> {
        let next = self.run.next_batch.first().copied().unwrap_or(0);
        let next = self.run.problem.point_of_sample.get(next).copied();
        self.pointed_point().or(self.current_point()).or(next)
    }

    fn has_converged(&self) -> bool {
        self.fit().is_some_and(|fit| has_converged(self.run.value(), fit.value))
    }

    fn touch(&mut self) {
        self.revision = self.revision.wrapping_add(1);
        self.playback.stop_gliding();
    }

    fn take_steps(&mut self, count: u32) -> Result<(), Notice> {
        self.playback.pause();
        self.run.advance(count)
    }

    fn seek(&mut self, step: u32) {
        self.playback.pause();
        self.run.seek(step);
    }

    fn restart(&mut self) {
        let Run { setup, problem, state, timeline, .. } = &self.run;
        let start = State::start(state.theta.len());
        if timeline.end > 0 || *state != start {
            self.replace_run(Run::starting_at(setup.clone(), problem.clone(), start));
        }
    }

    fn show(&mut self, show: Show) {
        let display = &mut self.display;
        match show {
            Show::Tab(tab) => display.tab = tab,
            Show::Sigmoid(view) => display.sigmoid = view,
            Show::Speed(speed) => display.speed = speed,
            Show::LogLoss(on) => display.log_loss = on,
            Show::CountSamples(on) => display.count_samples = on,
            Show::BestBoundary(on) => display.best_boundary = on,
            Show::SignedLabels(on) => display.signed_labels = on,
            Show::StopAtBest(on) => display.stop_at_best = on,
            Show::LandscapeAxes(axes) => display.landscape_axes = axes,
            Show::Language(language) => self.language = language,
            Show::ReducedMotion(on) => self.playback.reduced_motion = on,
        }
    }
}

/// All of `count` places, or one from each of `most` stretches of them.
fn spread(count: usize, most: usize) -> impl ExactSizeIterator<Item = usize> {
    let (chosen, mut random) = (count.min(most), Random::new(0, 0));
    (0..chosen).map(move |i| i * count / chosen + random.below(count / chosen))
}

#[cfg(test)]
mod tests;
