## How the run is going

diagnosis-no-points = The plane is empty. Add a few points of each class.
diagnosis-one-point = One point is too few to fit. Add some more.
diagnosis-identical-points = All points are at the same place, so nothing tells them apart.
diagnosis-one-class = All training points are of one class, so there is no boundary to learn.
diagnosis-computing = Working out the best fit…
diagnosis-complete-separation = The classes can be split perfectly: no best fit, the weights grow for ever.
diagnosis-quasi-separation = Split but for ties on the boundary: no best fit, the weights grow for ever.
diagnosis-zero-counts = The zero counts can be split off: no best fit, the weights grow for ever.
diagnosis-all-counts-zero = Every count is 0, so there is nothing to learn. Add a point with a higher count.
diagnosis-constant-first-input = x₁ never varies, so its weight cannot be told from the intercept.
diagnosis-constant-second-input = x₂ never varies, so its weight cannot be told from the intercept.
diagnosis-collinear = One feature follows from the others, so many weights fit equally well.
diagnosis-too-few-points = There are more weights than points, so many weights fit equally well.
diagnosis-badly-scaled = The features are far from the scale of 1, so no one rate suits all weights.
diagnosis-ready = Press Play to watch it learn, or Step to follow one update by hand.
diagnosis-no-trend = No clear trend yet: it takes more steps to tell whether the loss is falling.
diagnosis-learning = Learning: over many steps, the loss falls towards its best value, the dashed line on the plot.
diagnosis-shrinking = The penalty is shrinking the weights: the loss rises, but J, the loss plus the penalty, falls.
diagnosis-rate-too-large = The rate is too large: the steps overshoot instead of settling.
diagnosis-rate-too-small = The rate is too small: the best fit is still thousands of steps away.
diagnosis-rate-decayed = The decaying rate is too small: the best fit is thousands of steps away.
diagnosis-narrow-valley = This looks settled but is not: the run is creeping along a narrow valley.
diagnosis-far-off = These weights are far worse than θ = 0, and the way back is very slow.
diagnosis-newton-overshoots = Newton’s method started too far from the best fit, and overshoots.
diagnosis-raw-terms-stall = The terms differ so much in size that rounding stalls Newton’s method.
diagnosis-out-of-digits = The arithmetic has run out of digits here, so the run gets no nearer to the best fit.
diagnosis-bouncing = The loss bounces well above its best: each sample pulls too far its way.
diagnosis-noise-floor = The loss hovers just above its best, as each sample pulls its own way.
diagnosis-settling = Each sample still pulls its own way, but less and less as the rate decays.
diagnosis-converged = Converged: these weights are the best fit.
diagnosis-underfit = The best straight boundary is hardly better than guessing here.
remedy-load-example = Load an example
remedy-add-other-class = Add the other class
remedy-add-penalty = Restart with an L2 penalty
remedy-use-one-input = Use x₁ only
remedy-standardise = Standardise and restart
remedy-lower-rate = Lower the rate and restart
remedy-raise-rate = Raise the rate
remedy-hold-rate = Use a higher, fixed rate
remedy-decay-rate = Let the rate decay
remedy-use-newton = Restart with Newton
remedy-jump-to-best = Jump to the best fit
remedy-restart = Restart from θ = 0
remedy-raise-degree = Raise the degree
remedy-pin = Pin it to compare

## Answers to a command

rate-missing = The learning rate needs a number, such as 0.1. It stays as it was.
rate-not-positive = The learning rate must be above 0: at 0 nothing moves, and below it the loss climbs. It stays as it was.
rate-enormous = The learning rate can be at most { $limit }; try 0.1. It stays as it was.
lambda-out-of-range = λ must be a number from 0 to { $limit }. It stays as it was.
degree-out-of-range = The degree must be a whole number from 1 to { $limit }.
batch-size-out-of-range = The batch size must be a whole number from 1 to { $limit }. It stays as it was.
test-share-out-of-range = At most { $limit }% of the points can be held out.
threshold-out-of-range = The threshold must lie between 0 and 1.
inputs-out-of-range = A model has one input or two.
value-out-of-range = A point’s values must be numbers between −{ $limit } and { $limit }.
y-not-a-label = In logistic regression, y must be 0 or 1.
y-not-a-count = In Poisson regression, y must be a count: 0, 1, 2 and so on.
too-many-points = The limit is { $limit } points.
no-such-point = That point is no longer there.
no-point-here = There is no point here. To add one, choose a class first.
no-classes-to-flip = These points have values of y, not classes, so there is nothing to flip.
no-points-to-train = There is nothing to learn from yet. Add a few points first.
no-such-weight = This model has no such weight.
weight-missing = A weight needs a number. It stays as it was.
weight-enormous = That weight is so large that the loss would overflow. It stays as it was.
intercept-is-off = The intercept is switched off, so θ₀ stays 0.
weights-reset = The old weights would overflow after this change, so they are back at 0. Undo restores them.
precision-lost = The terms are too large to add up exactly, so the predictions changed. Undo, or lower the degree.
later-points-kept = The run goes on from this step, and keeps the changes to the points that came later.
later-points-dropped = This point changed later in the run, so the later edits are dropped. Undo brings them back.
restarted-for-test = Back at θ = 0: the weights had learned from points that are now held out. Undo restores the run.
test-points-shifted = Erasing moved points that the weights have learned from into the test set. Restart for a fair test.
no-such-step = A step is a whole number from { $first } to { $last }.
inputs-missing = Give one value for each input, at most { $count }.
not-made-up = This is real data, so it cannot be drawn again.
draw-count-out-of-range = Draw from 2 to { $limit } points.
noise-out-of-range = The noise must be from 0 to { $limit }.
targets-rounded = This family reads some y as the nearest value that it can take. The originals are kept.
rate-lowered = The rate is now { $rate }: with this family, the old one would overflow on these points.
rounded-at-lower-rate = Some y are read as the nearest count. The rate is now { $rate }, as the old one would overflow.
overflow = Paused: the steps overshoot more and more, and the next would overflow.
overflow-newton = Paused: Newton’s method has overshot, and its next step would overflow.
step-limit = This run has taken as many steps as can be counted. Restart it to go on.
stopped-at-best = Stopped: the run has reached the best fit.
stopped-near-best = Stopped close to the best fit: steps on a few samples at a time hover near it, and never land on it.
still-computing = That is still being worked out. Try again in a moment.
no-best-fit = There is no finite best fit for these points.
nothing-to-pin = Train first, then pin the run to compare it with the next.
too-many-pins = Up to { $limit } runs can be pinned. Remove one first.
pinned = Pinned, and back at θ = 0. Change something, then press Play to compare.
imported = Points imported: { $count }. They are standardised for training; the Fit tab gives θ in both units.
imported-at-lower-rate = Points imported and standardised: { $count }. The rate is now { $rate }, as the old one would overflow.
restarted-empty = The trainer kept failing on this work, so it has started afresh.
