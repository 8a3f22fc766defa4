//! What lessons ask of the lab.
