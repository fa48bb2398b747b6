#version 330 core
// Sprites and text with no effect: each pixel takes its nearest texel.

uniform sampler2D atlas;
in vec2 texel;
flat in vec4 frame;
flat in vec4 tint;
out vec4 color;

void main() {
    color = frame.z > 0.0 ? tint * texelFetch(atlas, ivec2(texel), 0) : tint;
}
