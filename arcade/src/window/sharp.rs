//! Enlarging pixel art by any scale, with its pixels even and their edges sharp.

use macroquad::color::WHITE;
use macroquad::material::{
    Material, MaterialParams, gl_use_default_material, gl_use_material, load_material,
};
use macroquad::miniquad::{ShaderSource, UniformDesc, UniformType};
use macroquad::texture::{DrawTextureParams, FilterMode, Texture2D, draw_texture_ex};

use crate::controls::Placing;

const VERTEX: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
uniform mat4 Model;
uniform mat4 Projection;
varying highp vec2 uv;
void main() {
    gl_Position = Projection * Model * vec4(position, 1);
    uv = texcoord;
}";

/// Only a pixel of the display that lies across a seam between two texels is a blend of them. At a whole
/// scale there is none.
const FRAGMENT: &str = "#version 100
precision highp float;
varying highp vec2 uv;
uniform sampler2D Texture;
uniform vec2 Size;
uniform float Scale;
void main() {
    vec2 seam = floor(uv * Size + 0.5);
    vec2 past = clamp((uv * Size - seam) * max(Scale, 1.0), -0.5, 0.5);
    gl_FragColor = texture2D(Texture, (seam + past) / Size);
}";

/// The shader, unless the display has refused it. The nearest texel is taken then.
#[derive(Debug)]
pub(super) struct Sharp(Option<Material>);

impl Sharp {
    pub fn new() -> Self {
        let uniforms = vec![
            UniformDesc::new("Size", UniformType::Float2),
            UniformDesc::new("Scale", UniformType::Float1),
        ];
        let source = ShaderSource::Glsl { vertex: VERTEX, fragment: FRAGMENT };
        Self(load_material(source, MaterialParams { uniforms, ..Default::default() }).ok())
    }

    pub fn draw(&self, texture: &Texture2D, Placing { rect, scale, .. }: Placing) {
        if let Some(material) = &self.0 {
            texture.set_filter(FilterMode::Linear);
            gl_use_material(material);
            material.set_uniform("Size", texture.size());
            material.set_uniform("Scale", scale);
        }
        let size = DrawTextureParams { dest_size: Some(rect.size()), ..Default::default() };
        draw_texture_ex(texture, rect.x, rect.y, WHITE, size);
        gl_use_default_material();
    }
}
