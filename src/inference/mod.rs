//! How sure the best fit is: errors, intervals and tests.
