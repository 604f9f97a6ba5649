//! Arguments in, printing out. Each command is one file, whose `Arguments` has a `run`.
//!
//! - `console`: standard output and error. `report`: a solution in a terminal.
//! - `settings`, `tree_file` and `exercise_file`: the flags and the files that several commands share.
//! - `seed`, `init`, `build`, `serve`, `solve`, `draw`, `exam`, `seal`, `mark`, `translate` and `completions`:
//!   the commands.

mod build;
mod completions;
mod console;
mod draw;
mod exam;
mod exercise_file;
mod init;
mod mark;
mod report;
mod seal;
mod seed;
mod serve;
mod settings;
mod solve;
mod translate;
mod tree_file;

use crate::base::diagnostic::{Diagnostics, Outcome};
use clap::{CommandFactory, Parser, Subcommand};
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  plybook init my-course
  plybook serve my-course
  plybook solve content/trees/three-branches.yaml
  plybook help solve

The exit status is 0 for success, 1 for bad input and 2 for a wrong call.";

#[derive(Parser)]
#[command(name = "plybook", version, about, after_help = EXAMPLES)]
struct Call {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Init(init::Arguments),
    Build(build::Arguments),
    Check(build::CheckArguments),
    Serve(serve::Arguments),
    Solve(solve::Arguments),
    Draw(draw::Arguments),
    Exam(exam::Arguments),
    Mark(mark::Arguments),
    Seed(seed::Arguments),
    Seal(seal::Arguments),
    Translate(translate::Arguments),
    Completions(completions::Arguments),
}

impl Command {
    /// A command that can warn adds to `warnings`, which are shown whether or not it fails.
    fn run(self, warnings: &mut Diagnostics) -> Outcome<()> {
        match self {
            Self::Build(arguments) => arguments.run(warnings),
            Self::Check(arguments) => arguments.run(warnings),
            Self::Draw(arguments) => arguments.run(warnings),
            Self::Init(arguments) => arguments.run(warnings),
            Self::Serve(arguments) => arguments.run(),
            Self::Solve(arguments) => arguments.run(),
            Self::Exam(arguments) => arguments.run(warnings),
            Self::Mark(arguments) => arguments.run(warnings),
            Self::Seed(arguments) => arguments.run(),
            Self::Seal(arguments) => arguments.run(warnings),
            Self::Translate(arguments) => arguments.run(warnings),
            Self::Completions(arguments) => arguments.run(Call::command()),
        }
    }
}

/// Runs the command that this process was called with.
pub fn run() -> ExitCode {
    let mut diagnostics = Diagnostics::default();
    let outcome = Call::parse().command.run(&mut diagnostics);
    let failed = diagnostics.keep(outcome).is_none() || diagnostics.has_errors();
    console::report(diagnostics);
    ExitCode::from(u8::from(failed))
}
