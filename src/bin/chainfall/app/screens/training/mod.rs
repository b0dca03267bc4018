//! Training, and the statistics.

mod chart;
mod hall;
mod statistics;

pub use hall::TrainingHall;
pub use statistics::StatisticsScreen;
