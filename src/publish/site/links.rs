//! Checks a lesson's links, and gives each its URL.

use super::edition::Edition;
use super::link_targets::{Target, Targets, without_tags};
use super::urls::{between, encode, published_path, to_root};
use crate::base::diagnostic::{Outcome, Place, excerpt, suggest_among};
use crate::base::source::normalize;
use crate::publish::exercise::image_url;
use crate::text::markdown::{Link, slug};
use crate::text::translator::Translator;
use percent_encoding::percent_decode_str;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::PathBuf;

pub struct Linker<'a> {
    pub edition: &'a Edition<'a>,
    pub translator: &'a Translator<'a>,
    pub lesson: usize,
    /// The files to publish, by their names from the course's root.
    pub linked: RefCell<BTreeMap<String, PathBuf>>,
}

/// Where a checked link leads.
enum Destination {
    External,
    /// A lesson, or an anchor in one.
    Page {
        url: String,
    },
    /// A file of `content/`, by its name from the course's root.
    File {
        url: String,
        name: String,
        path: PathBuf,
    },
}

impl Linker<'_> {
    pub fn url(&self, link: Link<'_>) -> Outcome<String> {
        Ok(match self.follow(&link)? {
            Destination::External => link.target.to_owned(),
            Destination::Page { url } | Destination::File { url, .. } => url,
        })
    }

    /// Returns the URL for a file that is read away from the site: an image is copied into its URL, and a
    /// link within the site is empty.
    pub fn detached_url(&self, link: Link<'_>) -> Outcome<String> {
        Ok(match self.follow(&link)? {
            Destination::External => link.target.to_owned(),
            Destination::File { name, path, .. } if link.is_embedded => {
                image_url(&path, &name)?.unwrap_or_default()
            }
            Destination::Page { .. } | Destination::File { .. } => String::new(),
        })
    }

    fn follow(&self, link: &Link<'_>) -> Outcome<Destination> {
        let (site, place) = (self.edition.site, link.place.find(link.target));
        if !link.is_name && is_external(link.target, link.is_embedded, &place, self.translator)? {
            return Ok(Destination::External);
        }
        let (here, target) = (&site.outline.lessons[self.lesson], without_tags(link.target));
        let (path, fragment) = target.split_once('#').unwrap_or((&target, ""));
        let decoded = |text: &str| normalize(&percent_decode_str(text).decode_utf8_lossy()).into_owned();
        let to_anchor = |lesson| self.to_anchor(lesson, &decoded(fragment), &place);
        if path.is_empty() {
            return Ok(Destination::Page { url: to_anchor(self.lesson)? });
        }
        let path = if link.is_name { path } else { path.split('?').next().unwrap_or(path) };
        let find = if link.is_name { Targets::by_name } else { Targets::by_path };
        match find(&site.targets, &here.stem, &decoded(path), link.is_embedded, &place)? {
            Target::Lesson(lesson) => {
                let url = between(&here.page(), &site.outline.lessons[lesson].page()) + &to_anchor(lesson)?;
                Ok(Destination::Page { url })
            }
            Target::File(name, _) if link.is_name && link.is_embedded && !is_image(&name) => place.fail(
                format!("`{name}` can't be shown, since it is no image"),
                "leave out the `!`, to link to it",
            ),
            Target::File(name, file) => {
                let url = to_root(&here.page()) + &encode(&published_path(&name)) + &target[path.len()..];
                self.linked.borrow_mut().insert(name.clone(), file.clone());
                Ok(Destination::File { url, name, path: file })
            }
        }
    }

    /// A `[[link]]` gives a heading's words, and other generators leave more hyphens in its anchor.
    fn to_anchor(&self, lesson: usize, anchor: &str, place: &Place) -> Outcome<String> {
        let version = self.edition.site.outline.lessons[lesson].in_language(self.edition.tag());
        let anchors = &version.document.anchors;
        if anchor.is_empty() {
            return Ok(String::new());
        }
        let words = anchor.rsplit('#').next().unwrap_or(anchor);
        let of_words = || anchors.get(&slug(words)).or_else(|| anchors.get(&slug(&words.replace('-', " "))));
        let Some(anchor) = anchors.get(anchor).or_else(of_words) else {
            let message =
                format!("broken link: `{}` has no anchor `#{}`", version.file.name, excerpt(anchor));
            return place.fail(message, suggest_among(anchor, anchors));
        };
        Ok(format!("#{}", encode(anchor)))
    }
}

fn is_image(name: &str) -> bool {
    mime_guess::from_path(name).first_raw().is_some_and(|media_type| media_type.starts_with("image/"))
}

fn is_external(target: &str, is_embedded: bool, place: &Place, translator: &Translator<'_>) -> Outcome<bool> {
    let scheme =
        target.split_once(':').map(|(scheme, _)| scheme.to_lowercase().replace(|c: char| c <= ' ', ""));
    let scheme = scheme.filter(|scheme| {
        !scheme.is_empty() && scheme.chars().all(|c| c.is_ascii_alphanumeric() || "+-.".contains(c))
    });
    match scheme.as_deref() {
        None if !target.starts_with("//") => return Ok(false),
        Some("data") if is_embedded => {}
        Some(scheme) if scheme.len() == 1 || ["javascript", "vbscript", "data", "file"].contains(&scheme) => {
            return place.fail(
                format!("a lesson can't link to `{}`", excerpt(target)),
                "link to a file within content/, or to a web page",
            );
        }
        _ if is_embedded => translator.report(place.warning(
            format!("`{}` is loaded from the network", excerpt(target)),
            "put a copy under content/, so that the site works offline",
        )),
        _ => {}
    }
    Ok(true)
}
