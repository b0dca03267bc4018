//! What a user has asked for, as against what they left to the defaults.

use serde::{Deserialize, Serialize};

use super::difficulty::Difficulty;
use super::settings::Settings;
use super::shape::Shape;
use super::span::Span;
use super::style::Style;
use super::yielding;
use crate::explain::Technique;

/// Changes to the settings of a style and a difficulty, from a settings file or from flags. `None` changes nothing, and
/// [`Span::ANY`] lifts a limit.
///
/// ```
/// use chainfall::generate::{Overrides, Span};
///
/// let mut asked = Overrides::default();
/// asked.chain = Some(Span::new(1, 1));
/// assert_eq!(asked.settings().colors, Span::new(2, 2), "one step cannot hold the usual three colours");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are those of `Settings`")]
pub struct Overrides {
    /// The difficulty to start from.
    pub difficulty: Option<Difficulty>,
    pub count: Option<u32>,
    pub moves: Option<Span>,
    pub chain: Option<Span>,
    #[serde(alias = "colours")]
    pub colors: Option<Span>,
    pub height: Option<Span>,
    pub rating: Option<Span>,
    pub unique: Option<bool>,
    pub decoy: Option<bool>,
    /// The style to start from.
    pub style: Option<Style>,
    pub blocks: Option<Span>,
    pub effort: Option<Span>,
    pub technique: Option<Technique>,
    pub finish: Option<u32>,
    pub stones: Option<Span>,
    pub shape: Option<Shape>,
}

impl Overrides {
    /// These changes, with those of `weaker` where these have none.
    ///
    /// Settings that were written out whole still hold the defaults of their difficulty, which the user never chose.
    /// If `weaker` is such, and either these changes alter the puzzles or it cannot work as it stands, only what differs
    /// from those defaults is taken.
    #[must_use]
    pub fn or(&self, weaker: &Self) -> Self {
        let alters_puzzles = *self != Self { count: self.count, unique: self.unique, ..Self::default() };
        let is_whole = weaker.moves.and(weaker.chain).and(weaker.colors).and(weaker.height).is_some();
        if is_whole && weaker.difficulty.is_none() && (alters_puzzles || weaker.settings().validate().is_err()) {
            return self.over(&Self::from(&weaker.settings()));
        }
        // A part of such a file may still hold a difficulty's rating range.
        let is_chosen = |range: &Span| Difficulty::ALL.iter().all(|stock| stock.settings().rating != Some(*range));
        self.over(&Self {
            rating: weaker.rating.filter(|range| !self.reshapes() || is_chosen(range)),
            ..weaker.clone()
        })
    }

    /// The settings of the style and difficulty, with these changes.
    ///
    /// What was asked for wins over a default that was not. A difficulty's ranges of rating and effort suit only its own
    /// size, so a change of size lifts them. Its moves, chain, colours, blocks and finish give way as far as they must.
    pub fn settings(&self) -> Settings {
        let stock = self.style.unwrap_or_default().settings(self.difficulty.unwrap_or_default());
        let within =
            |given: Option<Span>, limits: Span| given.map(|span| if span == Span::ANY { limits } else { span });
        let mut settings = Settings {
            count: self.count.unwrap_or(stock.count),
            moves: within(self.moves, Settings::MOVES).unwrap_or(stock.moves),
            chain: within(self.chain, Settings::CHAIN).unwrap_or(stock.chain),
            colors: within(self.colors, Settings::COLORS).unwrap_or(stock.colors),
            height: within(self.height, Settings::HEIGHT).unwrap_or(stock.height),
            rating: self.rating.or(stock.rating.filter(|_| !self.reshapes())).filter(|&range| range != Span::ANY),
            unique: self.unique.unwrap_or(stock.unique),
            decoy: self.decoy.unwrap_or(stock.decoy),
            style: stock.style,
            blocks: within(self.blocks, Settings::BLOCKS).unwrap_or(stock.blocks),
            effort: self.effort.or(stock.effort).filter(|&range| range != Span::ANY),
            technique: self.technique,
            finish: self.finish.unwrap_or(stock.finish),
            stones: within(self.stones, Settings::STONES).unwrap_or(stock.stones),
            shape: self.shape,
        };
        if (self.reshapes() || settings.rating != stock.rating) && settings.validate_limits().is_ok() {
            yielding::make_defaults_yield(&mut settings, &self.given());
        }
        settings
    }

    fn given(&self) -> yielding::Given {
        yielding::Given {
            moves: self.moves.is_some(),
            chain: self.chain.is_some(),
            colors: self.colors.is_some(),
            height: self.height.is_some(),
            unique: self.unique.is_some(),
            decoy: self.decoy.is_some(),
            blocks: self.blocks.is_some(),
            effort: self.effort.is_some(),
            finish: self.finish.is_some(),
        }
    }

    fn reshapes(&self) -> bool {
        let Self { difficulty, count, rating, unique, decoy, style, .. } = *self;
        *self != Self { difficulty, count, rating, unique, decoy, style, ..Self::default() }
    }

    fn over(&self, weaker: &Self) -> Self {
        Self {
            difficulty: self.difficulty.or(weaker.difficulty),
            count: self.count.or(weaker.count),
            moves: self.moves.or(weaker.moves),
            chain: self.chain.or(weaker.chain),
            colors: self.colors.or(weaker.colors),
            height: self.height.or(weaker.height),
            rating: self.rating.or(weaker.rating),
            unique: self.unique.or(weaker.unique),
            decoy: self.decoy.or(weaker.decoy),
            style: self.style.or(weaker.style),
            blocks: self.blocks.or(weaker.blocks),
            effort: self.effort.or(weaker.effort),
            technique: self.technique.or(weaker.technique),
            finish: self.finish.or(weaker.finish),
            stones: self.stones.or(weaker.stones),
            shape: self.shape.or(weaker.shape),
        }
    }

    /// What `settings` has that `difficulty` has not, in the same style.
    fn between(difficulty: Difficulty, settings: &Settings) -> Self {
        fn changed<T: PartialEq>(value: T, stock: T) -> Option<T> {
            (value != stock).then_some(value)
        }
        let stock = settings.style.settings(difficulty);
        let range = |range: Option<Span>| range.unwrap_or(Span::ANY);
        Self {
            difficulty: Some(difficulty),
            count: changed(settings.count, stock.count),
            moves: changed(settings.moves, stock.moves),
            chain: changed(settings.chain, stock.chain),
            colors: changed(settings.colors, stock.colors),
            height: changed(settings.height, stock.height),
            rating: changed(range(settings.rating), range(stock.rating)),
            unique: changed(settings.unique, stock.unique),
            decoy: changed(settings.decoy, stock.decoy),
            style: Some(settings.style),
            blocks: changed(settings.blocks, stock.blocks),
            effort: changed(range(settings.effort), range(stock.effort)),
            technique: settings.technique,
            finish: changed(settings.finish, stock.finish),
            stones: changed(settings.stones, stock.stones),
            shape: settings.shape,
        }
    }
}

/// The nearest difficulty, and what differs from it: what the user must have chosen to come by these settings.
impl From<&Settings> for Overrides {
    fn from(settings: &Settings) -> Self {
        let changes = |overrides: &Self| {
            let Self { moves, chain, colors, rating, blocks, effort, .. } = overrides;
            [moves, chain, colors, rating, blocks, effort].into_iter().flatten().count()
        };
        let all = Difficulty::ALL.into_iter().map(|difficulty| Self::between(difficulty, settings));
        all.min_by_key(changes).unwrap_or_default()
    }
}
