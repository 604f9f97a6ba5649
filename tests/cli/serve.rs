use crate::support::{Course, assert_contains};
use serde_json::Value;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::process::{Child, Stdio};

const LESSON: &str = "content/lessons/index.md";

/// A preview that runs until it is dropped.
struct Server {
    process: Child,
    port: u16,
}

impl Server {
    fn start(course: &Course) -> Self {
        let mut command = course.command(&["serve", "--port", "0"]);
        let process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut server = Self { process, port: 0 };
        let mut line = String::new();
        BufReader::new(server.process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let address = line.strip_prefix("Serving http://127.0.0.1:").expect(&line);
        server.port = address.split('/').next().unwrap().parse().unwrap();
        server
    }

    /// The whole response, from its status code on.
    fn send(&self, request: &str) -> String {
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).unwrap();
        stream.write_all(format!("{request}\r\n\r\n").as_bytes()).unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response.strip_prefix("HTTP/1.1 ").unwrap().to_owned()
    }

    fn get(&self, path: &str) -> String {
        self.send(&format!("GET {path} HTTP/1.1\r\nHost: localhost:{}", self.port))
    }

    fn news_after(&self, version: &str) -> Value {
        let response = self.get(&format!("/.plybook/changes?{version}"));
        serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap()
    }

    /// Follows the changes as a page does. A save may be seen half done, so there can be several.
    #[track_caller]
    fn wait_until(&self, is_done: impl Fn(&Value) -> bool) -> Value {
        let mut news = self.news_after("");
        while !is_done(&news) {
            let next = self.news_after(news["version"].as_str().unwrap());
            assert_ne!(next, news, "the server saw no change");
            news = next;
        }
        news
    }

    #[track_caller]
    fn wait_for(&self, path: &str, words: &str) -> Value {
        self.wait_until(|news| news["errors"] == "" && self.get(path).contains(words))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

fn course() -> Course {
    Course::new("en")
        .with("content/trees/t.yaml", "tree: [[3, 5], [2, 9]]")
        .with(LESSON, "---\ntitle: Start\ntrees: {t: t}\n---\nIt is worth {{ t.value }}.")
}

#[test]
fn the_site_is_served_as_build_would_write_it_and_nothing_is_written() {
    let course = course().with("content/lessons/枝 刈り.md", "# Pruning");
    let server = Server::start(&course);
    let page = server.get("/en/?from=here");
    assert_contains(&page, &["200 OK", "text/html; charset=utf-8", "/.plybook/reload.js"]);
    assert_contains(&server.get("/.plybook/reload.js"), &["text/javascript", "location.reload()"]);
    assert_contains(&server.get("/assets/theme.css"), &["200 OK", "text/css"]);
    assert_contains(&server.get("/en/%E6%9E%9D%20%E5%88%88%E3%82%8A.html"), &["200 OK", "Pruning"]);
    assert_contains(&server.get("/en"), &["302 Found", "Location: /en/\r\n"]);
    assert!(server.send("HEAD /en/ HTTP/1.1\r\nHost: 127.0.0.1").ends_with("\r\n\r\n"));
    assert!(!course.path("output").exists());

    course.run(&["build"]).success();
    assert!(page.contains(&course.read("output/site/en/index.html")));
}

#[test]
fn keys_and_sources_are_out_of_reach() {
    let course = course().with("exercises/final.yaml", "questions: [{tree: [[1, 2], [3, 4]], ask: [value]}]");
    course.write("output/exams/final/keys/key.json", "{}");
    let server = Server::start(&course);
    for path in ["/exams/final/keys/key.json", "/output/exams/final/keys/key.json", "/exercises/final.yaml"] {
        assert!(server.get(path).starts_with("404"), "{path}");
    }
    for up in ["/../", "/%2e%2e/", "/en/..%2f..%2f", "/..%5c"] {
        assert!(server.get(&format!("{up}exams/final/keys/key.json")).starts_with("400"), "{up}");
    }
}

#[test]
fn practice_sheets_are_previewed_and_an_unfinished_exam_is_no_obstacle() {
    let sheet = "{kind: practice, title: Try it, questions: [{tree: [[1, 2], [3, 4]], ask: [value]}]}";
    let course = course().with("exercises/sheet.yaml", sheet).with("exercises/final.yaml", "questions: []");
    course.write(LESSON, "```exercise\nname: sheet\n```");
    let server = Server::start(&course);
    assert_contains(&server.get("/en/"), &["200 OK", "Try it"]);
    course.write("exercises/sheet.yaml", sheet.trim_end_matches('}'));
    server.wait_until(|news| news["errors"].as_str().unwrap().contains("exercises/sheet.yaml"));
}

#[test]
fn another_host_name_another_method_and_nonsense_are_refused() {
    let course = course();
    let server = Server::start(&course);
    for path in ["/en/", "/.plybook/changes"] {
        assert!(server.send(&format!("GET {path} HTTP/1.1\r\nHost: localhost.example")).starts_with("403"));
    }
    assert!(server.send("POST /en/ HTTP/1.1\r\nHost: localhost").starts_with("405"));
    assert!(server.send("GET /en/ HTTP/1.1").starts_with("400"));
    assert!(server.send("good morning").starts_with("400"));
    assert!(server.get("/en/").starts_with("200"));
}

#[test]
fn a_saved_tree_changes_the_page_and_tells_it_to_reload() {
    let course = course();
    let server = Server::start(&course);
    let before = server.wait_for("/en/", "worth 3");
    assert_contains(&server.get("/en/"), &[&format!("data-site={}", before["site"])]);
    course.write("content/trees/t.yaml", "tree: [[4, 5], [2, 9]]");
    assert_ne!(server.wait_for("/en/", "worth 4")["site"], before["site"]);
}

#[test]
fn an_unsaved_page_follows_the_titles_anchors_and_files_that_it_refers_to() {
    let (other, image) = ("content/lessons/other.md", "content/lessons/dot.svg");
    let course = course().with(LESSON, "[There](other.md#part)").with(other, "# Old title\n## Part");
    let course = course.with("content/lessons/picture.md", "![Dot](dot.svg)").with(image, "<svg/>");
    let server = Server::start(&course);
    let wait_for_error = |words| server.wait_until(|news| news["errors"].as_str().unwrap().contains(words));
    course.write(other, "# New title {#old-title}\n## Part");
    server.wait_for("/en/", "New title");
    course.write(other, "# New title {#old-title}\n## Piece");
    wait_for_error("has no anchor `#part`");
    course.write(other, "# New title {#old-title}\n## Part\nNew words");
    server.wait_for("/en/other.html", "New words");
    std::fs::remove_file(course.path(image)).unwrap();
    wait_for_error("broken link: there is no `content/lessons/dot.svg`");
}

#[test]
fn a_fault_that_a_save_causes_in_a_page_that_nobody_has_open_is_shown() {
    let other = "---\ntrees: {t: t}\n---\nIt cuts at {{ t.cuts[0].node }}.";
    let course = course().with("content/lessons/other.md", other);
    let server = Server::start(&course);
    server.wait_for("/en/", "worth 3");
    course.write("content/trees/t.yaml", "tree: [[3, 5], [4, 9]]");
    server.wait_until(|news| news["errors"].as_str().unwrap().contains("other.md"));
    assert_contains(&server.get("/en/"), &["worth 4"]);
    assert_contains(&server.get("/en/other.html"), &["It cuts at"]);
}

#[test]
fn a_saved_catalogue_changes_the_page_and_so_does_a_tree_after_it() {
    let (path, entry) = ("content/translations/nb.po", "msgid \"It is worth {{ t.value }}.\"\nmsgstr");
    let course = course().with("content/course.yaml", "title: T\nlanguages: [en, nb]").with(path, "");
    let server = Server::start(&course);
    course.write(path, format!("{entry} \"Verdi {{{{ t.value }}}}.\"\n"));
    server.wait_for("/nb/", "Verdi 3");
    course.write("content/trees/t.yaml", "tree: [[4, 5], [2, 9]]");
    server.wait_for("/nb/", "Verdi 4");
}

#[test]
fn new_folders_are_watched_and_deleted_pages_go() {
    let course = course();
    let server = Server::start(&course);
    for (file, url) in
        [("templates/assets/new.css", "/assets/new.css"), ("content/lessons/a/b.md", "/en/a/b.html")]
    {
        for words in ["first-draft", "second-draft"] {
            course.write(file, words);
            server.wait_for(url, words);
        }
        std::fs::remove_file(course.path(file)).unwrap();
        server.wait_for(url, "404 Not Found");
    }
}

#[test]
fn an_error_is_shown_over_the_last_good_site_until_it_is_mended() {
    let course = course();
    let server = Server::start(&course);
    let good = server.news_after("");
    course.write("content/trees/t.yaml", "tree: [[3, five], [2, 9]]");
    let broken = server.wait_until(|news| news["errors"].as_str().unwrap().contains("five"));
    assert_contains(broken["errors"].as_str().unwrap(), &["content/trees/t.yaml:1:12"]);
    assert_eq!(broken["site"], good["site"]);
    assert_contains(&server.get("/en/"), &["200 OK", "worth 3"]);
    course.write("content/trees/t.yaml", "tree: [[3, 5], [2, 9]]");
    assert_ne!(server.wait_for("/en/", "worth 3")["site"], good["site"]);
}

#[test]
fn a_course_that_never_built_shows_its_errors_as_text() {
    let course = course().with("content/course.yaml", "title: T\n<b>bold</b>: 1");
    let server = Server::start(&course);
    let page = server.get("/");
    assert_contains(&page, &["503", "unknown key", "&lt;b&gt;bold", "/.plybook/reload.js"]);
    assert!(!page.contains("<b>"));
    course.write("content/course.yaml", "title: T");
    server.wait_for("/en/", "worth 3");
}

#[test]
fn a_taken_port_or_a_folder_without_a_course_is_an_error() {
    let taken = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    course().run(&["serve", "--port", &port]).refusal(&[&port, "--port 0"]);
    Course::empty().run(&["serve", "--port", "0"]).refusal(&["there is no course here"]);
}
