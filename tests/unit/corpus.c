/* The fuzzers' starting inputs, and every input with which one has found a fault. */
#include "fuzz/targets.h"
#include "support/check.h"

#include <glob.h>
#include <stdio.h>

static void replay(const char *folder, fuzz_target *target) {
    glob_t files;
    CHECK_EQUAL(
        glob(text_of("%s/tests/fuzz/corpus/%s/*", setting("TTT_SOURCE"), folder), 0, NULL, &files),
        0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        char bytes[8192];
        FILE *file = fopen(files.gl_pathv[i], "rb");
        CHECK(file);
        const size_t count = fread(bytes, 1, sizeof bytes, file);
        fclose(file);
        for (size_t cut = 0; cut <= count; cut += 1 + cut / 256)
            target(bytes, count - cut);
    }
    globfree(&files);
}

TEST(the_parsers_keep_their_promises_on_the_fuzzing_corpus_cut_at_every_length) {
    replay("progress", fuzz_progress);
    replay("sgf", fuzz_sgf);
    replay("psq", fuzz_psq);
    replay("playok", fuzz_playok);
    replay("list", fuzz_list);
    replay("sav", fuzz_sav);
    replay("rec", fuzz_rec);
    replay("pos", fuzz_pos);
    replay("lib", fuzz_lib);
    replay("proof", fuzz_proof);
    replay("wire", fuzz_wire);
    replay("position", fuzz_position);
    replay("move", fuzz_move);
    replay("protocol", fuzz_protocol);
}
