//! The view JSON, from which the web board draws. `docs/view-json.md` describes it.

mod added;
mod analysis;
mod art;
mod game;
mod node;
mod solutions;
mod writer;

pub use game::ViewOptions;
use qifu_core::{NodeId, Record, Step, Variant};
use writer::{Fields, Items, Object, Raw, Value};

/// Raised only if an older web board could misread a view.
const VERSION: usize = 1;

/// Games as the web board wants them. The JSON can stand inside an HTML `<script>` as it is.
///
/// ```
/// use qifu_core::Format;
/// use qifu_view::ViewJson;
///
/// let mut view = ViewJson::default();
/// view.add(&Format::Pgn.read("1. h2e2 *")[0], Default::default());
/// assert!(view.finish().starts_with(r#"{"qifu":"view","version":1,"#));
/// ```
#[derive(Clone, Debug, Default)]
pub struct ViewJson {
    games: Vec<String>,
    variants: Vec<Variant>,
    file_name: String,
}

impl ViewJson {
    /// Gives the name of the file that the next games come from, to name those without a title.
    pub fn set_file_name(&mut self, name: &str) {
        name.clone_into(&mut self.file_name);
    }

    /// Adds a game.
    pub fn add(&mut self, record: &Record, options: ViewOptions) {
        self.push(record, &|game, file_name| _ = game::whole(game, record, file_name, options));
    }

    /// Adds a game with what solve mode needs: the moves that mate as well as the recorded ones.
    /// Searching for them takes some hundredths of a second.
    pub fn add_with_solutions(&mut self, record: &Record, options: ViewOptions) {
        self.push(record, &|game, file_name| {
            let nodes = game::whole(game, record, file_name, options);
            solutions::write(game, record, &nodes)
        });
    }

    /// Adds a game's headers alone, for a list to choose from.
    pub fn add_headers(&mut self, record: &Record) {
        self.push(record, &|game, file_name| {
            game::headers(game, record, file_name);
            analysis::announce(game, record);
        });
    }

    /// The JSON.
    pub fn finish(self) -> String {
        let mut json = String::new();
        let art = Fields(|all| {
            self.variants.iter().for_each(|&variant| all.field(variant.name(), &art::of(variant)))
        });
        let view = Fields(|view| {
            view.field("qifu", &"view");
            view.field("version", &VERSION);
            view.field("art", &art);
            view.field("games", &Items(self.games.iter().map(|game| Raw(game))));
        });
        view.write(&mut json);
        json
    }

    /// The JSON without the drawings, for a page that has them from an earlier view.
    pub fn finish_without_art(self) -> String {
        ViewJson { variants: Vec::new(), ..self }.finish()
    }

    /// A record's nodes in the order in which its view numbers them.
    pub fn node_order(record: &Record) -> Vec<NodeId> {
        let mut order = vec![record.root().id()];
        record.walk(|step| {
            if let Step::Node(node, _) = step {
                order.push(node.id());
            }
        });
        order
    }

    fn push(&mut self, record: &Record, fields: &dyn Fn(&mut Object, &str)) {
        let mut json = String::new();
        Fields(|game| fields(game, &self.file_name)).write(&mut json);
        self.games.push(json);
        if !self.variants.contains(&record.variant()) {
            self.variants.push(record.variant());
        }
    }
}
