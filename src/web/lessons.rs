//! The engine's part in lessons. A scene has a lab of its own, so the user's work is never touched.

use wasm_bindgen::prelude::*;

use super::Engine;
use super::convert::{from_js, to_js};
use crate::lab::Lab;
use crate::lab::teaching::{Attempt, Exercise, matching};
use crate::notice::Notice;

#[derive(Default)]
pub struct Lesson {
    stashed: Option<Lab>,
    attempt: Option<Attempt>,
}

impl Lesson {
    /// The user's own work, while a lesson is open.
    pub fn stashed(&self) -> Option<&Lab> {
        self.stashed.as_ref()
    }
}

#[wasm_bindgen]
impl Engine {
    /// Puts the user's work aside, if it is not already, and shows a new lab arranged by `setup`.
    /// With a `problem` number, the next step is that practice problem.
    #[wasm_bindgen(js_name = openScene)]
    pub fn open_scene(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Command[]")] setup: JsValue,
        problem: Option<u32>,
    ) -> Result<(), JsError> {
        let stage =
            self.lab.staged(from_js(setup)?, problem.map(Exercise::new)).map_err(refusal)?;
        self.show_scene(stage, None);
        Ok(())
    }

    /// Opens a scene with its goal. `problem` numbers a practice problem.
    #[wasm_bindgen(js_name = beginAttempt, unchecked_return_type = "Standing")]
    pub fn begin_attempt(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Task")] task: JsValue,
        problem: u32,
    ) -> Result<JsValue, JsError> {
        let (attempt, stage) =
            Attempt::begin(from_js(task)?, problem, &self.lab).map_err(refusal)?;
        self.show_scene(stage, Some(attempt));
        self.standing()
    }

    /// Judges the open attempt, if there is one.
    #[wasm_bindgen(unchecked_return_type = "Standing | null")]
    pub fn standing(&mut self) -> Result<JsValue, JsError> {
        let was_training = self.lab.is_training();
        let standing = self.lesson.attempt.as_ref().map(|attempt| attempt.standing(&mut self.lab));
        self.disturbed |= was_training != self.lab.is_training();
        to_js(&standing)
    }

    pub fn answer(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Answer")] answer: JsValue,
    ) -> Result<(), JsError> {
        self.redraw_all();
        let attempt = self.lesson.attempt.as_mut().ok_or_else(no_attempt)?;
        attempt.answer(&from_js(answer)?, &mut self.lab).map_err(refusal)
    }

    /// Plays the open attempt's solution. Returns what belongs in the answer's fields.
    #[wasm_bindgen(js_name = showSolution)]
    pub fn show_solution(&mut self) -> Result<Vec<f64>, JsError> {
        self.redraw_all();
        let attempt = self.lesson.attempt.as_mut().ok_or_else(no_attempt)?;
        attempt.show_solution(&mut self.lab).map_err(refusal)?;
        Ok(attempt.right_answer())
    }

    #[wasm_bindgen(js_name = leaveLesson)]
    pub fn leave_lesson(&mut self) {
        self.lesson.attempt = None;
        if let Some(mut own) = self.lesson.stashed.take() {
            own.succeed(&self.lab);
            self.lab = own;
            self.redraw_all();
        }
    }

    /// Carries out a scene's solution. Returns whether all of it was accepted.
    pub fn perform(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Command[]")] commands: JsValue,
    ) -> Result<bool, JsError> {
        self.disturbed = true;
        Ok(self.lab.perform(from_js(commands)?).is_ok())
    }

    #[wasm_bindgen(unchecked_return_type = "Record<string, number | null>")]
    pub fn facts(&self) -> Result<JsValue, JsError> {
        to_js(&self.lab.facts())
    }
}

impl Engine {
    pub(super) fn show_scene(&mut self, stage: Lab, attempt: Option<Attempt>) {
        let shown = std::mem::replace(&mut self.lab, stage);
        self.lesson.stashed.get_or_insert(shown);
        self.lesson.attempt = attempt;
        self.redraw_all();
    }
}

/// Which of `candidates` was typed: their count if none was, and nothing if it is not a number.
#[wasm_bindgen(js_name = matchAnswer)]
pub fn match_answer(typed: &str, candidates: &[f64]) -> Option<usize> {
    matching(typed, candidates)
}

/// Judges z, p, y − p and the three new weights, as typed for a practice problem.
#[wasm_bindgen(js_name = markProblem, unchecked_return_type = "Verdict")]
pub fn mark_problem(problem: u32, typed: Vec<String>) -> Result<JsValue, JsError> {
    to_js(&Exercise::new(problem).mark(&typed))
}

/// The right answers to [`mark_problem`].
#[wasm_bindgen(js_name = solveProblem)]
pub fn solve_problem(problem: u32) -> Vec<f64> {
    Exercise::new(problem).worked(None).to_vec()
}

fn no_attempt() -> JsError {
    JsError::new("no attempt is open")
}

fn refusal(notice: Notice) -> JsError {
    JsError::new(notice.code)
}
