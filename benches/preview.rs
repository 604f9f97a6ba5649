//! Times `plybook serve` from saving a file until an open page has been told to reload and has fetched
//! the new text.

mod common;

use common::Cost;
use common::courses::{write, write_course};
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};

const SAVES: usize = 9;
const LARGE_PAGE: &str = "chapter-25/lesson-510.html";

fn copy_course(to: &Path) {
    let from = Path::new(env!("CARGO_MANIFEST_DIR"));
    for entry in ["content", "exercises"].iter().flat_map(|folder| walkdir::WalkDir::new(from.join(folder))) {
        let entry = entry.unwrap();
        let target = to.join(entry.path().strip_prefix(from).unwrap());
        if entry.file_type().is_dir() {
            fs::create_dir_all(target).unwrap();
        } else {
            fs::copy(entry.path(), target).unwrap();
        }
    }
}

fn get(port: u16, path: &str) -> String {
    let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).unwrap();
    write!(stream, "GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    response.split_once("\r\n\r\n").unwrap().1.to_owned()
}

/// Waits, as a page does, until the site's version is another than `seen`.
fn version_after(port: u16, seen: &str) -> String {
    let news: serde_json::Value =
        serde_json::from_str(&get(port, &format!("/.plybook/changes?{seen}"))).unwrap();
    news["version"].as_str().unwrap().to_owned()
}

/// Saves `file` as `edit` changes it, which puts a mark that it is given on the `page`.
fn time_saves(course: &Path, file: &str, page: &str, edit: impl Fn(&str, usize) -> String) -> Cost {
    let mut command = Command::new(env!("CARGO_BIN_EXE_plybook"));
    command.args(["serve", "--port", "0"]).current_dir(course).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut server = command.spawn().unwrap();
    let mut said = BufReader::new(server.stdout.take().unwrap()).lines();
    let address = said.next().unwrap().unwrap();
    let port: u16 = address.rsplit(':').next().unwrap().split('/').next().unwrap().parse().unwrap();

    let text = fs::read_to_string(course.join(file)).unwrap();
    let save = |mark: usize| {
        assert!(!get(port, page).contains(&mark.to_string()));
        std::thread::sleep(Duration::from_secs(2));
        let (edited, mut seen) = (edit(&text, mark), version_after(port, ""));
        let start = Instant::now();
        fs::write(course.join(file), edited).unwrap();
        // A large file may be read half written, which is one more reload.
        seen = version_after(port, &seen);
        while !get(port, page).contains(&mark.to_string()) {
            seen = version_after(port, &seen);
            assert!(start.elapsed().as_secs() < 20, "the page never changed");
        }
        start.elapsed().as_secs_f64()
    };
    let times: Vec<f64> = (987_650..).take(SAVES).map(save).collect();
    server.kill().unwrap();
    fs::write(course.join(file), &text).unwrap();
    let megabytes = common::peak_memory(server);
    Cost::typical(times.into_iter().map(|seconds| Cost { seconds, megabytes }).collect())
}

/// Adds Norwegian, with a catalogue in which every message is its own translation.
fn translate(course: &Path) {
    write(course.join("content/course.yaml"), "title: Benchmark\nlanguages: [en, nb]\n");
    let mut update = Command::new(env!("CARGO_BIN_EXE_plybook"));
    assert!(update.args(["translate", "update"]).current_dir(course).output().unwrap().status.success());
    let path = course.join("content/translations/nb.po");
    let copied = |entry: &str| match entry.strip_suffix("msgstr \"\"").and_then(|it| it.split_once("msgid "))
    {
        Some((comments, source)) => format!("{comments}msgid {source}msgstr {source}\n"),
        None => format!("{entry}\n\n"),
    };
    let catalogue: String = fs::read_to_string(&path).unwrap().trim_end().split("\n\n").map(copied).collect();
    write(path, catalogue);
}

fn main() -> ExitCode {
    let folder = tempfile::tempdir().unwrap();
    let (bundled, large) = (folder.path().join("bundled"), folder.path().join("large"));
    copy_course(&bundled);
    write_course(&large, 1000);
    let report = |name, cost: Cost| cost.report(name, Some((0.2, 500)));
    // This lesson has the largest trees, code and a notebook.
    let lesson =
        time_saves(&bundled, "content/lessons/2-heuristics.md", "/en/2-heuristics.html", |text, mark| {
            format!("{text}\nThis is save number {mark}.\n")
        });
    let tree = time_saves(&large, "content/trees/t510.yaml", &format!("/en/{LARGE_PAGE}"), |text, mark| {
        format!("{text}set: {{A1.1: {mark}}}\n")
    });
    translate(&large);
    let catalogue =
        time_saves(&large, "content/translations/nb.po", &format!("/nb/{LARGE_PAGE}"), |text, mark| {
            text.replace("msgstr \"Lesson 510\"", &format!("msgstr \"Leksjon {mark}\""))
        });
    let verdicts = [
        report("a lesson of the bundled course", lesson),
        report("a tree among 1,000 lessons", tree),
        report("their catalogue", catalogue),
    ];
    ExitCode::from(u8::from(verdicts.contains(&false)))
}
