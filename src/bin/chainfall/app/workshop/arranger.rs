//! One of the player's packs laid out as cards: its sets, or the puzzles of one set.

use super::cards::{Card, Cards, Face};
use super::{exporting, pack_edits};
use crate::app::chain::{Editor, Packs};
use crate::app::frame::{Frame, Game};
use crate::app::model::Playlist;
use crate::app::model::shelf::{OwnPack, PackId, Part, Removed};
use crate::app::{Command, Context, Effect, Input, Legend, Scope, Tool, Tune};
use crate::art::{Icon, Rect, Scene, Scenery};
use crate::words::counted;

const TOOL_HEIGHT: f32 = 56.0;

#[derive(Clone, Copy)]
pub enum Action {
    Swap(Part, usize),
    Rename(Part),
    Remove(Part),
    PutBack,
    Export,
    Play,
    Sign,
    Describe,
    MoveToAnotherSet(usize, usize),
}

pub struct Arranger {
    /// A copy of what is on the shelf, made anew after each change.
    pack: OwnPack,
    /// The index of the set whose puzzles are shown, if the sets are not.
    set: Option<usize>,
    cards: Cards,
}

/// The room for the cards, and for the toolbar.
fn layout(cx: &Context) -> (Rect, Rect) {
    let mut room = cx.view.body();
    let tools = room.cut_bottom(TOOL_HEIGHT + 10.0).cut_bottom(TOOL_HEIGHT).middle(560.0, TOOL_HEIGHT);
    (room, tools)
}

impl Arranger {
    pub fn open(id: PackId, set: Option<usize>, cx: &mut Context) {
        if let Some(pack) = cx.progress().shelf.pack(id).cloned() {
            cx.open(Frame::new(Self { pack, set, cards: Cards::new() }));
        }
    }

    /// Puts a pack on the shelf, and opens it.
    pub fn open_new(pack: OwnPack, cx: &mut Context) {
        pack_edits::revise(&pack, cx, |_| {});
        Self::open(pack.id, None, cx);
    }

    /// The sets or puzzles. One more card follows them, which adds another.
    fn count(&self) -> usize {
        self.set.map_or(self.pack.sets.len(), |set| self.pack.sets[set].puzzles.len())
    }

    fn part(&self, at: usize) -> Part {
        self.set.map_or(Part::Set(at), |set| Part::Puzzle(set, at))
    }

    /// The latest removal that this screen can show the undoing of.
    fn removed<'a>(&self, cx: &'a Context) -> Option<&'a Removed> {
        let is_shown = |removed: &&Removed| match (self.set, removed.part) {
            _ if removed.cutting.id != self.pack.id => false,
            (Some(set), Part::Puzzle(..)) => {
                removed.cutting.sets.iter().any(|cut| cut.name == self.pack.sets[set].name)
            }
            (set, _) => set.is_none(),
        };
        cx.progress().shelf.removed.iter().find(is_shown)
    }

    fn refresh(&mut self, cx: &mut Context) {
        let is_there = |pack: &&OwnPack| self.set.is_none_or(|set| set < pack.sets.len());
        match cx.progress().shelf.pack(self.pack.id).filter(is_there) {
            Some(pack) => self.pack.clone_from(pack),
            None => cx.close(),
        }
        self.cards.at = self.cards.at.min(self.count());
    }

    fn card(&self, at: usize) -> Card<'_> {
        let adding = |name: &str| Card { name: name.into(), detail: String::new(), face: Face::Icon(Icon::PLUS) };
        let Some(set) = self.set else {
            let Some(set) = self.pack.sets.get(at) else { return adding("New set") };
            let face = set.puzzles.first().map_or(Face::Icon(Icon::GRID), Face::Puzzle);
            return Card { name: set.name.clone(), detail: counted(set.puzzles.len(), "puzzle"), face };
        };
        let Some(puzzle) = self.pack.sets[set].puzzles.get(at) else { return adding("New puzzle") };
        let name = match puzzle.name() {
            "" => format!("Puzzle {}", at + 1),
            name => format!("{}. {name}", at + 1),
        };
        let detail = puzzle.moves().map_or("No limit".into(), |moves| counted(moves, "move"));
        Card { name, detail, face: Face::Puzzle(puzzle) }
    }

    fn open_card(&self, cx: &mut Context) {
        let at = self.cards.at;
        match self.set {
            Some(set) => Editor::open(self.pack.sets[set].puzzles.get(at), Some((self.pack.id, set)), cx),
            None if at < self.count() => Self::open(self.pack.id, Some(at), cx),
            None => pack_edits::add_set(&self.pack, cx),
        }
    }

    fn play(&self, cx: &mut Context) {
        let shown = self.set.map_or(self.pack.clone(), |set| self.pack.cutting(Part::Set(set)).cutting);
        Packs::open(&shown.title, Playlist::from_pack(shown.to_pack(), ""), Some(0), cx);
    }
}

impl Game for Arranger {
    type Action = Action;

    const SCOPE: Scope = Scope::Workshop;
    const TUNE: Tune = Tune::Menu;

    fn title(&self) -> String {
        self.set.map_or(&self.pack.title, |set| &self.pack.sets[set].name).clone()
    }

    fn scenery(&self) -> Scenery {
        Scenery::WORKSHOP
    }

    fn tools(&self, cx: &Context) -> Vec<Tool<Action>> {
        let at = self.cards.at;
        let part = self.part(at);
        let is_part = at < self.count();
        vec![
            Tool::new("Earlier", Icon::LEFT, Command::Earlier, Action::Swap(part, at.saturating_sub(1)))
                .enabled(is_part && at > 0),
            Tool::new("Later", Icon::RIGHT, Command::Later, Action::Swap(part, at + 1)).enabled(at + 1 < self.count()),
            Tool::new("Name", Icon::PENCIL, Command::Rename, Action::Rename(part)).enabled(is_part),
            Tool::new("Remove", Icon::BIN, Command::Remove, Action::Remove(part)).enabled(is_part),
            Tool::new("Undo", Icon::UNDO, Command::Undo, Action::PutBack).enabled(self.removed(cx).is_some()),
        ]
    }

    fn tool_places(&self, count: usize, cx: &Context) -> Vec<Rect> {
        layout(cx).1.columns(count, 4.0).collect()
    }

    fn further_actions(&self, _cx: &Context) -> Vec<Tool<Action>> {
        let has_puzzles = self.pack.puzzles().next().is_some();
        let export = Tool::new("Export the pack", Icon::SAVE, Command::SaveSet, Action::Export).enabled(has_puzzles);
        let play = |label, is_enabled| Tool::new(label, Icon::PLAY, Command::Try, Action::Play).enabled(is_enabled);
        match self.set {
            Some(set) => vec![
                export,
                play("Play this set", self.count() > 0),
                Tool::plain("Move to another set", Icon::GRID, Action::MoveToAnotherSet(set, self.cards.at))
                    .enabled(self.cards.at < self.count() && self.pack.sets.len() > 1),
                Tool::plain("Describe this set", Icon::BOOK, Action::Describe),
            ],
            None => vec![
                export,
                play("Play the pack", has_puzzles),
                Tool::plain("Rename the pack", Icon::PENCIL, Action::Rename(Part::Pack)),
                Tool::plain("Name its author", Icon::PENCIL, Action::Sign),
                Tool::plain("Describe the pack", Icon::BOOK, Action::Describe),
                Tool::plain("Remove the pack", Icon::BIN, Action::Remove(Part::Pack)),
            ],
        }
    }

    fn board_input(&mut self, input: &Input, cx: &mut Context) {
        if self.cards.input(input, self.count() + 1, layout(cx).0, cx) {
            cx.sound(Effect::Select);
            cx.echo.button_pressed(input, cx.now);
            self.open_card(cx);
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let pack = &self.pack;
        cx.sound(Effect::Select);
        match action {
            Action::Swap(part, to) => {
                pack_edits::swap(pack, part, to, cx);
                self.cards.at = to;
            }
            Action::Rename(part) => pack_edits::rename(pack, part, cx),
            Action::Remove(part) => pack_edits::remove(pack, part, cx),
            Action::PutBack => self.removed(cx).cloned().into_iter().for_each(|it| pack_edits::put_back(it, cx)),
            Action::Export => exporting::offer(pack, cx),
            Action::Play => self.play(cx),
            Action::Sign => pack_edits::sign(pack, cx),
            Action::Describe => pack_edits::describe(pack, self.set, cx),
            Action::MoveToAnotherSet(from, at) => pack_edits::move_to_another_set(pack, from, at, cx),
        }
        self.refresh(cx);
    }

    fn enter(&mut self, cx: &mut Context) {
        self.refresh(cx);
    }

    fn tick(&mut self, _cx: &mut Context) {}

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        self.cards.draw(scene, self.count() + 1, |at| self.card(at), layout(cx).0, cx);
    }

    fn is_moving(&self, _cx: &Context) -> bool {
        false
    }

    fn legends(&self) -> &'static [Legend] {
        const { &[Legend::arrows("Choose"), Legend(&[Command::Confirm], "Open"), Legend::BACK] }
    }
}
