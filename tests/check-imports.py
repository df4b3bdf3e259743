#!/usr/bin/env python3
"""Fails if source files import one another in a circle.

Rust: a file imports the file that defines an item which it names by a path. Declaring a module and
re-exporting an item are no imports, nor is anything in a test module or a method call.
JavaScript: `import` and `export ... from` count; types in JSDoc do not.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

COMMENT_OR_LITERAL = re.compile(
    r"""//[^\n]*|/\*.*?\*/|\bb?r(#*)".*?"\1|"(?:\\.|[^"\\])*"|'(?:\\.[^']*|[^'\\])'""", re.S
)
TEST_MODULE = re.compile(r"^#\[cfg\(test\)\]\nmod \w+ \{.*?^\}", re.S | re.M)
USE = re.compile(r"(\bpub(?:\([^)]*\))? )?\buse ([^;]+);")
PATH = re.compile(r"(?<![\w:])\w+(?:::\w+)+")
JS_IMPORT = re.compile(r"""^(?:import|export)\b(?:[^;"'`]*\bfrom)?\s*["'](\.[^"']+)["']""", re.M)


def use_paths(tree):
    """Flattens `a::{b, c as d}` into the names that it binds, each with its path."""
    prefixes, path, alias = [[]], [], None
    for token in re.findall(r"\bas \w+|\w+|[{},*]", tree + ","):
        if token == "{":
            prefixes.append(prefixes[-1] + path)
            path = []
        elif token in ",}":
            if path:
                whole = prefixes[-1] + (path if path != ["self"] else [])
                yield alias or whole[-1], whole
            path, alias = [], None
            if token == "}":
                prefixes.pop()
        elif token.startswith("as "):
            alias = token[3:]
        else:
            path.append(token)


class Module:
    """A Rust file, and the modules that it declares."""

    def __init__(self, file, parent=None):
        self.file, self.parent = file, parent
        self.root = parent.root if parent else self
        code = TEST_MODULE.sub("", COMMENT_OR_LITERAL.sub("", file.read_text(encoding="utf-8")))
        folder = file.with_suffix("") if parent and file.name != "mod.rs" else file.parent
        self.children = {
            name: Module(child, self)
            for name in re.findall(r"\bmod (\w+);", code)
            for child in (folder / f"{name}.rs", folder / name / "mod.rs")
            if child.is_file()
        }
        body = re.sub(r"\bmod \w+;", "", USE.sub("", code))
        words = set(re.findall(r"\w+", body))
        self.bound, self.paths = {}, [path.split("::") for path in PATH.findall(body)]
        for public, tree in USE.findall(code):
            for name, path in use_paths(tree):
                self.bound[name] = path
                if not public or name in words:
                    self.paths.append(path)

    def resolve(self, path, seen=()):
        """The module that a path leads into, and whether it names an item there. None outside the crate."""
        module = self
        for index, name in enumerate(path):
            is_last = index == len(path) - 1
            named = {"crate": self.root, "super": module.parent, "self": module, **module.children}
            # A function may share its name with the module that it is re-exported from.
            if named.get(name) and not (is_last and name in module.bound):
                module = named[name]
            elif name in module.bound and (module, name) not in seen:
                module, is_item = module.resolve(module.bound[name], (*seen, (module, name)))
                if is_item or not module:
                    return module, is_item
            else:
                return (module, True) if index else (None, False)
        return module, False

    def imports(self):
        targets = map(self.resolve, self.paths)
        graph = {self.file: {module.file for module, is_item in targets if is_item}}
        for child in self.children.values():
            graph |= child.imports()
        return graph


def js_imports(file):
    names = JS_IMPORT.findall(file.read_text(encoding="utf-8"))
    return {Path(os.path.normpath(file.parent / name)) for name in names}


def circles(graph):
    """The groups of files in which each one leads to every other."""

    def reachable(start):
        found, pending = {start}, [start]
        while pending:
            new = graph.get(pending.pop(), set()) - found
            found |= new
            pending += new
        return found

    reach = {file: reachable(file) for file in graph}
    groups = {frozenset(to for to in reach[file] if file in reach.get(to, ())) for file in graph}
    return sorted(sorted(group) for group in groups if len(group) > 1)


def main():
    os.chdir(Path(__file__).resolve().parent.parent)
    listed = subprocess.check_output(["git", "ls-files", "-zco", "--exclude-standard"], text=True)
    graph = {}
    for file in filter(Path.is_file, map(Path, listed.split("\0"))):
        if file.name in ("lib.rs", "main.rs"):
            graph |= Module(file).imports()
        elif file.suffix in (".js", ".mjs"):
            graph[file] = js_imports(file)
    found = circles(graph)
    for group in found:
        print(f"These {len(group)} files import one another:")
        for file in group:
            targets = sorted(graph[file] & set(group) - {file})
            print(f"  {file} -> {', '.join(os.path.relpath(to, file.parent) for to in targets)}")
    print(f"{len(found)} import circles among {len(graph)} files")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
