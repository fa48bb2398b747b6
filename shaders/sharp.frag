#version 330 core
// Sharp scaling at any window size. A pixel that straddles two texels takes each by the share of
// it that they cover, and every other pixel takes one. So texels look equally wide, and unblurred.

uniform sampler2D atlas;
in vec2 texel;
flat in vec4 frame;
flat in vec4 tint;
out vec4 color;

void main() {
    vec2 pixel = max(fwidth(texel), 1e-4);
    vec2 seam = floor(texel + 0.5);
    vec2 at = seam + clamp((texel - seam) / pixel, -0.5, 0.5);

    // Stay off the neighbouring frames.
    at = max(min(at, ceil(frame.xy + frame.zw - 0.01) - 0.5), floor(frame.xy + 0.01) + 0.5);
    color = frame.z > 0.0 ? tint * texture(atlas, at / vec2(textureSize(atlas, 0))) : tint;
}
