//! The store, as its callers see it.

mod collection;
mod faults;
mod indexing;
mod positions;
mod support;
mod text;
