//! Hex boards for Linstock: terrain, sight, paths and flights.
