//! `plybook init`

use super::console;
use super::seed::new_seed;
use crate::base::diagnostic::{Diagnostics, Outcome, Place, collect_all};
use crate::publish::course::CONFIG_FILE;
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

const STARTER: [(&str, &str); 10] = [
    ("content/course.yaml", include_str!("starter/content/course.yaml")),
    ("content/lessons/index.md", include_str!("starter/content/lessons/index.md")),
    ("content/lessons/playground.md", include_str!("starter/content/lessons/playground.md")),
    ("content/trees/first.yaml", include_str!("starter/content/trees/first.yaml")),
    ("exercises/practice.yaml", include_str!("starter/exercises/practice.yaml")),
    ("exercises/quiz.yaml", include_str!("starter/exercises/quiz.yaml")),
    // Under its own name, Git and `cargo package` would obey it or leave it out.
    (".gitignore", include_str!("starter/gitignore")),
    (".schemas/course.json", include_str!("../../../docs/schemas/course.json")),
    (".schemas/exercise.json", include_str!("../../../docs/schemas/exercise.json")),
    (".schemas/tree.json", include_str!("../../../docs/schemas/tree.json")),
];

const PAGES: (&str, &str) = (".github/workflows/pages.yml", include_str!("starter/pages.yml"));

/// Start a small course that builds at once
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  plybook init my-course\n  plybook init . --pages")]
pub struct Arguments {
    /// The course's folder, which is made if need be. Nothing in it is overwritten
    dir: PathBuf,
    /// Add a workflow that publishes the site on GitHub Pages. A course that is already there gets only this
    #[arg(long)]
    pages: bool,
}

impl Arguments {
    pub fn run(self, warnings: &mut Diagnostics) -> Outcome<()> {
        let is_new = !self.pages || !self.dir.join(CONFIG_FILE).is_file();
        let starter = STARTER.into_iter().filter(|_| is_new);
        write_all(&self.dir, &Vec::from_iter(starter.chain(self.pages.then_some(PAGES))))?;
        let mut report = if is_new { next_steps(&self.dir) } else { String::new() };
        if self.pages {
            let workflow = self.dir.join(PAGES.0);
            report += &format!("Added {}. Its first lines say what to set on GitHub.\n", workflow.display());
            warnings.add(Place::named(workflow.display()).warning(
                "this publishes the site alone, but a public repository gives away its exams",
                "keep the repository private: anyone who can read exercises/ can make every key",
            ));
        }
        console::print(&report)
    }
}

/// Writes all of these files, or none.
fn write_all(dir: &Path, files: &[(&str, &str)]) -> Outcome<()> {
    let obstacles: BTreeSet<PathBuf> =
        files.iter().filter_map(|(name, _)| obstacle(&dir.join(name))).collect();
    collect_all(obstacles.iter().map(|path| {
        Place::named(path.display()).fail::<()>(
            "this is in the way, so nothing was written",
            "choose a new folder, or move this away first",
        )
    }))?;

    let seed = format!("seed: {}", new_seed()?);
    let mut made = Vec::new();
    for (name, content) in files {
        let path = dir.join(name);
        if let Err(error) = create(&path, &content.replace("seed: SECRET", &seed), &mut made) {
            for path in made.iter().rev() {
                // The first failure is the one to report.
                let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
            }
            return Place::named(path.display())
                .fail(format!("can't write here: {error}"), "choose a folder that you may write in");
        }
    }
    Ok(())
}

/// What stands where the file, or a folder above it, would go. A dangling link counts.
fn obstacle(file: &Path) -> Option<PathBuf> {
    let nearest = file.ancestors().find(|path| path.symlink_metadata().is_ok())?;
    (nearest == file || !nearest.is_dir()).then(|| nearest.to_owned())
}

/// Notes each new folder and file in `made`, outermost first.
fn create(file: &Path, content: &str, made: &mut Vec<PathBuf>) -> io::Result<()> {
    let folders: Vec<&Path> = file.ancestors().skip(1).collect();
    for folder in folders.into_iter().rev().filter(|folder| folder.file_name().is_some() && !folder.is_dir())
    {
        fs::create_dir(folder)?;
        made.push(folder.to_owned());
    }
    let mut opened = File::create_new(file)?;
    made.push(file.to_owned());
    opened.write_all(content.as_bytes())
}

fn next_steps(dir: &Path) -> String {
    let name = dir.display().to_string();
    let change_folder = match name.as_str() {
        "." => String::new(),
        name if name.chars().all(|c| c.is_alphanumeric() || "-_./".contains(c)) => format!("  cd {name}\n"),
        // Windows' own shell knows only double quotes, which no name there can hold.
        name if cfg!(windows) => format!("  cd \"{name}\"\n"),
        name => format!("  cd '{}'\n", name.replace('\'', r"'\''")),
    };
    format!(
        "Started a course. Its lesson is {}. Next:\n\n{change_folder}  \
         plybook serve    # preview it while you write\n  \
         plybook build    # write the site, papers and keys to output/\n",
        dir.join("content").join("lessons").join("index.md").display()
    )
}
