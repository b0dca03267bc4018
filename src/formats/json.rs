//! JSON as Panel Attack reads it.
//!
//! That game's own examples have raw line breaks in strings, comments, and commas that trail or are missing. JSON and
//! JSON5 crates refuse some of those, hence this parser.

use super::cursor::Cursor;
use super::error::{Limit, ReadError, excerpt};

/// A value and the line where it starts.
#[derive(Debug)]
pub struct Value {
    pub line: usize,
    pub kind: Kind,
}

#[derive(Debug)]
pub enum Kind {
    Null,
    /// `true`, `false` or a number, as written.
    Word(String),
    Text(String),
    List(Vec<Value>),
    /// The fields in the order of the file.
    Object(Vec<(String, Value)>),
}

impl Value {
    /// The field with this name in any letter case and with any spacing, unless it is null.
    pub fn get(&self, name: &str) -> Option<&Self> {
        let Kind::Object(fields) = &self.kind else { return None };
        fn letters(text: &str) -> impl Iterator<Item = char> {
            text.chars().filter(|c| !c.is_whitespace()).map(|c| c.to_ascii_lowercase())
        }
        let (_, value) = fields.iter().rfind(|(key, _)| letters(key).eq(letters(name)))?;
        (!matches!(value.kind, Kind::Null)).then_some(value)
    }

    pub fn text(&self, what: &str) -> Result<&str, ReadError> {
        match &self.kind {
            Kind::Text(text) => Ok(text),
            _ => Err(ReadError::at(self.line, format!("{what} must be a string in quotes"))),
        }
    }

    /// The text of a field, which is empty if there is no such field.
    pub fn text_of(&self, field: &str) -> Result<&str, ReadError> {
        self.get(field).map_or(Ok(""), |value| value.text(&format!("\"{field}\"")))
    }

    pub fn list(&self, what: &str) -> Result<&[Self], ReadError> {
        match &self.kind {
            Kind::List(items) => Ok(items),
            _ => Err(ReadError::at(self.line, format!("{what} must be a list in [ ]"))),
        }
    }

    /// A whole number, which may be written as `3`, `3.0` or `"3"`.
    pub fn number(&self, what: &str) -> Result<usize, ReadError> {
        let number = match &self.kind {
            Kind::Word(text) | Kind::Text(text) => text.trim().trim_end_matches(".0").parse().ok(),
            _ => None,
        };
        number.ok_or_else(|| ReadError::at(self.line, format!("{what} must be a whole number, 0 or more")))
    }
}

/// Gives each value at the top level of a text.
pub struct Parser<'a> {
    cursor: Cursor<'a>,
    values: usize,
}

impl Iterator for Parser<'_> {
    type Item = Result<Value, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.values = 0;
        self.next_after_commas().map(|_| self.value(0))
    }
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { cursor: Cursor::new(text), values: 0 }
    }

    fn next_after_commas(&mut self) -> Option<char> {
        while self.cursor.peek()? == ',' {
            self.cursor.take_while(|c| c == ',');
        }
        self.cursor.peek()
    }

    fn value(&mut self, depth: usize) -> Result<Value, ReadError> {
        let (first, line) = (self.cursor.peek(), self.cursor.line);
        self.values += 1;
        Limit::Values.check(self.values, line)?;
        Limit::Depth.check(depth, line)?;
        let kind = match first {
            Some('[') => Kind::List(self.items(']', |parser| parser.value(depth + 1))?),
            Some('{') => Kind::Object(self.items('}', |parser| Ok((parser.key()?, parser.value(depth + 1)?)))?),
            Some('"') => Kind::Text(self.string()?),
            _ => match self.cursor.take_while(|c| c.is_ascii_alphanumeric() || "+-.".contains(c)) {
                "" => return Err(self.unexpected("a value")),
                word if word.eq_ignore_ascii_case("null") => Kind::Null,
                word if is_literal(word) => Kind::Word(word.into()),
                word => return Err(ReadError::at(line, format!("{} needs quotes around it", excerpt(word)))),
            },
        };
        Ok(Value { line, kind })
    }

    fn items<T>(&mut self, end: char, item: impl Fn(&mut Self) -> Result<T, ReadError>) -> Result<Vec<T>, ReadError> {
        let (opened_on, opener) = (self.cursor.line, self.cursor.take(1));
        let mut items = Vec::new();
        loop {
            match self.next_after_commas() {
                None => return Err(ReadError::at(opened_on, format!("this {opener} has no closing {end}"))),
                Some(next) if next == end => break,
                Some(_) => items.push(item(self)?),
            }
        }
        self.cursor.take(1);
        items.shrink_to_fit();
        Ok(items)
    }

    fn key(&mut self) -> Result<String, ReadError> {
        let key = match self.cursor.peek() {
            Some('"') => self.string()?,
            _ => match self.cursor.take_while(|c| c.is_ascii_alphabetic()) {
                "" => return Err(self.unexpected("a field's name or }")),
                word => word.into(),
            },
        };
        if self.cursor.peek() != Some(':') {
            return Err(self.unexpected(&format!("a colon after {}", excerpt(&key))));
        }
        self.cursor.take(1);
        Ok(key)
    }

    fn string(&mut self) -> Result<String, ReadError> {
        let (line, quoted) = (self.cursor.line, self.cursor.take_string()?);
        if !quoted.contains('\\') {
            return Ok(quoted[1..quoted.len() - 1].into());
        }
        serde_json::from_str(&quoted.replace('\n', "\\n").replace('\t', "\\t")).map_err(|_| {
            ReadError::at(line, format!("{} has a bad escape: write \\\\ for a backslash", excerpt(quoted)))
        })
    }

    fn unexpected(&self, wanted: &str) -> ReadError {
        let found = self.cursor.rest.chars().next().map_or("the end".into(), |c| format!("{c:?}"));
        ReadError::at(self.cursor.line, format!("expected {wanted}, and found {found}"))
    }
}

fn is_literal(word: &str) -> bool {
    word.eq_ignore_ascii_case("true") || word.eq_ignore_ascii_case("false") || word.parse::<f64>().is_ok()
}
