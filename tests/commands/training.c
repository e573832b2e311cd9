/* The script that trains the network, on stand-ins for its programs. */
#include "support/shell.h"

TEST(training_stops_when_either_half_of_its_self_play_fails) {
    write_file("train", "#!/bin/sh\ncat\n");
    for (int seed = 1; seed <= 2; seed++) {
        write_file("self_play", text_of("#!/bin/sh\ntest $7 != %d\n", seed));
        expect_error(
            "chmod +x self_play train; rm -rf out; sh \"$TTT_SOURCE\"/tests/tune/train.sh . out", 1,
            "Self-play failed in generation 0");
    }
}
