//! A folder to work in, and the binary to run there.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

/// A temporary folder, which is the working directory of what it runs.
pub struct Course(tempfile::TempDir);

impl Course {
    /// With no files at all, so not yet a course.
    pub fn empty() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With only a `content/course.yaml`. `languages` is a list's inside, such as `en, fa`.
    pub fn new(languages: &str) -> Self {
        Self::empty().with("content/course.yaml", format!("title: Test course\nlanguages: [{languages}]\n"))
    }

    /// With a copy of these folders of a course in this repository.
    pub fn copy_of(root: &str, folders: &[&str]) -> Self {
        let course = Self::empty();
        for folder in folders {
            for (path, content) in files_under(&repository(root).join(folder)) {
                course.write(&format!("{folder}/{path}"), content);
            }
        }
        course
    }

    pub fn with(self, path: &str, content: impl AsRef<[u8]>) -> Self {
        self.write(path, content);
        self
    }

    pub fn write(&self, path: &str, content: impl AsRef<[u8]>) {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    #[track_caller]
    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    /// Every file under a folder, by its path from there. Empty where there is no such folder.
    pub fn files(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        files_under(&self.path(folder))
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        // `.ci/install` names a copy that it has installed.
        let program = std::env::var_os("PLYBOOK_UNDER_TEST").unwrap_or(env!("CARGO_BIN_EXE_plybook").into());
        let mut command = Command::new(program);
        command.args(arguments).current_dir(self.0.path()).env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        self.run_with_input(arguments, "")
    }

    /// Runs another program in a folder, checks that it succeeds, and returns its standard output.
    pub fn tool(&self, folder: &str, program: &str, arguments: &[&str]) -> String {
        let output =
            Command::new(program).args(arguments).current_dir(self.path(folder)).output().expect(program);
        let said = String::from_utf8_lossy(&output.stdout).into_owned();
        assert!(output.status.success(), "{said}");
        said
    }

    /// Returns the text of each page.
    pub fn pdf_pages(&self, pdf: &str) -> Vec<String> {
        self.tool("", "pdftotext", &["-raw", pdf, "-"]).split_terminator('\u{c}').map(str::to_owned).collect()
    }

    pub fn run_with_input(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
        let mut command = self.command(arguments);
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        // A refusal may come before the input is read.
        let _ = child.stdin.take().unwrap().write_all(input.as_ref());
        child.wait_with_output().unwrap().into()
    }
}

/// A path in this repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn files_under(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let entries = walkdir::WalkDir::new(folder).into_iter().flatten();
    let files = entries.filter(|entry| entry.file_type().is_file()).map(|entry| {
        let path = entry.path().strip_prefix(folder).unwrap().to_string_lossy().replace('\\', "/");
        (path, fs::read(entry.path()).unwrap())
    });
    files.collect()
}

#[must_use]
#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

impl Run {
    /// Standard output, after checking that the run succeeded.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
        self.stdout
    }

    #[track_caller]
    pub fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.success()).unwrap()
    }

    /// Standard error, after checking that the input was refused with all of these words.
    #[track_caller]
    pub fn refusal(self, words: &[&str]) -> String {
        assert_eq!(self.status, Some(1), "{}{}", self.stdout, self.stderr);
        assert_contains(&self.stderr, words);
        self.stderr
    }
}

#[track_caller]
pub fn assert_contains(text: &str, words: &[&str]) {
    for word in words {
        assert!(text.contains(word), "`{word}` is missing from:\n{text}");
    }
}
