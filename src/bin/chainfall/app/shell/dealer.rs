//! Sets that are being made. A screen can order the next set early, and the screen that follows it takes that over.

use std::cell::RefCell;
use std::rc::Rc;

use super::{Context, Task};
use crate::app::model::{Deal, Dealt, Order};

/// The making of a set, which goes on for as long as any screen holds it.
pub type Dealing = Rc<RefCell<Task<Dealt>>>;

impl Context {
    /// Starts on an order, unless one like it is under way or waits to be taken.
    pub fn deal(&mut self, order: Order) -> Dealing {
        self.dealings.retain(|(_, dealing)| dealing.upgrade().is_some_and(|task| task.borrow().is_pending()));
        let same = self.dealings.iter().find(|(other, _)| *other == order);
        same.and_then(|(_, dealing)| dealing.upgrade()).unwrap_or_else(|| {
            let deal = Deal::new(order.clone(), self.fresh_seed(), self.progress());
            let dealing = Rc::new(RefCell::new(self.start(deal)));
            self.dealings.push((order, Rc::downgrade(&dealing)));
            dealing
        })
    }
}
