//! Times `plybook build` beside Hugo, on the same prose. Hugo gets each figure as a ready-made SVG
//! file, while plybook solves and draws every tree.
//!
//! `cargo bench --bench site` needs `hugo` on PATH. With `-- DIR` it keeps the courses there.

mod common;

use common::Cost;
use common::courses::{lessons, write, write_course};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

const PLYBOOK: &str = env!("CARGO_BIN_EXE_plybook");

const HUGO_PAGE: &str = r#"<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><title>{{ .Title }}</title></head>
<body><nav><ul>{{ range .CurrentSection.Pages }}<li><a href="{{ .RelPermalink }}">{{ .Title }}</a></li>{{ end }}</ul></nav>
<main>{{ .TableOfContents }}<h1>{{ .Title }}</h1>{{ .Content }}
{{ with .PrevInSection }}<a href="{{ .RelPermalink }}">{{ .Title }}</a>{{ end }}
{{ with .NextInSection }}<a href="{{ .RelPermalink }}">{{ .Title }}</a>{{ end }}</main></body></html>"#;

/// Takes the figures from the site that plybook has built.
fn write_hugo_site(root: &Path, count: usize, built: &Path) {
    write(
        root.join("hugo.toml"),
        "title = 'Benchmark'\ndisableKinds = ['taxonomy', 'term', 'rss', 'sitemap']\n",
    );
    write(root.join("layouts/_default/single.html"), HUGO_PAGE);
    write(
        root.join("layouts/_default/list.html"),
        "{{ range .Pages }}<a href=\"{{ .RelPermalink }}\">{{ .Title }}</a>{{ end }}",
    );
    for (number, (path, prose, _)) in lessons(count).enumerate() {
        write(
            root.join(format!("static/t{number}.svg")),
            fs::read(built.join(format!("en/{path}.figure-1.svg"))).unwrap(),
        );
        let text = format!(
            "---\ntitle: Lesson {number}\n---\n{prose}It reads 16 leaves.\n\n![Tree](/t{number}.svg)\n"
        );
        write(root.join(format!("content/{path}.md")), text);
    }
}

/// Each run writes to a new folder. Deleting the last one first would slow the disk for the next.
fn build(program: &str, course: &Path, output: &Path) -> Cost {
    let (arguments, proof): (&[&str], _) = if program == PLYBOOK {
        (&["build", "--strict", "--output"], "site/index.html")
    } else {
        (&["--quiet", "--destination"], "index.html")
    };
    let cost =
        Cost::of(Command::new(program).args(arguments).arg(output).current_dir(course).stdout(Stdio::null()));
    assert!(output.join(proof).is_file(), "{program} failed");
    assert!(Command::new("sync").status().unwrap().success());
    cost
}

fn main() -> ExitCode {
    if Command::new("hugo").arg("version").status().is_err() {
        eprintln!("This benchmark needs `hugo` on PATH.");
        return ExitCode::FAILURE;
    }
    let scratch = tempfile::tempdir().unwrap();
    let kept = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let top = kept.map_or(scratch.path().to_owned(), PathBuf::from);
    let out = |name: &str, run: usize| scratch.path().join(format!("out-{name}-{run}"));
    let (small, large, hugo) = (top.join("1000"), top.join("10000"), top.join("hugo"));
    write_course(&small, 1000);
    write_course(&large, 10_000);
    build(PLYBOOK, &small, &out("first", 0));
    write_hugo_site(&hugo, 1000, &out("first", 0).join("site"));

    let by_turns = (0..7)
        .map(|run| (build("hugo", &hugo, &out("hugo", run)), build(PLYBOOK, &small, &out("small", run))));
    let (theirs, ours): (Vec<Cost>, Vec<Cost>) = by_turns.unzip();
    let (theirs, ours) = (Cost::typical(theirs), Cost::typical(ours));
    let repeated = |runs: usize, build: &dyn Fn(usize) -> Cost| Cost::typical((0..runs).map(build).collect());
    let bundled = Path::new(env!("CARGO_MANIFEST_DIR"));
    let verdicts = [
        theirs.report("Hugo, 1,000 lessons", None),
        ours.report("1,000 lessons", Some((theirs.seconds * 0.33, theirs.megabytes))),
        repeated(3, &|_| build(PLYBOOK, &small, &out("small", 0)))
            .report("1,000 lessons, none changed", None),
        repeated(3, &|run| build(PLYBOOK, &large, &out("large", run)))
            .report("10,000 lessons", Some((11.0 * ours.seconds, 300))),
        repeated(5, &|run| build(PLYBOOK, bundled, &out("bundled", run)))
            .report("the bundled course", Some((1.0, 500))),
    ];
    for name in ["small", "large"] {
        let page = out(name, 0).join("site/en/chapter-25/lesson-510.html");
        println!("one page of the {name} course: {} bytes", fs::metadata(page).unwrap().len());
    }
    ExitCode::from(u8::from(verdicts.contains(&false)))
}
