mod answers;
mod files;
mod guess;
mod letters;
mod random;
mod rosters;
mod spread;
mod unknown;
