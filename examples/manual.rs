//! Turns the README and the pages that its table lists into a course, for plybook to build.
//!
//! A second word after a code fence, which GitHub ignores, has the example followed by what it makes:
//!
//! - `yaml steps`, or any other view: the tree file as a figure.
//! - `yaml exercise`: the questions as a practice sheet.
//! - `markdown live`: the text itself, in which `t` is the tree `three-branches`.

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

const REPOSITORY: &str = env!("CARGO_MANIFEST_DIR");
const FRONT_PAGE: &str = "README.md";
const FRONT_MATTER: &str = "---\ntrees: {t: three-branches}\n---\n";
const SHEET: &str = "kind: practice\ntitle: Try it\ngenerator: 2\nvariants: 10\n";
/// Examples name these files of the bundled course.
const BORROWED: [&str; 2] = ["content/trees/three-branches.yaml", "exercises/lesson-3.yaml"];

fn main() -> io::Result<()> {
    let folder =
        std::env::args_os().nth(1).ok_or_else(|| io::Error::other("name a folder for the course"))?;
    write_course(Path::new(&folder))
}

pub fn write_course(folder: &Path) -> io::Result<()> {
    let readme = read(FRONT_PAGE)?;
    let listed = readme.lines().filter_map(|row| row.strip_prefix("| [")?.split(['(', ')']).nth(1));
    let listed = listed.filter(|path| path.ends_with(".md"));
    let pages = [FRONT_PAGE].into_iter().chain(listed).collect();
    let manual = Manual { folder, pages };
    manual.write("content/course.yaml", "title: plybook\n")?;
    BORROWED.iter().try_for_each(|name| manual.write(name, read(name)?))?;
    (0..manual.pages.len()).try_for_each(|page| manual.write_lesson(page))
}

fn read(name: &str) -> io::Result<String> {
    Ok(fs::read_to_string(Path::new(REPOSITORY).join(name))?.replace("\r\n", "\n"))
}

struct Manual<'a> {
    folder: &'a Path,
    /// The pages' paths in the repository, in reading order.
    pages: Vec<&'a str>,
}

impl Manual<'_> {
    fn write(&self, name: &str, content: impl AsRef<[u8]>) -> io::Result<()> {
        let path = self.folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(self.folder))?;
        fs::write(path, content)
    }

    fn lesson_name(&self, page: usize) -> String {
        match page {
            0 => "index.md".to_owned(),
            _ => format!("{page}-{}", self.pages[page].trim_start_matches("docs/").to_lowercase()),
        }
    }

    fn write_lesson(&self, page: usize) -> io::Result<()> {
        let text = read(self.pages[page])?;
        let mut edits = Vec::new();
        let mut events = Parser::new_ext(&text, Options::ENABLE_TABLES).into_offset_iter();
        while let Some((event, range)) = events.next() {
            match event {
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    let path = dest_url.split('#').next().unwrap_or_default();
                    if !path.is_empty() && !path.contains("://") {
                        let start = range.end - ")".len() - dest_url.len();
                        edits.push((start..start + path.len(), self.link(page, path)?));
                    }
                }
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                    if let Some((_, kind)) = info.split_once(' ')
                        && let Some((Event::Text(code), _)) = events.next()
                    {
                        let shown = self.show(kind, &code, &format!("example-{page}-{}", edits.len()))?;
                        edits.push((range.end..range.end, format!("\n\n{shown}")));
                    }
                }
                _ => {}
            }
        }
        // A link starts before the image within it, and yet has its target after that.
        edits.sort_by_key(|(range, _)| range.start);
        let mut lesson = text.clone();
        edits.into_iter().rev().for_each(|(range, new)| lesson.replace_range(range, &new));
        self.write(&format!("content/lessons/{}", self.lesson_name(page)), FRONT_MATTER.to_owned() + &lesson)
    }

    /// Returns a link's path within the course, after copying a file that is no page there.
    fn link(&self, from: usize, path: &str) -> io::Result<String> {
        let name = match path.strip_prefix("../") {
            Some(name) => PathBuf::from(name),
            None => Path::new(self.pages[from]).with_file_name(path),
        };
        if let Some(page) = self.pages.iter().position(|page| Path::new(page) == name) {
            return Ok(self.lesson_name(page));
        }
        let copy = name.to_string_lossy().replace('\\', "/");
        self.write(&format!("content/{copy}"), fs::read(Path::new(REPOSITORY).join(&name))?)?;
        Ok(format!("../{copy}"))
    }

    /// Returns the Markdown that shows an example.
    fn show(&self, kind: &str, code: &str, name: &str) -> io::Result<String> {
        Ok(match kind {
            "live" => code.rsplit("---\n").next().unwrap_or(code).to_owned(),
            "exercise" => {
                self.write(&format!("exercises/{name}.yaml"), format!("{SHEET}questions:\n{code}"))?;
                format!("```exercise\nname: {name}\n```\n")
            }
            view => {
                self.write(&format!("content/trees/{name}.yaml"), code)?;
                format!("```figure\ntree: {name}\nview: {view}\n```\n")
            }
        })
    }
}
