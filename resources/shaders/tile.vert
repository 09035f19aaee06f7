#version 330
uniform WindowBlock { mat4 projection; mat4 view; } window;
uniform vec4 box;  // corner and size
uniform vec2 overlap;  // as a share of the texture
in vec2 in_uv;
out vec2 uv;
void main() {
    vec2 point = box.xy + in_uv * box.zw;
    gl_Position = window.projection * window.view * vec4(point.x, -point.y, 0, 1);
    uv = mix(overlap, 1 - overlap, in_uv);
}
