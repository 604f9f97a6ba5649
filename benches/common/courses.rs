//! The courses that several benchmarks run on.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use std::fs;
use std::path::{Path, PathBuf};

pub const MIDTERM: &str = "exercises/midterm.yaml";
const CHAPTER: usize = 20;
const WORDS: &str = "the search reads a leaf and backs its value up to the player who moves there while \
                     every cut skips branches that cannot change the result of this game tree at any depth";

pub fn write(path: PathBuf, content: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, content).unwrap();
}

fn tree(levels: u32, random: &mut ChaCha8Rng) -> String {
    match levels {
        0 => (i64::from(random.next_u32() % 41) - 20).to_string(),
        _ => format!("[{}]", [(); 3].map(|()| tree(levels - 1, random)).join(", ")),
    }
}

/// Three sections of two paragraphs, each of 100 words.
fn prose(random: &mut ChaCha8Rng) -> String {
    let words: Vec<&str> = WORDS.split_whitespace().collect();
    let mut paragraph = || {
        let word = |index: usize| {
            let word = words[random.next_u32() as usize % words.len()];
            match index {
                30 => format!("*{word}* "),
                60 => format!("`{word}` "),
                _ if index % 14 == 13 => format!("{word}.\n"),
                _ => format!("{word} "),
            }
        };
        (0..100).map(word).collect::<String>().trim_end().to_owned()
    };
    (1..=3).map(|section| format!("## Part {section}\n\n{}\n\n{}\n\n", paragraph(), paragraph())).collect()
}

/// Each lesson's path without its extension, its prose and its tree.
pub fn lessons(count: usize) -> impl Iterator<Item = (String, String, String)> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    (0..count).map(move |number| {
        (format!("chapter-{}/lesson-{number}", number / CHAPTER), prose(&mut random), tree(3, &mut random))
    })
}

pub fn write_course(root: &Path, count: usize) {
    write(root.join("content/course.yaml"), "title: Benchmark\nlanguages: [en]\n");
    for (number, (path, prose, tree)) in lessons(count).enumerate() {
        write(root.join(format!("content/trees/t{number}.yaml")), format!("tree: {tree}\n"));
        let text = format!(
            "---\ntitle: Lesson {number}\ntrees: {{t: t{number}}}\n---\n{prose}It reads {{{{ t.count.evaluated }}}} leaves.\n\n\
             ```figure\ntree: t\nview: pruning\n```\n"
        );
        write(root.join(format!("content/lessons/{path}.md")), text);
    }
}

/// Writes a course with the bundled midterm, in English alone.
pub fn write_midterm(root: &Path, variants: usize) {
    let lines = include_str!("../../exercises/midterm.yaml").lines().map(|line| match line.split_once(':') {
        Some(("variants", _)) => format!("variants: {variants}\n"),
        Some(("languages", _)) => String::new(),
        _ => format!("{line}\n"),
    });
    write(root.join(MIDTERM), lines.collect::<String>());
    write(root.join("content/course.yaml"), "title: Benchmark");
    write(
        root.join("exercises/trees/two-by-three.yaml"),
        include_str!("../../exercises/trees/two-by-three.yaml"),
    );
}
