//! Design, play and share hex wargames of the horse-and-musket era.

mod editor;
