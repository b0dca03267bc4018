//! What the readers of RON and JSON share: comments, strings and line numbers.

use super::error::{Limit, ReadError};

/// The text after any white space and comments: `// ...`, `# ...`, `/* ... */`, and Markdown's fences.
pub fn skip_blanks(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        let end = match text.as_bytes() {
            [b'/', b'/', ..] | [b'#', ..] | [b'`', b'`', b'`', ..] => "\n",
            [b'/', b'*', ..] => "*/",
            _ => return text,
        };
        text = text.split_once(end).map_or("", |(_, after)| after);
    }
}

/// A place in a text, which knows its line.
pub struct Cursor<'a> {
    pub rest: &'a str,
    pub line: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    /// Moves on by so many bytes, and gives them.
    pub fn take(&mut self, bytes: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(bytes);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        taken
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len()))
    }

    /// Moves past white space and comments, and gives the next character.
    pub fn peek(&mut self) -> Option<char> {
        self.take(self.rest.len() - skip_blanks(self.rest).len());
        self.rest.chars().next()
    }

    /// Moves past the string that starts here, and gives it with its quotes and escapes.
    pub fn take_string(&mut self) -> Result<&'a str, ReadError> {
        let mut escaped = false;
        for (length, byte) in self.rest.bytes().enumerate().skip(1) {
            if byte == b'"' && !escaped {
                return Ok(self.take(length + 1));
            }
            escaped = byte == b'\\' && !escaped;
            Limit::String.check(length, self.line)?;
        }
        Err(ReadError::at(self.line, "a string starts here and has no closing quote"))
    }
}
