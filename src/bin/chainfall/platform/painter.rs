//! Paints a scene on the GPU. Stamps are packed into a few large textures, so a frame takes few draw calls.

use std::collections::HashMap;

use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation, window};
use macroquad::prelude::*;

use crate::art::{self, Scene, Stamp};

const PAGE: u16 = 2048;
/// Resizing the window leaves stamps of old sizes behind. Past this many pages, all are painted afresh.
const MAX_PAGES: usize = 6;
/// Clear pixels between stamps, so that a stretched one does not pick up its neighbour.
const GUTTER: u16 = 2;

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
varying highp vec2 place;
varying lowp vec4 tint;
uniform mat4 Model;
uniform mat4 Projection;
void main() {
    gl_Position = Projection * Model * vec4(position, 1);
    place = texcoord;
    tint = vec4(color0.rgb * color0.a / 255.0, color0.a) / 255.0;
}";

const FRAGMENT_SHADER: &str = "#version 100
varying highp vec2 place;
varying lowp vec4 tint;
uniform sampler2D Texture;
void main() {
    gl_FragColor = tint * texture2D(Texture, place);
}";

/// A row of a page, filled from the left with stamps of about one height.
struct Shelf {
    page: usize,
    y: u16,
    height: u16,
    used: u16,
}

pub struct Painter {
    material: Material,
    pages: Vec<Texture2D>,
    shelves: Vec<Shelf>,
    /// The page and the corner of each stamp.
    places: HashMap<Stamp, (usize, u16, u16)>,
}

impl Painter {
    pub fn new() -> Self {
        // Stamps have premultiplied alpha. macroquad's own material would give them dark fringes.
        let blend =
            BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
        let pipeline_params = PipelineParams { color_blend: Some(blend), ..Default::default() };
        let shaders = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
        let material = load_material(shaders, MaterialParams { pipeline_params, ..Default::default() })
            .expect("the shaders are plain GLSL 100");
        Self { material, pages: Vec::new(), shelves: Vec::new(), places: HashMap::new() }
    }

    pub fn paint(&mut self, scene: &Scene) {
        if self.pages.len() > MAX_PAGES {
            self.pages.clear();
            self.shelves.clear();
            self.places.clear();
        }
        let dpi = window::dpi_scale();
        gl_use_material(&self.material);
        for item in scene.items() {
            let (page, left, top) = self.places.get(&item.stamp).copied().unwrap_or_else(|| self.add(&item.stamp));
            let art::Rect { x, y, w, h } = item.source.moved(left.into(), top.into());
            let params = DrawTextureParams {
                source: Some(Rect::new(x, y, w, h)),
                dest_size: Some(vec2(item.target.w, item.target.h) / dpi),
                ..Default::default()
            };
            draw_texture_ex(&self.pages[page], item.target.x / dpi, item.target.y / dpi, item.tint.0.into(), params);
        }
        gl_use_default_material();
    }

    fn add(&mut self, stamp: &Stamp) -> (usize, u16, u16) {
        let (width, height) = (stamp.width + GUTTER, (stamp.height + GUTTER).next_multiple_of(8));
        let fits = |shelf: &Shelf| shelf.height == height && shelf.used + width <= PAGE;
        let index = self.shelves.iter().position(fits).unwrap_or_else(|| self.add_shelf(height));
        let shelf = &mut self.shelves[index];
        let (page, x, y) = (shelf.page, shelf.used, shelf.y);
        shelf.used += width;
        let image = Image { bytes: stamp.paint().take(), width: stamp.width, height: stamp.height };
        self.pages[page].update_part(&image, x.into(), y.into(), stamp.width.into(), stamp.height.into());
        self.places.insert(stamp.clone(), (page, x, y));
        (page, x, y)
    }

    fn add_shelf(&mut self, height: u16) -> usize {
        let below_last = self.shelves.last().map(|shelf| shelf.y + shelf.height);
        let y = below_last.filter(|y| y + height <= PAGE).unwrap_or_else(|| {
            self.pages.push(Texture2D::from_rgba8(PAGE, PAGE, &vec![0; usize::from(PAGE).pow(2) * 4]));
            0
        });
        self.shelves.push(Shelf { page: self.pages.len() - 1, y, height, used: 0 });
        self.shelves.len() - 1
    }
}
