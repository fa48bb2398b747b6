#version 330 core
// A glow round whatever is bright in the maze. It runs four times, each reading the last result:
// to pick out the bright parts at 240x135, to blur them across, to blur them down, and to add them.

uniform sampler2D source;
uniform int stage;
in vec2 place;
out vec4 color;

const vec2 SIZE = vec2(240.0, 135.0);
const float THRESHOLD = 0.42;
const float STRENGTH = 0.85;

vec3 bright(vec2 at) {
    vec3 seen = textureLod(source, at, 0.0).rgb;
    return seen * smoothstep(THRESHOLD, 1.0, max(seen.r, max(seen.g, seen.b)));
}

// Four samples, a logical pixel apart, so that a thin edge glows evenly as it scrolls.
vec3 pick_out(vec2 at) {
    vec2 d = 0.25 / SIZE;
    return (bright(at + d) + bright(at - d) + bright(at + vec2(d.x, -d.y)) +
            bright(at + vec2(-d.x, d.y))) / 4.0;
}

// Eight texels, in four samples that each fall between two.
vec3 blur(vec2 at, vec2 along) {
    vec2 d = along / SIZE;
    return 0.34 * (textureLod(source, at + 0.7 * d, 0.0) + textureLod(source, at - 0.7 * d, 0.0)).rgb +
           0.16 * (textureLod(source, at + 2.4 * d, 0.0) + textureLod(source, at - 2.4 * d, 0.0)).rgb;
}

void main() {
    vec2 at = vec2(place.x, 1.0 - place.y);
    if (stage == 0) {
        color = vec4(pick_out(at), 0.0);
    } else if (stage < 3) {
        color = vec4(blur(at, stage == 1 ? vec2(1.0, 0.0) : vec2(0.0, 1.0)), 0.0);
    } else {
        color = vec4(STRENGTH * textureLod(source, at, 0.0).rgb, 0.0);
    }
}
