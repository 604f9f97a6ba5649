mod answers;
mod files;
mod letters;
mod random;
mod rosters;
mod unknown;
