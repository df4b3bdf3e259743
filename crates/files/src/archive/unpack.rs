//! From an open file to the files in it.

use std::fs::File;
use std::io::Read;
use std::ops::ControlFlow::{self, Break, Continue};
use std::path::is_separator;

use super::input::Watched;
use super::kind::{self, Archive, Kind};
use super::limits::DEPTH;
use super::stream::Stream;
use super::{Fault, Input, Member, Step, compression, rar, seven_z, tar, zip};
use crate::found::{Found, Visit};
use crate::source::Source;
use crate::{Cancel, ReadError, names};

/// How far into what an argument names a visit goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Depth {
    /// Into every archive and compressed file. A small record in a zip is given still packed.
    Records,
    /// Into the argument. The archives and compressed files in it are given as they are.
    Members,
    /// As `Members`, but an argument that is itself in an archive is given as it is too.
    Bytes,
}

/// Visits what one argument names.
pub(crate) struct Unpacker<'a, 'v> {
    /// The argument, if it leads through an archive.
    target: Option<&'a str>,
    depth: Depth,
    /// Whether the target has been met, or an error has said why it cannot be.
    is_answered: bool,
    is_stopped: bool,
    cancel: &'a Cancel,
    visit: &'a mut Visit<'v>,
}

impl<'a, 'v> Unpacker<'a, 'v> {
    /// Visits a file or, if it is an archive, its members: all, or those that `target` names.
    pub(crate) fn run(
        source: Source,
        input: Input,
        target: Option<&'a str>,
        depth: Depth,
        cancel: &'a Cancel,
        visit: &'a mut Visit<'v>,
    ) -> ControlFlow<()> {
        let mut this =
            Unpacker { target, depth, is_answered: false, is_stopped: false, cancel, visit };
        let file = if let Input::File(file) = input { Some(file) } else { None };
        _ = this.open(source, &mut { input }, file);
        match target {
            _ if this.is_stopped || cancel.is_cancelled() => Break(()),
            Some(target) if !this.is_answered => this.fail(target, Fault::NoSuchMember),
            _ => Continue(()),
        }
    }

    /// `file` is where `input` comes from, if it can be read in any order.
    fn open(
        &mut self,
        source: Source,
        input: &mut dyn Read,
        file: Option<&File>,
    ) -> ControlFlow<()> {
        let mut input = Stream::with_capacity(2 * kind::HEAD, Watched(input, self.cancel));
        let head = input.peek(kind::HEAD);
        let is_compression = |step: &&Step| matches!(step, Step::Decompress(_));
        let steps = source.route.iter();
        let is_asked_for = source.is_named || self.is_on_the_way(&source.path);
        match Kind::of(head) {
            None if self.is_on_the_way(&source.path) => Continue(()),
            None => self.give(Ok(Found { source, content: &mut input, packed: None })),
            Some(_) if !is_asked_for && kind::is_package(&source.path, head) => Continue(()),
            Some(Kind::Foreign(name)) => self.refuse(&source.path, Fault::Foreign(name)),
            Some(Kind::Compressed(compression))
                if steps.clone().rev().take_while(is_compression).count() < DEPTH =>
            {
                match compression::decompress(compression, input) {
                    Ok(mut inner) => {
                        let route = source.route_with(Step::Decompress(compression));
                        self.open(Source { route, ..source }, &mut inner, None)
                    }
                    Err(error) => self.refuse(&source.path, Fault::Io(error)),
                }
            }
            Some(Kind::Archive(archive))
                if steps.filter(|step| !is_compression(step)).count() < DEPTH =>
            {
                self.enter(&source, archive, &mut input, file)
            }
            Some(_) => self.refuse(&source.path, Fault::TooDeep),
        }
    }

    fn enter(
        &mut self,
        source: &Source,
        archive: Archive,
        input: &mut dyn Read,
        file: Option<&File>,
    ) -> ControlFlow<()> {
        let cancel = self.cancel;
        let mut has_asked_password = false;
        let each = &mut |member: Result<Member, Fault>| match member {
            _ if cancel.is_cancelled() => Break(()),
            Ok(member) => self.member(source, member),
            Err(Fault::Password) if std::mem::replace(&mut has_asked_password, true) => {
                Continue(())
            }
            Err(fault) => self.refuse(&source.path, fault),
        };
        match archive {
            Archive::Tar => tar::members(input, each),
            Archive::Zip => zip::members(input, file, each),
            Archive::Rar => {
                rar::members(file.map_or(Input::Stream(input), Input::File), cancel, each)
            }
            Archive::SevenZ => {
                seven_z::members(file.map_or(Input::Stream(input), Input::File), cancel, each)
            }
        }
    }

    fn member(&mut self, archive: &Source, member: Member) -> ControlFlow<()> {
        let Some(path) = member_path(&archive.path, member.name) else { return Continue(()) };
        let is_named = self.target == Some(&path);
        let is_in_target = self.target.is_none_or(|target| is_under(&path, target));
        if !(is_named || is_in_target || self.is_on_the_way(&path)) {
            return Continue(());
        }
        self.is_answered |= is_named || is_in_target;
        let below = match self.target {
            Some(_) if is_named => path.rfind(is_separator).unwrap_or(0),
            Some(target) if is_in_target => target.len(),
            Some(_) => path.len(),
            None if archive.is_named => archive.path.len(),
            None => archive.below,
        };
        let route = archive.route_with(member.step);
        let source = Source { path, file: archive.file.clone(), route, is_named, below };
        let packed = member.packed.filter(|_| source.presumed().is_some());
        let is_given_as_it_is = match self.depth {
            Depth::Records => packed.is_some() && (is_in_target || is_named),
            Depth::Members => is_in_target,
            Depth::Bytes => is_in_target || is_named,
        };
        match is_given_as_it_is {
            true => self.give(Ok(Found { source, content: member.content, packed }))?,
            false => self.open(source, member.content, None)?,
        }
        if is_named { Break(()) } else { Continue(()) }
    }

    /// Whether the target lies inside this file.
    fn is_on_the_way(&self, path: &str) -> bool {
        self.target.is_some_and(|target| is_under(target, path))
    }

    fn refuse(&mut self, path: &str, fault: Fault) -> ControlFlow<()> {
        self.is_answered = true;
        self.fail(path, fault)
    }

    fn fail(&mut self, path: &str, fault: Fault) -> ControlFlow<()> {
        self.give(Err(ReadError::new(path, fault)))
    }

    fn give(&mut self, found: Result<Found, ReadError>) -> ControlFlow<()> {
        let flow = (self.visit)(found);
        self.is_stopped |= flow.is_break();
        flow
    }
}

fn is_under(path: &str, folder: &str) -> bool {
    path.strip_prefix(folder).is_some_and(|rest| rest.starts_with('/'))
}

/// The path to show, unless the member is litter. It never leads out of the archive.
fn member_path(archive: &str, name: &str) -> Option<String> {
    let mut path = String::with_capacity(archive.len() + 1 + name.len());
    path.push_str(archive);
    for part in name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | "..")) {
        if names::is_litter(part.as_bytes()) {
            return None;
        }
        path.push('/');
        path.push_str(part);
    }
    (path.len() > archive.len() && !name.ends_with(['/', '\\'])).then_some(path)
}
