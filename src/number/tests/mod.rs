mod printed;
mod typed;
