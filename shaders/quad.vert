#version 330 core
// Places a quad. Every fragment shader here is linked with this one.

layout(location = 0) in vec2 a_place;
layout(location = 1) in vec2 a_texel;
layout(location = 2) in vec4 a_frame;
layout(location = 3) in vec4 a_tint;

out vec2 place;      // 0 to 1 across the picture, from its top left
out vec2 texel;      // in the atlas
flat out vec4 frame; // the sprite's box in the atlas: x, y, width, height; empty for a plain fill
flat out vec4 tint;  // premultiplied

void main() {
    place = a_place;
    texel = a_texel;
    frame = a_frame;
    tint = a_tint;
    gl_Position = vec4(a_place.x * 2.0 - 1.0, 1.0 - a_place.y * 2.0, 0.0, 1.0);
}
