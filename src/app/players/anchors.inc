/* Written by make anchors. */
static const anchor ANCHORS[] = {
    {"", {3, 3, 3}, {600, 800, 1000, 1200, 1400, 1600, 1800, 2000, 2200, 2400}},
};
