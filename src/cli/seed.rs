//! `plybook seed`

use super::console;
use crate::base::diagnostic::{Outcome, Place};

/// These are 32, so that each is as likely as the next, and none looks like another.
const ALPHABET: &[u8; 32] = b"23456789abcdefghijkmnpqrstuvwxyz";

/// Print a new secret seed for an exam with random trees
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  plybook seed\n\nPut the line in the exam's file, in place of its `seed`."
)]
pub struct Arguments {}

impl Arguments {
    pub fn run(self) -> Outcome<()> {
        console::print(&format!("seed: {}\n", new_seed()?))
    }
}

/// Makes a seed of 120 bits from the system's randomness.
pub fn new_seed() -> Outcome<String> {
    let mut bytes = [0; 24];
    getrandom::fill(&mut bytes).or_else(|error| {
        Place::named("seed")
            .fail(format!("the system gave no random numbers: {error}"), "type 24 random letters instead")
    })?;
    let group =
        |bytes: &[u8]| bytes.iter().map(|&byte| char::from(ALPHABET[usize::from(byte) % 32])).collect();
    Ok(bytes.chunks(6).map(group).collect::<Vec<String>>().join("-"))
}
