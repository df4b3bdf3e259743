//! Keeps `ui/protocol.d.ts` in step with the protocol.

use std::collections::BTreeMap;
use std::fs;

use ts_rs::{Config, TS, TypeVisitor};

use super::reply::Reply;
use super::request::Request;
use crate::host::Event;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../ui/protocol.d.ts");
const HEAD: &str =
    "// Generated from crates/app/src/protocol by that crate's tests. Do not edit.\n";

/// The declaration of each type that has been reached, by its name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::default();
        if T::output_path().is_some() && !self.0.contains_key(&T::ident(&config)) {
            let docs = T::docs().unwrap_or_default();
            self.0.insert(T::ident(&config), format!("\n{docs}export {}\n", T::decl(&config)));
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_pages_types_are_current() {
    let mut declarations = Declarations::default();
    declarations.visit::<Request>();
    declarations.visit::<Reply>();
    declarations.visit::<Event>();
    let text =
        declarations.0.into_values().fold(HEAD.to_owned(), |text, declaration| text + &declaration);
    let text: String = text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
    if fs::read_to_string(FILE).ok().as_ref() != Some(&text) {
        fs::write(FILE, text).unwrap();
        panic!("ui/protocol.d.ts was out of date, and has been written again");
    }
}
