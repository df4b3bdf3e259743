//! The store, as its callers see it.

mod collection;
mod faults;
mod indexing;
mod material;
mod positions;
mod preparing;
mod support;
mod text;
mod upgrading;
