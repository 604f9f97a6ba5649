use super::{Document, Options, Prose};
use crate::base::diagnostic::{Severity, SourceFile};
use crate::text::expression::Variables;
use crate::text::locale::{Locale, for_tag};
use crate::text::po::{Entry, PoFile};
use crate::text::translator::{Catalogue, Log, Translator};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// Two languages that print alike, so that only translating can make their pages differ.
static LOCALES: LazyLock<[Locale; 2]> = LazyLock::new(|| ["en", "en-US"].map(for_tag));

/// `None` where the Markdown is refused.
fn render(markdown: &str, locale: &Locale, catalogue: &Catalogue) -> Option<(String, Log)> {
    let document = Document::parse(&SourceFile::new("a.md", markdown), &Options::default()).ok()?;
    let translator = Translator::new(locale, &LOCALES[0], catalogue, true);
    let variables = Variables::default().with("n", 3_usize);
    let prose =
        Prose { translator: &translator, variables: &variables, links: &|link| Ok(link.target.to_owned()) };
    let html = prose.html(&document, &Default::default(), &|_| String::new()).body;
    Some((html, translator.into_log()))
}

fn in_source_language(markdown: &str) -> Option<(String, Log)> {
    render(markdown, &LOCALES[0], &Catalogue::default())
}

fn messages(markdown: &str) -> Vec<String> {
    in_source_language(markdown).unwrap().1.messages.into_iter().map(|message| message.source).collect()
}

/// By way of a PO file, as a translator's words come.
fn translated(markdown: &str, log: &Log, words: impl Fn(&str) -> String) -> (String, Log) {
    let entries: BTreeMap<_, _> = (log.messages.iter().filter(|message| message.context.msgctxt().is_none()))
        .map(|message| (message.source.clone(), words(&message.source)))
        .collect();
    let entries =
        entries.into_iter().map(|(source, translation)| Entry { source, translation, ..Entry::default() });
    let text = PoFile { entries: entries.collect(), ..PoFile::default() }.to_string();
    let mut catalogue = Catalogue::default();
    catalogue.add(&PoFile::parse(&SourceFile::new("a.po", text)).unwrap());
    render(markdown, &LOCALES[1], &catalogue).unwrap()
}

#[test]
fn wrapping_and_containers_leave_no_trace_in_a_message() {
    for markdown in [
        "One {{ n }}\ntwo",
        "> - One {{ n }}\n>   two",
        "> One {{ n }}\ntwo",
        "One {{ n }}\n  two\n===",
        "[^a]: One {{ n\n    }} two",
    ] {
        assert_eq!(messages(markdown), ["One {{ n }} two"], "{markdown}");
    }
    assert_eq!(messages("One  \ntwo\\\nthree"), ["One\\\ntwo\\\nthree"]);
}

#[test]
fn text_without_words_is_no_message() {
    assert!(messages("{{ n }}\n\n$x^2$\n\n`code`\n\n<hr>\n\n<!-- remark -->\n\n```\ncode\n```").is_empty());
}

#[test]
fn a_bar_in_an_expression_or_a_formula_splits_no_cell() {
    let row = "| {{ n | plural(other='a|b') }} | size $|x|$ |\n| - | - |";
    assert_eq!(messages(row), ["{{ n | plural(other='a|b') }}", "size $|x|$"]);
}

fn junk(random: &mut ChaCha8Rng, longest: u32) -> String {
    const PIECES: [&str; 74] = [
        "a",
        "word",
        " ",
        " ",
        " ",
        "\n",
        "\n",
        "\n\n",
        "  \n",
        "\t",
        "    ",
        "> ",
        "- ",
        "1. ",
        "# ",
        "===",
        "*",
        "**",
        "_",
        "~~",
        "`",
        "\n```",
        "solution\n",
        "text translate\n",
        "$",
        "$$",
        "|",
        "\n|-|-|\n",
        "[",
        "]",
        "](x)",
        "![",
        "[^a]",
        ": ",
        "<b>",
        "</b>",
        "<div>",
        "<",
        "<!--",
        "&amp;",
        "\\",
        "{{ n }}",
        "{{",
        "}}",
        "{#id}",
        "\"",
        "枝",
        "「",
        "ه",
        "\u{3000}",
        "\u{1}",
        "[!NOTE]",
        "\n> [!tip]- ",
        "\n!!! note ",
        "\n::: tip ",
        "\n:::\n",
        "\n{: .note}\n",
        "\n=== \"",
        "\\(",
        "\\)",
        "\\[",
        "\\]",
        "^",
        "%",
        "\\begin{align}",
        "\\end{align}",
        "\\def\\a",
        "[[",
        "]]",
        "](a b.png)",
        "{width=5}",
        "{",
        "}",
        "-3",
    ];
    (0..=random.next_u32() % longest).map(|_| PIECES[random.next_u32() as usize % PIECES.len()]).collect()
}

#[test]
fn any_markdown_is_refused_or_is_the_same_through_an_identity_catalogue() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut accepted = 0;
    for _ in 0..3000 {
        let markdown = junk(&mut random, 24);
        let Some((html, log)) =
            in_source_language(&markdown).filter(|(_, log)| !log.diagnostics.has_errors())
        else {
            continue;
        };
        let (same, faults) = translated(&markdown, &log, str::to_owned);
        assert_eq!(same, html, "{markdown:?}");
        assert!(faults.diagnostics.iter().all(|fault| fault.severity == Severity::Notice), "{markdown:?}");
        assert!(!html.contains(|c: char| c.is_control() && c != '\n' && c != '\t'), "{markdown:?}");
        accepted += 1;
    }
    assert!(accepted > 1500);
}

#[test]
fn any_translation_is_refused_or_stays_one_paragraph_with_its_number() {
    let markdown = "It is {{ n }}.";
    let (_, log) = in_source_language(markdown).unwrap();
    let mut random = ChaCha8Rng::seed_from_u64(2);
    for _ in 0..3000 {
        let words = format!("{}{{{{ n }}}}{}", junk(&mut random, 8), junk(&mut random, 8));
        let (html, faults) = translated(markdown, &log, |_| words.clone());
        if !faults.diagnostics.has_errors() {
            let blocks =
                ["<p>", "<h1", "<ul", "<ol", "<pre", "<table", "<blockquote", "<div", "<b>", "<img", "<!--"];
            assert_eq!(
                blocks.map(|tag| html.matches(tag).count()).iter().sum::<usize>(),
                1,
                "{words:?} gave {html}"
            );
            assert!(html.contains('3'), "{words:?} gave {html}");
        }
    }
}
