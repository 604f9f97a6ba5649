//! An exercise's Markdown as HTML that needs no other file.

use super::fingerprint::short_hash;
use super::words::Words;
use crate::base::diagnostic::{Outcome, SourceFile, Text, excerpt};
use crate::engine::problem::Solved;
use crate::publish::input::read_bytes;
use crate::text::expression::Variables;
use crate::text::markdown::{Document, Link, Options, Prose};
use crate::text::translator::Translator;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use percent_encoding::percent_decode_str;
use std::path::{Path, PathBuf};

const IMAGES: [(&str, &str); 6] =
    [("png", "png"), ("jpg", "jpeg"), ("jpeg", "jpeg"), ("gif", "gif"), ("webp", "webp"), ("svg", "svg+xml")];

/// A passage is a piece of an exercise's Markdown.
#[derive(Clone, Copy)]
pub struct Passage<'a> {
    pub text: &'a Text,
    /// Its expressions know this as `t`.
    tree: Option<&'a Solved>,
    hides_solutions: bool,
}

impl<'a> Passage<'a> {
    pub fn whole(text: &'a Text, tree: Option<&'a Solved>) -> Self {
        Self { text, tree, hides_solutions: false }
    }

    /// A question that is handed out for marks has no tree to ask, and no solutions.
    pub fn question(text: &'a Text) -> Self {
        Self { text, tree: None, hides_solutions: true }
    }
}

impl Words<'_> {
    pub fn prose(self, text: &Text, tree: Option<&Solved>) -> String {
        self.passage(Passage::whole(text, tree))
    }

    /// Writes a passage as HTML. Faults go to the translator's log.
    pub fn passage(self, passage: Passage<'_>) -> String {
        self.passage_with(passage, &|link| url(link, self.folder))
    }

    /// Writes a passage as HTML, with the address that `image` gives each image.
    pub fn passage_with(self, passage: Passage<'_>, image: &dyn Fn(&Link<'_>) -> Outcome<String>) -> String {
        let prefix = format!("text-{}-", short_hash(passage.text.text.as_bytes(), 4));
        let links = |link: Link<'_>| if link.is_embedded { image(&link) } else { url(&link, self.folder) };
        self.with_prose(passage, |prose, document| {
            Prose { links: &links, ..prose }.passage_html(document, &prefix)
        })
    }

    /// Parses a passage, for the caller to write.
    pub fn with_prose<T: Default>(
        self,
        Passage { text, tree, hides_solutions }: Passage<'_>,
        write: impl FnOnce(Prose<'_>, &Document) -> T,
    ) -> T {
        let translator = self.translator;
        let Some(mut document) = parse_passage(text, translator) else { return T::default() };
        document.hides_solutions = hides_solutions;
        let variables =
            tree.map_or_else(Variables::default, |tree| Variables::default().with("t", tree.clone()));
        let prose =
            Prose { translator, variables: &variables, links: &|link: Link<'_>| url(&link, self.folder) };
        write(prose, &document)
    }
}

/// Parses Markdown from a YAML file. Faults go to the translator's log.
pub fn parse_passage(text: &Text, translator: &Translator<'_>) -> Option<Document> {
    let options = Options {
        is_unspaced: translator.source.is_unspaced(),
        macros: Some(translator.macros),
        ..Options::default()
    };
    translator.keep(Document::parse(&SourceFile::passage(&text.place, text.text.as_str()), &options))
}

fn url(link: &Link<'_>, folder: &Path) -> Outcome<String> {
    let (target, place) = (link.target, link.place.find(link.target));
    if !link.is_embedded {
        if ["https://", "http://", "mailto:"].iter().any(|scheme| target.starts_with(scheme)) {
            return Ok(target.to_owned());
        }
        return place.fail(
            format!("a paper stands alone, so it can't link to `{}`", excerpt(target)),
            "give a whole web address",
        );
    }
    Ok(image_url(&find_image(link, folder)?, target)?.unwrap_or_default())
}

/// Returns the path of an image, which must lie in the exercise file's folder or below it.
pub fn find_image(link: &Link<'_>, folder: &Path) -> Outcome<PathBuf> {
    let path = folder.join(percent_decode_str(link.target).decode_utf8_lossy().as_ref());
    let is_beside = || Some(path.canonicalize().ok()?.starts_with(folder.join(".").canonicalize().ok()?));
    if is_beside() == Some(true) && image_kind(&path).is_some() {
        return Ok(path);
    }
    link.place.find(link.target).fail(
        format!("there is no image `{}` in this file's folder", excerpt(link.target)),
        "put a PNG, JPEG, GIF, WebP or SVG file there or below, and it is copied into each paper",
    )
}

fn image_kind(path: &Path) -> Option<&'static str> {
    let extension = path.extension()?.to_ascii_lowercase();
    IMAGES.iter().find(|(known, _)| extension == *known).map(|&(_, kind)| kind)
}

/// A `data:` URL that holds the file, or `None` if it is no image.
pub fn image_url(path: &Path, name: &str) -> Outcome<Option<String>> {
    let Some(kind) = image_kind(path) else { return Ok(None) };
    Ok(Some(format!("data:image/{kind};base64,{}", STANDARD.encode(read_bytes(path, name)?))))
}
