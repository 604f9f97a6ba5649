//! Reads a tree wherever one is asked for: by name, as a list, or as a tree file's keys.

use super::claims;
use super::definition::{Definition, Origin};
use super::layer::{Layer, Placed};
use super::solved::Problem;
use crate::base::diagnostic::{Diagnostics, Outcome, Place, SourceFile, Text, excerpt, suggest};
use crate::base::source::{Fields, Yaml, YamlFile};
use crate::engine::game;
use crate::engine::tree::{Naming, Players, Tree, read_written};
use std::collections::BTreeMap;
use std::sync::Arc;

/// Trees by name. One that failed to load keeps its errors, so that using it adds no new one.
pub type Library = BTreeMap<String, Outcome<Problem>>;

/// The names and the defaults in force where a tree is named.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub defaults: &'a Layer,
    /// The libraries of named trees, which are searched in order.
    pub libraries: &'a [&'a Library],
}

impl Problem {
    /// Returns the same tree under another pattern of turns.
    pub fn with_players(self, players: &Placed<Players>) -> Outcome<Self> {
        rearranged(self, Some((players.value.clone(), players.place.clone())), None)
    }

    /// Reads a tree file and checks its claims, under the course's `defaults`.
    pub fn read_file(file: &Arc<SourceFile>, defaults: &Layer) -> Outcome<Self> {
        let yaml = YamlFile::parse(file)?;
        if yaml.root().is_null() {
            return file.at(0).fail(
                "this file is empty",
                "a tree file needs `tree: [[3, 5], [2, 9]]` or `game: tic-tac-toe`",
            );
        }
        if !yaml.root().is_map() {
            return yaml
                .root()
                .mismatch("a mapping", "put `tree: ` before the tree, with a space after the colon");
        }
        Scope { defaults, libraries: &[] }.read(yaml.root())
    }
}

impl Scope<'_> {
    /// Reads a name, a list, or a mapping with a tree file's keys, whose claims are then checked.
    pub fn read(&self, yaml: Yaml<'_>) -> Outcome<Problem> {
        if let Some(name) = yaml.as_str() {
            return self.look_up(name, yaml);
        }
        if !yaml.is_map() {
            return self.written(read_written(yaml, &[])?, None, None);
        }
        let mut fields = yaml.fields()?;
        let title = fields.optional("title", Yaml::text);
        let claims = fields.get("expect").filter(|claims| !claims.is_null());
        let problem = self.read_keys(&mut fields, true, &[])?;
        let mut problem = fields.finish_with(problem)?;
        problem.title = title.or(problem.title);
        if let Some(claims) = claims {
            claims::check(claims, &problem.solve()?.solution)?;
        }
        Ok(problem)
    }

    /// Reads `tree` or `game`, `players`, `names` and the search settings from among a block's or
    /// a question's own keys. `None` means that an error was noted in the fields.
    pub fn read_among(&self, fields: &mut Fields<'_>) -> Outcome<Option<Problem>> {
        self.read_lettered(fields, &[])
    }

    /// Reads as [`Scope::read_among`] does, and lets these letters stand as leaves of a tree written there.
    pub fn read_lettered(&self, fields: &mut Fields<'_>, letters: &[Text]) -> Outcome<Option<Problem>> {
        self.read_keys(fields, false, letters)
    }

    /// Reads a problem from its keys. In a tree file, a mapping under `tree` is the root node; in a
    /// block it is a tree file.
    fn read_keys(
        &self,
        fields: &mut Fields<'_>,
        is_tree_file: bool,
        letters: &[Text],
    ) -> Outcome<Option<Problem>> {
        let layer = Layer::read(fields);
        let naming = fields.optional("names", Yaml::keyword);
        let players = fields.optional("players", |yaml| Ok((Players::read(yaml)?, yaml.place())));
        let problem = match (fields.get("tree"), fields.get("game")) {
            (Some(_), Some(game)) => {
                return game.place().fail("this has both `tree` and `game`", "keep one of the two");
            }
            (None, None) => fields.place().fail(
                "there is no `tree` or `game` here",
                "add `tree: [[3, 5], [2, 9]]` or `game: tic-tac-toe`",
            ),
            (None, Some(name)) => {
                let Some(game) = game::read(name, fields)? else { return Ok(None) };
                rearranged(
                    self.fresh(Definition::game(game, naming.unwrap_or_default(), name.place())),
                    players,
                    None,
                )
            }
            (Some(tree), None) if self.is_node(tree, is_tree_file) => read_written(tree, letters)
                .and_then(|tree| self.written(tree, players.map(|(players, _)| players), naming)),
            (Some(tree), None) => match self.read(tree) {
                Ok(problem) => rearranged(varied(problem, fields), players, naming),
                Err(errors) => {
                    // Without the tree, there is no telling whether these keys belong.
                    game::VARIABLE_KEYS.into_iter().for_each(|key| _ = fields.get(key));
                    Err(errors)
                }
            },
        };
        Ok(fields.errors.keep(problem).map(|problem| problem.with(&layer)))
    }

    fn is_node(&self, tree: Yaml<'_>, is_tree_file: bool) -> bool {
        match tree.as_str() {
            Some(word) => self.libraries.is_empty() || (tree.number().is_ok() && self.find(word).is_none()),
            None if tree.is_map() && !is_tree_file => {
                tree.fields().is_ok_and(|mut keys| keys.get("children").or(keys.get("value")).is_some())
            }
            None => true,
        }
    }

    fn written(&self, tree: Tree, players: Option<Players>, naming: Option<Naming>) -> Outcome<Problem> {
        Ok(self.fresh(Definition::written(tree, players.unwrap_or_default(), naming.unwrap_or_default())?))
    }

    fn fresh(&self, definition: Arc<Definition>) -> Problem {
        Problem { definition, layer: self.defaults.clone().into(), title: None }
    }

    fn find(&self, name: &str) -> Option<&Outcome<Problem>> {
        let stem = name.strip_suffix(".yaml").or(name.strip_suffix(".yml")).unwrap_or(name);
        self.libraries.iter().find_map(|library| library.get(name).or(library.get(stem)))
    }

    fn look_up(&self, name: &str, yaml: Yaml<'_>) -> Outcome<Problem> {
        self.find(name).cloned().unwrap_or_else(|| {
            let known: Vec<&String> = self.libraries.iter().flat_map(|library| library.keys()).collect();
            let hint = if known.is_empty() {
                "put the tree in a file under content/trees/".to_owned()
            } else {
                suggest(name, known)
            };
            Err(Diagnostics::from(
                yaml.place().error(format!("there is no tree named `{}`", excerpt(name)), hint),
            ))
        })
    }
}

/// Puts a named game under another `heuristic`, `symmetry` or `merge`.
fn varied(problem: Problem, fields: &mut Fields<'_>) -> Problem {
    let Definition { origin: Origin::Game(game), naming, place, .. } = problem.definition.as_ref() else {
        return problem;
    };
    match game.varied(fields).map(|game| Definition::game(game, *naming, place.clone())) {
        Some(definition) => Problem { definition, ..problem },
        None => problem,
    }
}

/// Puts a named tree under other `players` or `names`.
fn rearranged(
    problem: Problem,
    players: Option<(Players, Place)>,
    naming: Option<Naming>,
) -> Outcome<Problem> {
    if players.is_none() && naming.is_none() {
        return Ok(problem);
    }
    let naming = naming.unwrap_or(problem.definition.naming);
    let definition = match (&problem.definition.origin, players) {
        (Origin::Game(_), Some((_, place))) => {
            return place.fail(
                "a game's rules say who moves, so it takes no `players`",
                "on a board, `to_move` says who starts",
            );
        }
        (Origin::Game(game), None) => {
            Definition::game(game.clone(), naming, problem.definition.place.clone())
        }
        (Origin::Written { tree, players: before }, players) => Definition::written(
            Tree::clone(tree),
            players.map_or(before.clone(), |(players, _)| players),
            naming,
        )?,
    };
    Ok(Problem { definition, ..problem })
}
