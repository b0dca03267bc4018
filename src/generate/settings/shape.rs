//! The outlines that can be asked for.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::chain::Stack;
use crate::chain::bits::{HEIGHT, WIDTH};
use crate::generate::building::outline::Outline;

const TALLEST: u8 = HEIGHT as u8;

/// The outline of the stack that the player is given. Stones count as part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// The same in a mirror.
    Symmetric,
    /// A slab: three to six columns side by side, all of one height.
    Flat,
    /// Three to six columns that rise in even steps to the middle, which is at least twice as high as the ends.
    Pyramid,
    /// Two or three pillars of one height, at least two rows above the floor or the blocks between them.
    Pillars,
    /// Exactly these heights, from the left. It is written `1,2,3,3,2,1`.
    Heights([u8; Stack::WIDTH]),
}

/// The text is not a [`Shape`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a shape: choose symmetric, flat, pyramid, pillars, or six heights of 0-12 such as 1,2,3,3,2,1")]
pub struct ShapeError(String);

impl Shape {
    /// The shapes that have names. A later version may have more.
    pub const NAMED: &'static [Self] = &[Self::Symmetric, Self::Flat, Self::Pyramid, Self::Pillars];

    /// Every outline that the generator makes for it.
    pub(in crate::generate) fn outlines(self) -> Vec<Outline> {
        let mut outlines = match self {
            Self::Symmetric => symmetric(),
            Self::Flat => (3..=WIDTH).flat_map(|width| (1..=TALLEST).map(move |tall| slab(width, tall))).collect(),
            Self::Pyramid => pyramids(),
            Self::Pillars => pillars(),
            Self::Heights(heights) => vec![Outline(heights)],
        };
        outlines.retain(|outline| outline.height() <= HEIGHT as u32);
        outlines
    }
}

fn slab(width: usize, height: u8) -> Outline {
    Outline::centered(&[height; WIDTH][..width])
}

/// Those in one piece, with no cliff of more than five rows.
fn symmetric() -> Vec<Outline> {
    let pairs = (0..=TALLEST).flat_map(|outer| (0..=TALLEST).map(move |next| (outer, next)));
    let halves = pairs.flat_map(|(outer, next)| (1..=TALLEST).map(move |inner| [outer, next, inner]));
    let is_shapely = |&[outer, next, inner]: &[u8; 3]| {
        (outer == 0 || next > 0 && outer.abs_diff(next) <= 5) && next.abs_diff(inner) <= 5
    };
    halves.filter(is_shapely).map(|[outer, next, inner]| Outline([outer, next, inner, inner, next, outer])).collect()
}

fn pyramids() -> Vec<Outline> {
    let mut outlines = Vec::new();
    for width in 3..=WIDTH {
        // A narrow one that is any steeper looks like a spire.
        let steepest = (width as u8 - 1).min(4);
        for (end, rise) in (1..=TALLEST / 2).flat_map(|end| (1..=steepest).map(move |rise| (end, rise))) {
            let heights: Vec<u8> = (0..width).map(|column| end + rise * column.min(width - 1 - column) as u8).collect();
            outlines.extend((heights[width / 2] >= 2 * end).then(|| Outline::centered(&heights)));
        }
    }
    outlines
}

fn pillars() -> Vec<Outline> {
    // `|` is a pillar, and `_` is the base. Those with thick pillars hold the blocks of the long chains.
    const PLANS: [(&str, u8); 6] = [("|_|", 3), ("|__|", 3), ("_|_|_", 3), ("_|__|_", 3), ("|_|_|", 3), ("||__||", 6)];
    let mut outlines = Vec::new();
    for (plan, lowest) in PLANS {
        for tall in lowest..=TALLEST {
            for base in 0..=tall.min(2 * tall - 4) / 2 {
                let heights: Vec<u8> = plan.chars().map(|part| if part == '|' { tall } else { base }).collect();
                outlines.push(Outline::centered(&heights));
            }
        }
    }
    outlines
}

impl FromStr for Shape {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Self, ShapeError> {
        let named = Self::NAMED.iter().copied().find(|shape| shape.to_string().eq_ignore_ascii_case(text.trim()));
        let parts = text.split([',', ';', ' ', '(', ')', '[', ']']).filter(|part| !part.trim().is_empty());
        let heights: Option<Vec<u8>> = parts.map(|part| part.trim().parse().ok().filter(|&h| h <= TALLEST)).collect();
        let shape = named.or_else(|| heights?.try_into().ok().map(Self::Heights));
        shape.ok_or_else(|| ShapeError(text.chars().take(40).collect()))
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Symmetric => f.pad("symmetric"),
            Self::Flat => f.pad("flat"),
            Self::Pyramid => f.pad("pyramid"),
            Self::Pillars => f.pad("pillars"),
            Self::Heights(heights) => f.pad(&heights.map(|height| height.to_string()).join(",")),
        }
    }
}

impl Serialize for Shape {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Shape {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "expected a shape such as \"flat\" or \"1,2,3,3,2,1\"")]
        enum Written {
            Text(String),
            List(Vec<u32>),
        }
        let text = match Written::deserialize(deserializer)? {
            Written::Text(text) => text,
            Written::List(heights) => format!("{heights:?}"),
        };
        text.parse().map_err(de::Error::custom)
    }
}
