//! A whole file. Keeping its layout is only ever tried: the parser has the last word on what text means.

use super::node::Node;
use super::spelling::spell;
use crate::base::diagnostic::{Outcome, SourceFile, collect_all};
use crate::base::source::{Yaml, YamlFile};
use std::sync::Arc;

pub fn read(file: &Arc<SourceFile>) -> Outcome<Node> {
    let yaml = YamlFile::parse(file)?;
    let plain = plain(yaml.root())?;
    Ok(spell(&plain, yaml.text()).unwrap_or_else(|| plain.into_file()))
}

/// Writes a file as it was typed, unless that would no longer be read as what it holds.
pub fn write(root: &Node) -> String {
    let (text, meant) = (root.to_string(), root.respelt());
    let reread = YamlFile::parse(&SourceFile::new("", text.as_str())).and_then(|yaml| plain(yaml.root()));
    if reread.is_ok_and(|reread| reread.to_string() == meant.to_string()) {
        text
    } else {
        meant.into_file().to_string()
    }
}

fn plain(yaml: Yaml<'_>) -> Outcome<Node> {
    if yaml.is_list() {
        return Ok(Node::list(collect_all(yaml.items()?.into_iter().map(plain))?));
    }
    if !yaml.is_map() {
        return Ok(yaml.as_untrimmed_str().map_or_else(Node::null, Node::scalar));
    }
    let entries = yaml.entries()?;
    Ok(Node::map(collect_all(entries.iter().map(|(key, value)| Ok((key.text.as_str(), plain(*value)?))))?))
}
