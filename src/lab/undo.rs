//! Undo and redo. Restoring a snapshot gives the snapshot that reverses it.

use std::collections::VecDeque;
use std::rc::Rc;

use super::camera::Camera;
use super::pins::Pin;
use super::timeline::{Setup, Timeline};
use super::{Lab, Run};
use crate::model::Weights;
use crate::notice::Notice;
use crate::train::State;

const MOST_ENTRIES: usize = 200;
const MOST_BYTES: usize = 16_000_000;
/// Kept whatever their size.
const LEAST_ENTRIES: usize = 5;

enum Snapshot {
    /// Put back at the present step, so that training goes on. Its `state` comes back too if no
    /// step has been taken since, and its weights in any case if the change threw them away.
    Setup { setup: Rc<Setup>, state: State, weights_lost: bool },
    /// A run that was replaced, or whose future was dropped.
    Run { timeline: Timeline, step: u32, camera: Camera, pins: Vec<Rc<Pin>>, piece: u32 },
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Drag {
    #[default]
    None,
    Begun,
    Remembered,
}

#[derive(Default)]
pub struct History {
    undo: VecDeque<Snapshot>,
    redo: Vec<Snapshot>,
    drag: Drag,
}

impl History {
    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn grab(&mut self) {
        if self.drag == Drag::None {
            self.drag = Drag::Begun;
        }
    }

    pub fn release(&mut self) {
        self.drag = Drag::None;
    }

    fn push(&mut self, snapshot: Snapshot) {
        self.redo.clear();
        self.undo.push_back(snapshot);
        while self.undo.len() > MOST_ENTRIES
            || (self.undo.len() > LEAST_ENTRIES && self.bytes() > MOST_BYTES)
        {
            self.undo.pop_front();
        }
    }

    /// Neighbouring snapshots mostly share one list of points, which counts once.
    fn bytes(&self) -> usize {
        let (mut bytes, mut counted): (usize, &[_]) = (0, &[]);
        for snapshot in &self.undo {
            let (setup, own) = match snapshot {
                Snapshot::Setup { setup, .. } => (setup, 0),
                Snapshot::Run { timeline, step, .. } => {
                    (&timeline.checkpoint_for(*step).setup, timeline.bytes())
                }
            };
            let list = setup.data.points.shared_list();
            bytes += own + if std::ptr::eq(list, counted) { 0 } else { size_of_val(list) };
            counted = list;
        }
        bytes
    }
}

impl Lab {
    /// Changes the setup, the weights or both from the present step on, undoably.
    pub(super) fn change(&mut self, setup: Setup, theta: Option<Weights>) {
        let same_weights = theta.as_ref().is_none_or(|theta| *theta == self.run.state.theta);
        if setup == *self.run.setup && same_weights {
            return;
        }
        if self.history.drag != Drag::Remembered {
            self.history.push(match self.run.state.step < self.run.timeline.end {
                true => self.snapshot_of_run(),
                false => self.snapshot_of_setup(false),
            });
        }
        let (old, new) = (self.run.setup.model, setup.model);
        let drops_terms = new.degree < old.degree || (old.intercept && !new.intercept);
        let finite = self.run.edit(Rc::new(setup), theta);
        if let Some(Snapshot::Setup { weights_lost, .. }) = self.history.undo.back_mut() {
            *weights_lost |= !same_weights || drops_terms || !finite;
        }
        if self.history.drag == Drag::Begun {
            self.history.drag = Drag::Remembered;
        }
        if !finite {
            self.notice = Some(Notice::new("weights-reset"));
        }
    }

    /// Leaves the present run for another, undoably.
    pub(super) fn replace_run(&mut self, run: Run) {
        self.remember_run();
        self.run = run;
    }

    pub(super) fn remember_run(&mut self) {
        self.history.release();
        self.history.push(self.snapshot_of_run());
        self.generation += 1;
    }

    pub(super) fn undo(&mut self) {
        if let Some(snapshot) = self.history.undo.pop_back() {
            let reverse = self.restore(snapshot);
            self.history.redo.push(reverse);
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(snapshot) = self.history.redo.pop() {
            let reverse = self.restore(snapshot);
            self.history.undo.push_back(reverse);
        }
    }

    fn snapshot_of_setup(&self, weights_lost: bool) -> Snapshot {
        let (setup, state) = (self.run.setup.clone(), self.run.state.clone());
        Snapshot::Setup { setup, state, weights_lost }
    }

    fn snapshot_of_run(&self) -> Snapshot {
        let (timeline, step) = (self.run.timeline.clone(), self.run.state.step);
        Snapshot::Run {
            timeline,
            step,
            camera: self.camera,
            pins: self.pins.clone(),
            piece: self.piece,
        }
    }

    fn restore(&mut self, snapshot: Snapshot) -> Snapshot {
        self.history.release();
        self.generation += 1;
        match snapshot {
            Snapshot::Setup { setup, state, weights_lost } => {
                // The edit being reversed may lie ahead, if the user has scrubbed back since.
                let latest = self.run.timeline.edits().next_back().map(|edit| edit.state.step);
                if let Some(latest) = latest.filter(|&latest| latest > self.run.state.step) {
                    self.run.seek(latest);
                }
                let reverse = self.snapshot_of_setup(weights_lost);
                let untrained = state.step == self.run.state.step;
                if untrained {
                    (self.run.state.epoch, self.run.state.position) = (state.epoch, state.position);
                }
                self.run.edit(setup, (untrained || weights_lost).then_some(state.theta));
                reverse
            }
            Snapshot::Run { timeline, step, camera, pins, piece } => Snapshot::Run {
                piece: std::mem::replace(&mut self.piece, piece),
                step: self.run.state.step,
                timeline: self.run.switch_to(timeline, step),
                camera: std::mem::replace(&mut self.camera, camera),
                pins: std::mem::replace(&mut self.pins, pins),
            },
        }
    }
}
