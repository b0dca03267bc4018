//! A puzzle in other clothes.

use super::Puzzle;
use crate::chain::{Cell, Color, Stack};

impl Puzzle {
    /// The same puzzle in a mirror and in other colours, for a second try that is not played from memory.
    ///
    /// It has no name and no hint. To disguise it again gives the stack and the solution back.
    ///
    /// ```
    /// let puzzle = chainfall::Puzzle::new("11.1..".parse()?, Some(1), None)?;
    /// assert_eq!(puzzle.disguised().stack().to_string(), "..4.44");
    /// assert_eq!(puzzle.disguised().disguised(), puzzle);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn disguised(&self) -> Self {
        // The six usual colours change places among themselves, and so do the other two.
        const PARTNERS: [usize; Color::COUNT] = [3, 4, 5, 0, 1, 2, 7, 6];
        let mirrored = self.stack.mirrored().0;
        let recolored = Color::all().fold(mirrored, |grid, color| {
            grid.with(mirrored.blocks_of(color), Cell::Block(Color::from_index(PARTNERS[color.index()])))
        });
        let solution = self.solution().map(|moves| moves.iter().map(|swap| swap.mirrored()).collect());
        Self { stack: Stack(recolored), solution, name: String::new(), hint: String::new(), ..self.clone() }
    }
}
