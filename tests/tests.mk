# Tests, checks and measurements; the top Makefile includes this.

CLANG        ?= clang
CLANG_FORMAT ?= clang-format
CLANG_TIDY   ?= clang-tidy
SHELLCHECK   ?= shellcheck
FUZZ_SECONDS ?= 300

.PHONY: check conformance bench lint strict sanitize coverage monkey fuzz distcheck tune train \
	train-ultimate book anchors

in        = $(sort $(wildcard $(addsuffix /*.c,$(addprefix tests/,$(1)))))
SUPPORT  := $(filter-out %emulator.c %screen.c,$(call in,support))
FUZZERS  := $(patsubst tests/fuzz/corpus/%,%,$(wildcard tests/fuzz/corpus/*))
TEST_ENV  = TTT_BUILD='$(abspath $(BUILD))' TTT_SOURCE='$(CURDIR)'
TEST_INCLUDES := -Itests -Isrc/lib
TEST_LIBS = $(APP_OBJECTS) $(BUILD)/libttt.a

$(BUILD)/obj/tests/%.o: OWN_CPPFLAGS += $(TEST_INCLUDES)

# The screen tests get libvterm if it is there, and are skipped if not. The choice is made afresh
# each time, so that installing the library is enough.
$(BUILD)/check: $(call objects,$(call in,unit commands screen) $(SUPPORT) tests/support/screen.c \
		tests/fuzz/targets.c src/ui/tui/layout.c) $(TEST_LIBS) FORCE
	@if PKG_CONFIG='$(PKG_CONFIG)' sh src/packaging/probe.sh vterm $(BUILD)/vterm.flags $(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS); \
	then emulator="tests/support/emulator.c $$(cat $(BUILD)/vterm.flags)"; \
	else emulator=tests/support/no_emulator.c; fi; \
	$(COMPILE) $(TEST_INCLUDES) $(LDFLAGS) -pthread -o $@ $(filter-out FORCE,$^) $$emulator $(LIBS)

.PHONY: FORCE
FORCE:

# The examples in the manual are tested as they stand there.
example_from = sed -n '/^\.\\" tested example/,/^\.EE/p' $< | \
	sed -e '/^\./d' -e 's/\\-/-/g' -e "s/\\\\(aq/'/g" -e 's/\\e/\\/g' > $@

$(BUILD)/example.c: man/ttt.3
	@mkdir -p $(@D)
	@$(example_from)

$(BUILD)/example.sh: man/tictactoe.5
	@mkdir -p $(@D)
	@$(example_from)

$(BUILD)/example: $(BUILD)/example.c $(BUILD)/libttt.a
	$(CC) -Iinclude $(CPPFLAGS) $(OWN_CFLAGS) $(CFLAGS) $(LDFLAGS) -pthread -o $@ $^ $(ICONV)

# Each release's headers give a program, built on them and on today's, that prints their layout.
RELEASES     := $(patsubst tests/data/headers-%,%,$(wildcard tests/data/headers-*))
OLD_PROGRAMS := $(foreach release,$(RELEASES),$(addprefix $(BUILD)/$(release)/,layout.inc then now))
old_program   = $(CC) $(1) -DLAYOUT='"$(abspath $(@D))/layout.inc"' $(OWN_CFLAGS) $(CFLAGS) $(LDFLAGS) \
	-o $@ $< -L$(BUILD) -lttt

# A SHOW for each constant and size in the headers, and a MEMBER for each member of a struct.
$(BUILD)/%/layout.inc: tests/tests.mk
	@mkdir -p $(@D)
	@awk '{ sub(/^ *\*.*|\/\*.*/, ""); sub(/\[.*\]/, "") } \
		/^#define TTT_[A-Z_]+ [(0-9]/ { print "SHOW(" $$2 ");" } \
		/^typedef (enum|struct) [{]/ { kind = $$2; count = 0 } \
		kind == "struct" && match($$0, /[(][*][a-z_]+/) { $$0 = substr($$0, RSTART, RLENGTH) ";" } \
		kind { for (rest = $$0; match(rest, kind == "enum" ? "TTT_[A-Z0-9_]+" : "[a-z0-9_]+[,;]"); \
			rest = substr(rest, RSTART + RLENGTH)) names[count++] = substr(rest, RSTART, RLENGTH) } \
		kind && /[}] ttt_/ { type = $$NF; sub(/;/, "", type); print "SHOW(sizeof(" type "));"; \
			for (i = 0; i < count - (kind == "struct"); i++) { sub(/[,;]/, "", names[i]); \
				print (kind == "enum" ? "SHOW(" : "MEMBER(" type ", ") names[i] ");" } kind = "" }' \
		tests/data/headers-$*/ttt/*.h > $@

$(BUILD)/%/then: tests/package/old_program.c $(BUILD)/%/layout.inc $(BUILD)/libttt.so
	$(call old_program,-Itests/data/headers-$*)

$(BUILD)/%/now: tests/package/old_program.c $(BUILD)/%/layout.inc $(BUILD)/libttt.so $(HEADERS)
	$(call old_program,-Iinclude)

# ONLY=text runs the tests whose name or file contains it.
check: all $(BUILD)/check $(BUILD)/example $(BUILD)/example.sh $(OLD_PROGRAMS)
	@$(TEST_ENV) $(BUILD)/check $(ONLY)

$(BUILD)/conformance: $(call objects,$(call in,conformance) $(SUPPORT)) $(TEST_LIBS)
	$(LINK) -o $@ $^ $(LIBS)

conformance: all $(BUILD)/conformance
	@test -d '$(DATA)' || { echo "There is no test data in '$(DATA)': set DATA to its folder." >&2; exit 1; }
	@$(TEST_ENV) DATA="$$(cd '$(DATA)' && pwd)" $(BUILD)/conformance $(ONLY)

$(BUILD)/bench: $(call objects,$(call in,bench) $(SUPPORT)) $(TEST_LIBS)
	$(LINK) -o $@ $^ $(LIBS)

# tests/bench/README.md lists the variables, and the unmet targets, which only LONG=1 measures.
bench: all $(BUILD)/bench
	@sed -n '/^## Targets not yet met/,/^## /p' tests/bench/README.md | sed '$$d'
	@$(TEST_ENV) DATA="$$(test -n '$(DATA)' && cd '$(DATA)' && pwd)" PREVIOUS='$(abspath $(PREVIOUS))' \
		CC='$(CC)' NO_TIME_LIMIT=1 $(BUILD)/bench $(ONLY)

ALL_C = $(sort $(shell find include src tests -path tests/data -prune -o \( -name '*.[ch]' -o -name '*.inc' \) -print))

# The archive has no .ci.
SCRIPTS = $(wildcard .ci/run) $(sort $(shell find src tests -name '*.sh'))

lint: $(BUILD)/curses.flags $(BUILD)/example.sh $(BUILD)/tictactoe.bash
	$(CLANG_FORMAT) --dry-run --Werror $(ALL_C)
	@printf '%s\n' $(filter %.c,$(ALL_C)) | xargs -P 2 -I FILE \
		$(CLANG_TIDY) --quiet FILE -- -std=c11 $(OWN_CPPFLAGS) $(TEST_INCLUDES) $(CURSES_CFLAGS)
	mandoc -Tlint man/*
	$(SHELLCHECK) $(SCRIPTS) $(BUILD)/tictactoe.bash
	$(SHELLCHECK) --shell=sh $(BUILD)/example.sh

STRICT := -O2 -Werror -pedantic -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
	-Wcast-qual -Wwrite-strings -Wformat=2 -Wundef -Wvla

strict:
	$(MAKE) all BUILD=$(BUILD)/gcc CC=gcc CFLAGS='$(STRICT)'
	$(MAKE) all BUILD=$(BUILD)/clang CC=$(CLANG) CFLAGS='$(STRICT)'

# A sanitizer slows a search by up to 60 times, which must not be taken for a hang.
SANITIZED := -O1 -g -DLENIENCE=5
ASAN := BUILD=$(BUILD)/asan CFLAGS='$(SANITIZED) -fsanitize=address,undefined -fno-sanitize-recover=all'
TSAN := BUILD=$(BUILD)/tsan CFLAGS='$(SANITIZED) -fsanitize=thread'

sanitize:
	$(MAKE) check $(ASAN)
	$(MAKE) check $(TSAN)

EVENTS ?= 1000000
monkey:
	EVENTS=$(EVENTS) NO_TIME_LIMIT=1 $(MAKE) check ONLY=monkey $(ASAN)
	EVENTS=$(EVENTS) NO_TIME_LIMIT=1 $(MAKE) check ONLY=monkey $(TSAN)

coverage:
	rm -rf $(BUILD)/coverage
	$(MAKE) check BUILD=$(BUILD)/coverage CC=gcc CFLAGS='-O0 --coverage -fprofile-update=atomic'
	@sh tests/coverage.sh $(BUILD)/coverage

fuzz:
	$(MAKE) $(addprefix fuzz-,$(FUZZERS)) BUILD=$(BUILD)/fuzz CC=$(CLANG) \
		CFLAGS='-O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all'

$(addprefix fuzz-,$(FUZZERS)): fuzz-%: $(call objects,tests/fuzz/targets.c) $(TEST_LIBS)
	$(COMPILE) $(TEST_INCLUDES) -DFUZZ_TARGET=fuzz_$* -fsanitize=fuzzer -pthread -o $(BUILD)/$* \
		tests/fuzz/main.c $^ $(LIBS)
	@mkdir -p $(BUILD)/$*.found
	$(BUILD)/$* -max_total_time=$(FUZZ_SECONDS) -timeout=20 -verbosity=0 -print_final_stats=1 \
		-artifact_prefix=$(BUILD)/$*- $(BUILD)/$*.found tests/fuzz/corpus/$*

distcheck: dist
	MAKE='$(MAKE)' sh tests/package/distcheck.sh $(ARCHIVE).tar.gz

TUNERS := $(addprefix $(BUILD)/,self_play train fit margins chances proof_order proof_costs gravity_order book \
	ultimate_play ultimate_train)

tune: $(TUNERS)

$(TUNERS): $(BUILD)/%: $(BUILD)/obj/tests/tune/%.o $(BUILD)/obj/tests/tune/games.o $(BUILD)/libttt.a
	$(LINK) -o $@ $(filter %.o,$^) $(BUILD)/libttt.a $(LIBS)

$(BUILD)/train: $(call objects,$(addprefix tests/tune/,float_network.c float_links.c model.c))
$(BUILD)/gravity_order: $(call objects,tests/tune/model.c)
$(BUILD)/fit: $(call objects,$(addprefix tests/tune/,value_model.c order_model.c model.c))

# A position is left out if so many nodes prove it: few enough for a slower machine, and for a mirror
# image, which in the cube can cost ten times as much. A run that was cut short goes on.
book: $(BUILD)/book
	$< $(BUILD)/book.bin gravity 150000
	$< $(BUILD)/book.bin cube 200000
	mv $(BUILD)/book.bin src/lib/engine/book.bin

# The levels' ratings, from their games against each other.
anchors: $(BUILD)/tictactoe
	sh tests/tune/anchors.sh $< > $(BUILD)/anchors.inc
	mv $(BUILD)/anchors.inc src/app/players/anchors.inc

# Training is all floating point, and runs only where it is built.
train:
	$(MAKE) tune BUILD=$(BUILD)/native CFLAGS='-O3 -march=native -ffast-math'
	sh tests/tune/train.sh $(BUILD)/native $(BUILD)/training
	cp $(BUILD)/training/network_?.bin src/lib/engine/evaluate/

# At -O3, gcc merges the loops over features and channels into one that is half as fast.
train-ultimate:
	$(MAKE) tune BUILD=$(BUILD)/vector CFLAGS='-O2 -ftree-vectorize -funroll-loops -march=native -ffast-math'
	sh tests/tune/ultimate.sh $(BUILD)/vector $(BUILD)/ultimate-training
	cp $(BUILD)/ultimate-training/network src/lib/engine/ultimate/ultimate.bin
