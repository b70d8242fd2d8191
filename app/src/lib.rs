//! Design, play and share hex wargames of the horse-and-musket era.

mod editor;

mod map;
mod picture;
mod theme;
