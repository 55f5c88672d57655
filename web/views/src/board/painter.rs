//! Carries out a [`Canvas`]'s edits on the page. Yew draws the empty board and leaves the rest to
//! this, since comparing 64 virtual squares takes longer than a tap may.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::utils::document;
use oddboard::chess::{BitBoard, Square};
use oddboard::model::scene::{Canvas, Edits, Face, LiveBoard, Look, Mover, Picture, Place};
use web_sys::Element;

use crate::browser::glue;

/// A way to the board on the screen, if there is one, that does not go through Yew.
#[derive(Clone, Default)]
pub struct Painter(Rc<RefCell<Option<Easel>>>);

impl PartialEq for Painter {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

struct Easel {
    board: Rc<LiveBoard>,
    canvas: Canvas,
    /// Row by row from the top.
    cells: Vec<Element>,
    movers: Element,
    lifted: Option<Square>,
    marked_pickable: BitBoard,
    /// Edits whose marks are painted, but not yet their men.
    begun: Edits,
}

fn children(parent: &Element) -> impl Iterator<Item = Element> + use<> {
    std::iter::successors(parent.first_element_child(), Element::next_element_sibling)
}

fn fill_slot(element: &Element, slot: &str, pictures: &[Picture]) {
    let pile = pictures.iter().filter(|it| it.slot() == slot).map(Picture::to_string);
    glue::show_pile(element, slot, &pile.collect::<Vec<_>>().join(","));
}

impl Easel {
    fn cell(&self, square: Square) -> &Element {
        let Place { column, row } = Place::of(square, self.board.bottom);
        &self.cells[(8 * row + column) as usize]
    }

    fn paint_marks(&mut self) {
        self.paint_men();
        self.begun = self.canvas.draw(&self.board, self.lifted);
        for (square, Face { name, pictures }) in &self.begun.squares {
            let cell = self.cell(*square);
            cell.set_attribute("aria-label", name).ok();
            fill_slot(cell, Picture::UNDER, pictures);
            fill_slot(cell, Picture::OVER, pictures);
        }
        // New ones can wait for the panel, as they only change the mouse's shape.
        self.mark_pickable(self.marked_pickable & self.board.scene.pickable);
    }

    fn paint_men(&mut self) -> Option<()> {
        let Edits { squares, movers } = std::mem::take(&mut self.begun);
        for (square, face) in squares {
            fill_slot(self.cell(square), Picture::MAN, &face.pictures);
        }
        let movers = movers?;
        self.movers.set_text_content(None);
        for Mover { class, style, pictures } in movers {
            let element = document().create_element("div").ok()?;
            element.set_class_name(class);
            element.set_attribute("style", &style).ok()?;
            fill_slot(&element, Picture::UNDER, &pictures);
            fill_slot(&element, Picture::MAN, &pictures);
            self.movers.append_child(&element).ok()?;
        }
        Some(())
    }

    fn mark_pickable(&mut self, squares: BitBoard) {
        for square in squares ^ std::mem::replace(&mut self.marked_pickable, squares) {
            let shade =
                if Place::of(square, self.board.bottom).is_dark() { "dark" } else { "light" };
            let mark = if squares.has(square) { " pickable" } else { "" };
            self.cell(square).set_class_name(&[shade, mark].concat());
        }
    }
}

impl Painter {
    /// Takes over an empty `grid` of rows of cells, and the layer for the `movers` above it.
    pub(super) fn attach(&self, grid: &Element, movers: Element, board: Rc<LiveBoard>) {
        // So that no tap waits for a picture to be made.
        for look in [Look::SELECTED, Look::STEP, Look::CAPTURE, Look::LAST_MOVE] {
            let picture = Picture::upright(look);
            glue::prepare_pile(picture.slot(), &picture.to_string());
        }
        self.0.replace(Some(Easel {
            board,
            canvas: Canvas::default(),
            cells: children(grid).flat_map(|row| children(&row)).collect(),
            movers,
            lifted: None,
            marked_pickable: BitBoard::EMPTY,
            begun: Edits::default(),
        }));
    }

    /// The board as last painted, which may be newer than the one that Yew has.
    pub(super) fn board(&self) -> Option<Rc<LiveBoard>> {
        Some(self.0.borrow().as_ref()?.board.clone())
    }

    pub fn paint(&self, board: Rc<LiveBoard>) {
        self.paint_marks(board);
        self.paint_men();
    }

    /// Leaves the men where they were, as a motion's first frame would. A browser paints that far
    /// sooner than it can set a man moving. A board that is the other way up must wait for Yew.
    pub fn paint_marks(&self, board: Rc<LiveBoard>) {
        if let Some(easel) =
            self.0.borrow_mut().as_mut().filter(|it| it.board.bottom == board.bottom)
        {
            easel.board = board;
            easel.paint_marks();
        }
    }

    pub fn paint_men(&self) {
        self.0.borrow_mut().as_mut().map(Easel::paint_men);
    }

    pub fn mark_pickable(&self) {
        if let Some(easel) = &mut *self.0.borrow_mut() {
            easel.mark_pickable(easel.board.scene.pickable);
        }
    }

    /// Pales the man that is being dragged, if one is.
    pub(super) fn lift(&self, square: Option<Square>) {
        if let Some(easel) = &mut *self.0.borrow_mut() {
            easel.lifted = square;
            easel.paint_marks();
            easel.paint_men();
        }
    }
}
