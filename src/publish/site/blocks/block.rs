//! A block of any kind.

use super::exercise::ExerciseBlock;
use super::figure::FigureBlock;
use super::play::PlayBlock;
use super::playground::PlaygroundBlock;
use super::table::TableBlock;
use crate::publish::site::notebook::Notebook;
use crate::publish::site::page_context::PageContext;

use crate::base::diagnostic::Outcome;
use crate::base::source::YamlFile;
use crate::drawing::Options;
use crate::engine::problem::{Scope, Solved};
use crate::text::markdown::Fenced;

pub const KINDS: [&str; 5] = ["figure", "table", "exercise", "play", "playground"];

pub enum Block {
    Figure(FigureBlock),
    Table(TableBlock),
    Exercise(ExerciseBlock),
    Play(PlayBlock),
    Playground(Box<PlaygroundBlock>),
}

impl Block {
    pub fn read(fenced: &Fenced, scope: Scope<'_>, style: &Options) -> Outcome<Self> {
        let yaml = YamlFile::parse(&fenced.body)?;
        let mut fields = yaml.root().fields()?;
        let block = match fenced.kind {
            "figure" => FigureBlock::read(&mut fields, scope, style)?.map(Self::Figure),
            "exercise" => ExerciseBlock::read(&mut fields).map(Self::Exercise),
            "play" => PlayBlock::read(&mut fields, scope)?.map(Self::Play),
            "playground" => {
                PlaygroundBlock::read(&mut fields, scope, style)?.map(Box::new).map(Self::Playground)
            }
            _ => TableBlock::read(&mut fields, scope)?.map(Self::Table),
        };
        fields.finish_with(block)
    }

    pub fn html(&self, page: &PageContext<'_>) -> Outcome<String> {
        match self {
            Self::Figure(figure) => figure.html(page),
            Self::Table(table) => table.html(page),
            Self::Exercise(exercise) => exercise.html(page),
            Self::Play(play) => play.html(page),
            Self::Playground(playground) => playground.html(page),
        }
    }

    pub fn write(&self, notebook: &mut Notebook<'_>) -> Outcome<()> {
        match self {
            Self::Figure(figure) => figure.write(notebook)?,
            Self::Table(table) => table.write(notebook)?,
            Self::Exercise(exercise) => exercise.write(notebook)?,
            Self::Play(play) => play.write(notebook),
            Self::Playground(playground) => playground.still.write(notebook)?,
        }
        Ok(())
    }

    /// The tree that the block shows.
    pub fn solved(&self) -> Option<&Solved> {
        match self {
            Self::Figure(figure) => Some(&figure.solved),
            Self::Table(table) => Some(&table.solved),
            Self::Playground(playground) => Some(&playground.still.solved),
            Self::Exercise(_) | Self::Play(_) => None,
        }
    }
}
