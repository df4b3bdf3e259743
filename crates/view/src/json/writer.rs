//! Writes the view's JSON: empty fields are left out, and the text is safe inside a `<script>`.

use std::fmt::Write;

/// Something that can be written as a JSON value.
pub(super) trait Value {
    fn write(&self, out: &mut String);

    /// Whether a field with this value is left out.
    fn is_absent(&self) -> bool {
        false
    }
}

/// An object that is being written.
pub(super) struct Object<'a> {
    out: &'a mut String,
    is_empty: bool,
}

impl Object<'_> {
    pub(super) fn field(&mut self, name: &str, value: &dyn Value) {
        if !value.is_absent() {
            self.out.push_str(if std::mem::take(&mut self.is_empty) { "" } else { "," });
            name.write(self.out);
            self.out.push(':');
            value.write(self.out);
        }
    }
}

/// An object, by the function that writes its fields.
pub(super) struct Fields<F: Fn(&mut Object)>(pub F);

impl<F: Fn(&mut Object)> Value for Fields<F> {
    fn write(&self, out: &mut String) {
        out.push('{');
        self.0(&mut Object { out, is_empty: true });
        out.push('}');
    }
}

/// An array, by an iterator over its items.
pub(super) struct Items<I>(pub I);

impl<I: Iterator<Item: Value> + Clone> Value for Items<I> {
    fn write(&self, out: &mut String) {
        out.push('[');
        for (n, item) in self.0.clone().enumerate() {
            out.push_str(if n == 0 { "" } else { "," });
            item.write(out);
        }
        out.push(']');
    }

    fn is_absent(&self) -> bool {
        self.0.clone().next().is_none()
    }
}

/// JSON that is written already.
pub(super) struct Raw<'a>(pub &'a str);

impl Value for Raw<'_> {
    fn write(&self, out: &mut String) {
        out.push_str(self.0);
    }
}

impl Value for &str {
    /// `<` is escaped too, so that the text can stand inside an HTML `<script>`.
    fn write(&self, out: &mut String) {
        out.push('"');
        for character in self.chars() {
            match character {
                '"' | '\\' => out.extend(['\\', character]),
                '\n' => out.push_str("\\n"),
                '\0'..' ' | '<' | '\u{7f}'..='\u{9f}' => {
                    _ = write!(out, "\\u{:04x}", character as u32)
                }
                _ => out.push(character),
            }
        }
        out.push('"');
    }

    fn is_absent(&self) -> bool {
        self.is_empty()
    }
}

impl Value for String {
    fn write(&self, out: &mut String) {
        self.as_str().write(out);
    }

    fn is_absent(&self) -> bool {
        self.is_empty()
    }
}

impl Value for bool {
    fn write(&self, out: &mut String) {
        out.push_str(if *self { "true" } else { "false" });
    }

    fn is_absent(&self) -> bool {
        !self
    }
}

impl Value for usize {
    fn write(&self, out: &mut String) {
        _ = write!(out, "{self}");
    }
}

impl<T: Value> Value for Option<T> {
    fn write(&self, out: &mut String) {
        match self {
            Some(value) => value.write(out),
            None => out.push_str("null"),
        }
    }

    fn is_absent(&self) -> bool {
        self.is_none()
    }
}
