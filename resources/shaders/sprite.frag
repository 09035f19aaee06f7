#version 330
#define TINTED 1
uniform sampler2D sprite_texture;
uniform vec4 tint;
in vec2 gs_uv;  // from Arcade's own geometry shader
out vec4 colour;

void main() {
    colour = texture(sprite_texture, gs_uv);
#if TINTED
    colour *= tint;
#endif
}
