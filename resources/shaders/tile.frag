#version 330
uniform sampler2D tile;
in vec2 uv;
out vec4 colour;
void main() { colour = texture(tile, uv); }
