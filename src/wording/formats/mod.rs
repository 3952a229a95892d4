//! What reading and writing files has to say.

mod gcg;
mod list;
mod save;
