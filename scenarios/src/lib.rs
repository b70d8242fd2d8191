//! Linstock's files: scenarios, saved games, imports and the built-in library.
