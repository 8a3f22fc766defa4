//! Changing the points.

use super::camera::Camera;
use super::command::Edit;
use super::timeline::Setup;
use super::{Lab, Run};
use crate::data::{Dataset, Example, MAX_POINTS, Point, PointEdit};
use crate::model::Family;
use crate::notice::Notice;
use crate::range::Range;
use crate::train::{Model, Training};

impl Lab {
    pub(super) fn edit(&mut self, edit: Edit) -> Result<(), Notice> {
        let problem = &self.run.problem;
        let existing = |index: usize| problem.points.get(index).ok_or(Notice::new("no-such-point"));
        let edit = match edit {
            Edit::Add { at, class } => PointEdit::Add(self.new_point(at, class).checked()?),
            Edit::Append(point) => PointEdit::Add(self.typed(point)?),
            Edit::Replace { index, point } => {
                existing(index)?;
                PointEdit::Replace(index, self.typed(point)?)
            }
            Edit::Move { index, at } => {
                PointEdit::Replace(index, self.placed(*existing(index)?, at).checked()?)
            }
            Edit::Flip(index) => {
                Notice::new("no-classes-to-flip").unless(problem.has_classes())?;
                let point = *existing(index)?;
                PointEdit::Replace(index, Point { y: 1.0 - point.y, ..point })
            }
            Edit::Erase(index) => existing(index).map(|_| PointEdit::Remove(index))?,
        };
        if matches!(edit, PointEdit::Add(_)) {
            check_count(problem.points.len() + 1)?;
        }
        let mut setup = (*self.run.setup).clone();
        setup.data.points = setup.data.points.edited(edit);
        self.change(setup, None);
        Ok(())
    }

    fn new_point(&self, at: [f64; 2], class: u8) -> Point {
        let problem = &self.run.problem;
        // Among real-valued targets, the two classes stand for the lowest and the highest.
        let [low, high] = match problem.has_classes() {
            true => [0.0, 1.0],
            false => Range::around(problem.points.iter().map(|point| point.y)).ends(),
        };
        self.placed(Point { x: [0.0; 2], y: if class == 0 { low } else { high } }, at)
    }

    /// `point`, put at a spot on the plane. With one input, the height of the spot is y.
    fn placed(&self, point: Point, at: [f64; 2]) -> Point {
        let problem = &self.run.problem;
        let [across, up] = [0, 1].map(|axis| self.camera.axes[axis].round(at[axis]));
        if problem.features.inputs == 2 {
            return Point { x: [across, up], y: point.y };
        }
        let label_within = |reach: f64| [0.0, 1.0].into_iter().find(|y| (up - y).abs() <= reach);
        let y = match problem.model.family {
            Family::Logistic => label_within(0.25).unwrap_or(point.y),
            Family::Linear if problem.has_classes() && !problem.points.is_empty() => {
                label_within(0.12).unwrap_or(up)
            }
            family => family.nearest_target(up),
        };
        Point { x: [across, point.x[1]], y }
    }

    fn typed(&self, point: Point) -> Result<Point, Notice> {
        let (point, family) = (point.checked()?, self.run.setup.model.family);
        let code = if family == Family::Logistic { "y-not-a-label" } else { "y-not-a-count" };
        Notice::new(code).unless(family.nearest_target(point.y) == point.y)?;
        Ok(point)
    }

    pub(super) fn clear(&mut self) {
        let Setup { data, model, .. } = &*self.run.setup;
        let is_clear = self.run.problem.points.is_empty() && self.run.timeline.end == 0;
        if !(is_clear && self.camera.sketch) {
            self.load(Dataset::unnamed(vec![], data.inputs), *model, true);
        }
    }

    pub(super) fn load_example(&mut self, example: Example) {
        let (data, sketch) = (example.dataset(self.language), example.is_sketch());
        let mut setup = self.plain_setup(data, example.family());
        (setup.model.standardise, setup.training.rate) = (!sketch, example.rate());
        self.begin(setup, sketch);
    }

    pub(super) fn load_sketch(&mut self, inputs: usize, rows: &[[f64; 3]]) -> Result<(), Notice> {
        check_inputs(inputs)?;
        check_count(rows.len())?;
        let points = rows.iter().map(|&[x1, x2, y]| Point { x: [x1, x2], y }.checked());
        let data = Dataset::unnamed(points.collect::<Result<_, _>>()?, inputs);
        self.load(data, self.run.setup.model, true);
        Ok(())
    }

    /// Starts on a table of the user's.
    pub fn import(&mut self, data: Dataset, family: Family) {
        self.begin(self.plain_setup(data, family), false);
        self.playback.pause();
        self.notice = Some(Notice::new("imported").count("count", self.run.problem.points.len()));
        self.touch();
    }

    /// The model that a textbook would fit, standardised so that play makes progress at once.
    /// A penalty left over from other data would quietly change the best fit.
    fn plain_setup(&self, data: Dataset, family: Family) -> Setup {
        Setup {
            data,
            model: Model { family, standardise: true, ..Model::default() },
            training: Training { decay: false, ..self.run.setup.training },
            threshold: 0.5,
        }
    }

    /// Starts a new run on other data.
    pub(super) fn load(&mut self, data: Dataset, model: Model, sketch: bool) {
        self.begin(Setup { data, model, ..*self.run.setup }, sketch);
    }

    fn begin(&mut self, setup: Setup, sketch: bool) {
        let is_other_data = setup.data.points != self.run.setup.data.points;
        self.replace_run(Run::new(setup));
        if is_other_data {
            self.piece = self.generation;
        }
        self.camera = Camera::fitting(&self.run.problem, sketch);
        self.pins.clear();
    }
}

pub(super) fn check_inputs(inputs: usize) -> Result<(), Notice> {
    Notice::new("inputs-out-of-range").unless(matches!(inputs, 1 | 2))
}

pub(super) fn check_count(points: usize) -> Result<(), Notice> {
    Notice::new("too-many-points").count("limit", MAX_POINTS).unless(points <= MAX_POINTS)
}
