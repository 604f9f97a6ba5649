//! Puts another tree into a file: a random one, or its game's written out.

use crate::base::diagnostic::{Outcome, SourceFile, Text};
use crate::base::source::{Keyword, MAX_LEVELS, YamlFile};
use crate::engine::problem::Problem;
use crate::engine::random::{Generator, LATEST_GENERATOR, Recipe, SearchPlan, Seed};
use crate::engine::search::Settings;
use crate::engine::tree::{MAX_DRAWN_NODES, NodeDetails, Player, Players, ROOT, Tree};
use crate::playground::tree_file::{self, LAST_KEYS};
use crate::playground::yaml::Node;
use serde::Deserialize;

#[derive(Debug, Deserialize)]
pub struct Random {
    plies: usize,
    /// The fewest and the most children of a node.
    children: (usize, usize),
    seed: String,
}

/// Draws a tree as an exam does, so it has what the search needs, and cuts where the search can make them.
pub fn draw(file: &mut Node, problem: &Problem, random: &Random) -> Outcome<()> {
    if problem.setup().is_some() {
        *file = settings_alone(problem);
    }
    ["title", "set", "expect"].into_iter().for_each(|key| drop(file.unset(key)));
    let settings = problem.layer.settings();
    let usual = if settings.algorithm.procedure().has_payoffs() {
        &["Red", "Green", "Blue"][..]
    } else {
        &["max", "min"]
    };
    let usual = Node::list(usual.iter().map(Node::scalar));
    // The file's own turns stay, unless this search has no rule for them.
    let own = file.get("players").map(Node::respelt).filter(|players| suits(players, &settings));
    let tree = generate(random, own.as_ref().unwrap_or(&usual), &settings)?;
    if own.is_none() && settings.algorithm.procedure().has_payoffs() {
        file.set("players", usual, &LAST_KEYS);
    } else if own.is_none() {
        file.unset("players");
    }
    file.set("tree", Node::from(&tree.to_written(ROOT)).wrapped(), &[]);
    Ok(())
}

fn suits(players: &Node, settings: &Settings) -> bool {
    let takes = settings.algorithm.procedure().takes;
    let player = |word: &Node| Player::from_word(word.text().unwrap_or_default()).unwrap_or(Player::Named(0));
    players.members().iter().map(player).all(takes)
}

fn generate(random: &Random, players: &Node, settings: &Settings) -> Outcome<Tree> {
    let parse = |node: &Node| YamlFile::parse(&SourceFile::new("random tree", node.to_string()));
    let (min, max) = random.children;
    let level = Node::map([("min", Node::scalar(min)), ("max", Node::scalar(max))]);
    let branching = Node::list(std::iter::repeat_n(level, random.plies.min(MAX_LEVELS + 1)));
    let recipe = Recipe::read(parse(&Node::map([("branching", branching)]))?.root())?;
    let players = Players::read(parse(players)?.root())?;
    let seed =
        Seed { exercise: "playground".into(), value: random.seed.clone(), generator: LATEST_GENERATOR };
    let view =
        SearchPlan { settings: settings.clone(), players: None, conditions: Vec::new(), is_worked: true };
    Generator::new(&seed, "tree", &recipe, &players, settings.clone(), vec![view])?.tree("tree")
}

/// Writes a game's tree out node by node, so that it can be edited.
pub fn write_out(file: &mut Node, problem: &Problem) -> Outcome<()> {
    let mut tree = Tree::clone(&problem.solve()?.solution.tree);
    let place = problem.definition.place.clone();
    if tree.ids().len() > MAX_DRAWN_NODES {
        return place.fail("this tree is past the limit of 2,000 nodes", "grow less of it with `depth`");
    }
    let first = tree.player(ROOT);
    let turns: Vec<&str> = match tree.player_names() {
        [] => vec![first.word(), first.opponent().word()],
        names => names.iter().map(|name| name.text.as_str()).collect(),
    };
    let inner: Vec<_> = tree.ids().filter(|&id| !tree.is_leaf(id)).collect();
    let is_regular = inner.iter().all(|&id| tree.player_word(id) == turns[tree.depth(id) % turns.len()]);
    let players = Node::list(turns.into_iter().map(Node::scalar));
    for id in inner {
        let player =
            (!is_regular).then(|| Text { text: tree.player_word(id).to_owned(), place: place.clone() });
        let details = tree.details(id).cloned().unwrap_or_default();
        tree.set_details(id, NodeDetails { player, estimate: tree.estimate(id), ..details });
    }
    *file = settings_alone(problem);
    file.set("players", players, &LAST_KEYS);
    file.set("tree", Node::from(&tree.to_written(ROOT)).wrapped(), &[]);
    Ok(())
}

/// Starts a file that has a game's search and none of its rules.
fn settings_alone(problem: &Problem) -> Node {
    let names = ("names", Node::scalar(problem.definition.naming.word()));
    Node::map(tree_file::given(&problem.layer).chain([names, ("tree", Node::null())])).into_file()
}
