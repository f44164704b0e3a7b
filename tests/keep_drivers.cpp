// Linked into every program of the sanitized build. SDL unloads the GL driver before the search for leaks,
// and all that the driver had kept for itself would then look lost.
extern "C" int dlclose(void* /*library*/) {
    return 0;
}
