//! A language's search index: the plain text of its lessons, which `search-match.js` scans.
//! It is a script, since `fetch` fails from `file://`.

use super::{urls, widget};
use crate::publish::output::{Chunk, Content};
use crate::text::markdown::Section;
use crate::text::translator::Translator;
use std::collections::BTreeMap;

/// One page as JSON: `[url, title, [[anchor, heading, text, terms], …]]`. `captions` go by their blocks' indices.
pub fn entry(path: &str, title: &str, sections: Vec<Section>, captions: &BTreeMap<usize, String>) -> Chunk {
    let with_captions = |mut section: Section| {
        let captions = section.blocks.iter().filter_map(|block| captions.get(block));
        section.text.extend(captions.flat_map(|caption| [caption, " "]));
        (section.id, section.heading, section.text, section.terms)
    };
    let sections: Vec<_> = (sections.into_iter().map(with_captions))
        .filter(|(_, heading, text, _)| !heading.is_empty() || !text.is_empty())
        .collect();
    Chunk::new(serde_json::to_vec(&(urls::encode(path), title, sections)).unwrap_or_default())
}

/// Each entry is JSON already, since pages make theirs in parallel.
pub fn index(entries: Vec<Chunk>, translator: &Translator<'_>) -> Content {
    let words = widget::json(&widget::texts("search", &["found", "none"], translator));
    let head = format!("document.currentScript.data = {{\"words\":{words},\"pages\":[\n");
    Content::list(&head, entries, ",\n", "\n]};\n")
}
