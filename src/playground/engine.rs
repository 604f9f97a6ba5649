//! Answers the page's requests, in JSON. `playground-engine.js` is the other end.

use super::display::{self, Display};
use super::edit::{self, Edit};
use super::save::{self, Format};
use super::setup::{PageSettings, Setup};
use crate::base::diagnostic::{Outcome, Place, SourceFile};
use crate::base::source::YamlFile;
use crate::drawing::{Options, Shapes, View};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// Labels that aliases repeat could make a drawing that would freeze the page.
const MAX_REPLY_BYTES: usize = 16 << 20;

/// `yaml` is the tree file, and `figure` has a figure block's own keys.
#[derive(Deserialize)]
#[serde(tag = "action", rename_all = "snake_case")]
enum Request {
    Start(Setup),
    Show { yaml: String, figure: Value },
    Edit { yaml: String, edit: Edit },
    Save { yaml: String, figure: Value, format: Format },
}

#[derive(Default)]
pub struct Engine {
    course: Option<PageSettings>,
}

impl Engine {
    /// Returns `{"ok": …}`, or `{"errors": "…"}` with the errors as the command line prints them.
    pub fn answer(&mut self, request: &[u8]) -> String {
        let place = Place::named("tree.yaml");
        let reply = match serde_json::from_slice(request) {
            Ok(request) => self.run(request),
            Err(error) => {
                place.fail(format!("the engine can't read this request: {error}"), "reload the page")
            }
        };
        let reply = reply.and_then(|reply| match reply.len() {
            ..=MAX_REPLY_BYTES => Ok(reply),
            _ => place.fail(
                "this is past the limit of what a page can show",
                "use a smaller tree, or shorter labels",
            ),
        });
        reply.unwrap_or_else(|errors| json!({"errors": display::render(errors)}).to_string())
    }

    fn run(&mut self, request: Request) -> Outcome<String> {
        match (request, &self.course) {
            (Request::Start(setup), _) => {
                self.course = Some(setup.into_course()?);
                Ok(ok(&true))
            }
            (_, None) => Place::named("the page").fail("the engine hasn't been started", "reload the page"),
            (Request::Show { yaml, figure }, Some(course)) => {
                Ok(ok(&Display::new(&yaml, &options(&figure)?, course)?))
            }
            (Request::Edit { yaml, edit }, Some(course)) => {
                Ok(ok(&edit::apply(&yaml, &edit, &course.defaults, course.locale.thousands_separator())?))
            }
            (Request::Save { yaml, figure, format }, Some(course)) => {
                Ok(ok(&save::save(&yaml, &options(&figure)?, format, course)?))
            }
        }
    }
}

fn ok(value: &impl Serialize) -> String {
    format!(r#"{{"ok":{}}}"#, serde_json::to_string(value).unwrap_or_default())
}

/// JSON is YAML, so the keys are read as a lesson's are.
fn options(figure: &Value) -> Outcome<Options> {
    let yaml = YamlFile::parse(&SourceFile::new("figure", format!("{figure:#}")))?;
    let mut fields = yaml.root().fields()?;
    let options =
        Options::read(&mut fields, &Options::new(View::Pruning, Shapes::default(), Place::named("figure")));
    fields.finish_with(Some(Options { place: Place::named("tree.yaml"), ..options }))
}
