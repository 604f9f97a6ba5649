//! The `key.json` that an earlier run left in the output, as evidence of what was printed.

use super::changes::{check_ids, listed};
use crate::base::diagnostic::{Outcome, Place};
use crate::publish::course::Course;
use crate::publish::exercise::file::Exercise;
use crate::publish::exercise::roster::is_total;
use crate::publish::exercise::sheet::{Sheet, Variant};
use serde::Deserialize;
use serde_json::Value;
use std::collections::HashMap;
use std::fs::File;
use std::io::BufReader;
use std::path::PathBuf;

#[derive(Deserialize)]
pub struct EarlierKey {
    #[serde(skip)]
    pub path: PathBuf,
    pub fingerprint: String,
    variants: Vec<EarlierVariant>,
}

#[derive(Deserialize)]
struct EarlierVariant {
    id: String,
    questions: Vec<Entry>,
}

#[derive(Deserialize)]
struct Entry {
    problem: Option<Problem>,
}

#[derive(Deserialize)]
struct Problem {
    tree: Option<Value>,
}

impl EarlierKey {
    /// Looks in this run's output, and then in the course's usual one. A file that can't be read is no evidence.
    pub fn find(exercise: &Exercise, course: &Course) -> Option<Self> {
        let within = Exercise::output_folder(&exercise.name) + "keys/key.json";
        course.output.iter().cloned().chain([course.folder.root.join("output")]).find_map(|output| {
            let path = output.join(&within);
            let key = serde_json::from_reader(BufReader::new(File::open(&path).ok()?)).ok()?;
            Some(Self { path, ..key })
        })
    }

    /// Refuses a sheet that lacks one of its students, or gives one another tree.
    pub fn check(&self, sheet: &Sheet, seal: &Place) -> Outcome<()> {
        let way_out = format!("to print new papers, first delete {}", self.path.display());
        // The first release gave a paper to a roster's row of sums.
        let ids = self.variants.iter().map(|variant| variant.id.as_str()).filter(|id| !is_total(id));
        check_ids(ids, &sheet.exercise.students, seal, &way_out)?;
        let now: HashMap<&str, &Variant> =
            sheet.variants.iter().map(|it| (it.student.id.as_str(), it)).collect();
        let is_changed =
            |old: &&EarlierVariant| now.get(old.id.as_str()).is_some_and(|new| !old.has_trees_of(new));
        let changed: Vec<&str> = self.variants.iter().filter(is_changed).map(|old| old.id.as_str()).collect();
        if changed.is_empty() {
            return Ok(());
        }
        let message =
            format!("the trees of {} aren't those in this sealed exam's earlier key", listed(&changed));
        seal.fail(message, format!("use the plybook that made the papers; {way_out}"))
    }
}

impl EarlierVariant {
    fn has_trees_of(&self, variant: &Variant) -> bool {
        let old = self.questions.iter().map(|entry| entry.problem.as_ref()?.tree.clone());
        old.eq(variant.parts().map(|part| {
            let file = part.solved.as_ref()?.problem.to_tree_file();
            serde_json::from_str(&file.get("tree")?.to_string()).ok()
        }))
    }
}
