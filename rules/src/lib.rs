//! The rules of Linstock: scenarios, dice, games, odds and computer players.
