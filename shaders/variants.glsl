// Appended to a fragment shader, whose main() has become own_main(), when its pass has clip planes or the
// inspector is probing it. This is why every fragment shader calls its output frag_color.
#undef main

#ifdef CLIPPED
in highp vec4 v_unprojected;
uniform highp vec4 u_clip_planes[6];
#endif
#ifdef PROBE
uniform highp vec4 u_probe_colors[2];
#endif

void main() {
    own_main();
#ifdef CLIPPED
    for (int i = 0; i < 6; ++i) {
        if (dot(u_clip_planes[i], v_unprojected) < 0.0) discard;
    }
#endif
#ifdef PROBE
    frag_color = gl_FrontFacing ? u_probe_colors[0] : u_probe_colors[1];
#endif
}
