//! The rules of `docs/architecture.md` that the compiler doesn't keep by itself.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use syn::visit::{self, Visit};
use syn::{Item, UseTree};

const LAYERS: [&str; 8] = ["base", "engine", "drawing", "worksheet", "text", "playground", "publish", "cli"];
const BROWSER_LAYERS: usize = 6;

/// A module, or an item in one, by its names from the crate's root.
type Name = Vec<String>;

#[derive(Default)]
struct Module {
    /// The paths that its code names, as they are written.
    uses: Vec<Name>,
    /// What each of its `pub use`s stands for.
    exports: BTreeMap<String, Name>,
    /// The modules that it declares, and the text that introduces it.
    children: Vec<String>,
    doc: String,
}

fn flatten(tree: &UseTree, prefix: Name) -> Vec<Name> {
    let with = |name: &syn::Ident| [prefix.clone(), vec![name.to_string()]].concat();
    match tree {
        UseTree::Path(path) => flatten(&path.tree, with(&path.ident)),
        UseTree::Name(name) => vec![with(&name.ident)],
        UseTree::Rename(rename) => vec![with(&rename.ident)],
        UseTree::Glob(_) => vec![prefix],
        UseTree::Group(group) => group.items.iter().flat_map(|item| flatten(item, prefix.clone())).collect(),
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        let is_for_tests =
            |attribute: &syn::Attribute| attribute.parse_args::<syn::Ident>().is_ok_and(|it| it == "test");
        match item {
            Item::Mod(module) if module.attrs.iter().any(is_for_tests) => {}
            Item::Mod(module) => self.children.push(module.ident.to_string()),
            Item::Use(used) if matches!(used.vis, syn::Visibility::Inherited) => {
                self.uses.extend(flatten(&used.tree, Vec::new()))
            }
            Item::Use(used) => {
                self.exports.extend(
                    flatten(&used.tree, Vec::new())
                        .into_iter()
                        .map(|path| (path[path.len() - 1].clone(), path)),
                );
            }
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.uses.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }
}

struct Crate(BTreeMap<Name, Module>);

impl Crate {
    fn read() -> Self {
        let (mut modules, mut waiting) = (BTreeMap::new(), vec![Name::new()]);
        while let Some(name) = waiting.pop() {
            let base = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(name.join("/"));
            let files = [base.join("lib.rs"), base.join("mod.rs"), base.with_extension("rs")];
            let text = files.iter().find_map(|file| std::fs::read_to_string(file).ok()).unwrap();
            let mut module = Module {
                doc: text.lines().take_while(|line| line.starts_with("//!")).collect(),
                ..Module::default()
            };
            module.visit_file(&syn::parse_file(&text).unwrap());
            waiting.extend(module.children.iter().map(|child| [name.clone(), vec![child.clone()]].concat()));
            modules.insert(name, module);
        }
        Self(modules)
    }

    /// Returns the module that defines what `path` names in the module `from`, unless another crate does.
    fn resolve(&self, from: &Name, path: &[String]) -> Option<Name> {
        let mut here = from.clone();
        for (index, segment) in path.iter().enumerate() {
            let module = &self.0[&here];
            match segment.as_str() {
                "crate" => here.clear(),
                "super" => drop(here.pop()),
                "self" => {}
                _ if module.children.contains(segment) => here.push(segment.clone()),
                _ if index == 0 => return None,
                _ => {
                    return module
                        .exports
                        .get(segment)
                        .and_then(|target| self.resolve(&here, target))
                        .or(Some(here));
                }
            }
        }
        Some(here)
    }

    /// Lists each module with each other one that it uses.
    fn uses(&self) -> BTreeSet<(&Name, Name)> {
        let named = self.0.iter().flat_map(|(name, module)| module.uses.iter().map(move |path| (name, path)));
        named
            .filter_map(|(name, path)| Some((name, self.resolve(name, path).filter(|used| used != name)?)))
            .collect()
    }
}

fn layer(name: &Name) -> usize {
    LAYERS.iter().position(|layer| *layer == name[0]).unwrap()
}

#[test]
fn a_layer_uses_only_those_before_it() {
    let all = Crate::read();
    let upward: Vec<_> = all.uses().into_iter().filter(|(user, used)| layer(used) > layer(user)).collect();
    assert!(upward.is_empty(), "{upward:?}");
}

#[test]
fn the_layers_for_the_browser_touch_no_file_clock_or_thread() {
    let all = Crate::read();
    for (name, module) in all.0.iter().filter(|(name, _)| !name.is_empty() && layer(name) < BROWSER_LAYERS) {
        for path in module.uses.iter().filter(|path| path[0] == "std") {
            let is_system =
                ["env", "fs", "net", "path", "process", "thread", "time"].contains(&path[1].as_str());
            assert!(!is_system, "{name:?} uses {path:?}");
        }
    }
}

/// Within each folder, a subfolder counts as one file.
#[test]
fn no_files_use_each_other_in_a_circle() {
    let all = Crate::read();
    let siblings = |(user, used): (&Name, Name)| {
        let shared = user.iter().zip(&used).take_while(|(a, b)| a == b).count();
        [user, &used].map(|name| name[..name.len().min(shared + 1)].join("/"))
    };
    let mut uses: BTreeSet<[String; 2]> = all.uses().into_iter().map(siblings).collect();
    // A use lies in a circle only if both its ends are used and use something.
    loop {
        let before = uses.clone();
        uses.retain(|[user, used]| {
            before.iter().any(|it| it[1] == *user) && before.iter().any(|it| it[0] == *used)
        });
        if uses == before {
            break;
        }
    }
    assert!(uses.is_empty(), "{}", uses.iter().map(|it| it.join(" uses ") + "\n").collect::<String>());
}

#[test]
fn every_folder_introduces_each_of_its_files() {
    let all = Crate::read();
    let mut missing = Vec::new();
    for (name, module) in &all.0 {
        let unnamed = module.children.iter().filter(|child| !module.doc.contains(&format!("`{child}`")));
        missing.extend(unnamed.map(|child| format!("{}/{child}", name.join("/"))));
    }
    assert!(missing.is_empty(), "{missing:?}");
}
