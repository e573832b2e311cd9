# Everything is built under $(BUILD). src/README.md lists the targets.

VERSION := $(shell sed -n 's/.*define TTT_VERSION "\(.*\)"/\1/p' include/ttt/status.h)
SONAME  := libttt.so.$(firstword $(subst ., ,$(VERSION)))

BUILD      ?= build
PREFIX     ?= /usr/local
BINDIR     ?= $(PREFIX)/bin
LIBDIR     ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR    ?= $(PREFIX)/share
MANDIR     ?= $(DATADIR)/man
OPTIMIZE   := -O2
CFLAGS     ?= $(OPTIMIZE) -g
PKG_CONFIG ?= pkg-config
INSTALL    ?= install
TARGET     := $(shell $(CC) -dumpmachine 2>/dev/null || uname -s | tr A-Z a-z)

# Asking for POSIX hides SIGWINCH and the like on macOS and the BSDs, which show it all by default.
FEATURES := -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE $(if $(findstring linux,$(TARGET)),-D_XOPEN_SOURCE=700)

# The caller's flags come after these, and never replace them.
OWN_CPPFLAGS := -Iinclude -Isrc $(FEATURES)
OWN_CFLAGS   := -std=c11 -Wall -Wextra
COMPILE = $(CC) $(OWN_CPPFLAGS) $(CPPFLAGS) $(OWN_CFLAGS) $(CFLAGS)
LINK    = $(CC) $(CFLAGS) $(LDFLAGS) -pthread

sources_in   = $(sort $(shell find $(1) -name '*.c'))
LIB_SOURCES := $(call sources_in,src/lib)
APP_SOURCES := $(call sources_in,src/app) $(wildcard src/ui/*.c)
TUI_SOURCES := $(call sources_in,src/ui/tui)
CLI_SOURCES := $(call sources_in,src/cli src/ui/line)
HEADERS     := $(sort $(wildcard include/ttt/*.h))
objects      = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))
EMBEDDED    := $(patsubst %.bin,$(BUILD)/obj/%.bin.o,$(sort $(shell find src/lib -name '*.bin')))
LIB_OBJECTS := $(call objects,$(LIB_SOURCES)) $(EMBEDDED)
LESSONS     := $(sort $(wildcard src/app/lessons/*.sgf))
APP_OBJECTS := $(call objects,$(APP_SOURCES)) $(BUILD)/obj/$(BUILD)/lessons.bin.o
COMPLETIONS := $(addprefix $(BUILD)/tictactoe.,bash zsh fish)

ON_MACOS    := $(findstring darwin,$(TARGET))$(findstring macos,$(TARGET))
SONAME_FLAG := $(if $(ON_MACOS),-install_name,-soname)
ICONV       := $(if $(ON_MACOS),-liconv)
LIBS         = -lm $(if $(findstring linux,$(TARGET)),-ldl) $(ICONV) $(LDLIBS)

# Read by the recipes that need them, so nothing is probed before `deps` has run.
CURSES_CFLAGS = $(shell sed -n 1p $(BUILD)/curses.flags)
CURSES_LIBS   = $(shell sed -n 2p $(BUILD)/curses.flags)

# With `deps` among the goals, everything else waits for it, even under -j.
FIRST := $(filter deps,$(MAKECMDGOALS))

# Every core builds, unless the caller has said how many, or wants `clean` to come first.
ifeq ($(MAKELEVEL)$(filter -j%,$(MAKEFLAGS))$(filter clean uninstall,$(MAKECMDGOALS)),0)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)
endif

.PHONY: all run deps clean install uninstall dist
.DELETE_ON_ERROR:

all: $(BUILD)/tictactoe $(BUILD)/pbrain-tictactoe $(BUILD)/libttt.a $(BUILD)/libttt.so $(COMPLETIONS)

run: $(BUILD)/tictactoe
	@$(BUILD)/tictactoe $(ARGS)

deps:
	@CC='$(CC)' sh src/packaging/deps.sh

clean:
	rm -rf $(BUILD)

$(BUILD)/curses.flags: src/packaging/probe.sh | $(FIRST)
	@mkdir -p $(@D)
	@PKG_CONFIG='$(PKG_CONFIG)' sh src/packaging/probe.sh curses $@ $(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS)

$(LIB_OBJECTS): OWN_CPPFLAGS += -Isrc/lib
$(LIB_OBJECTS): OWN_CFLAGS += -fPIC
# Only the public API is seen from outside: in the shared library, and by a plug-in in the program.
$(BUILD)/obj/%.o: OWN_CFLAGS += -fvisibility=hidden
# Its wide vectors are passed only within one file, so no two compilers need agree on how.
$(call objects,$(wildcard src/lib/engine/gravity/*.c)): OWN_CFLAGS += -Wno-psabi
# Only the library has to be fast. The rest is nearly all in memory, even on 3x3, and should be small.
$(call objects,$(TUI_SOURCES) $(CLI_SOURCES) $(APP_SOURCES)): OPTIMIZE := -Os
$(call objects,$(TUI_SOURCES)): OWN_CPPFLAGS += $(CURSES_CFLAGS)
$(call objects,$(TUI_SOURCES)): $(BUILD)/curses.flags

$(BUILD)/obj/%.o: %.c | $(FIRST)
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c -o $@ $<

# NAME.bin becomes the array ttt_NAME_bytes, and ttt_NAME_size.
$(BUILD)/obj/%.bin.o: %.bin | $(FIRST)
	@mkdir -p $(@D)
	{ echo '#include <stddef.h>'; echo 'const unsigned char ttt_$(*F)_bytes[] = {'; \
		od -An -v -tu1 $< | sed 's/[0-9][0-9]*/&,/g'; echo '};'; \
		echo 'const size_t ttt_$(*F)_size = sizeof ttt_$(*F)_bytes;'; } | $(COMPILE) -xc -c -o $@ -

# For each NUMBER-NAME.sgf, its NAME and its text, each with a NUL. The folder tells of a file that went.
$(BUILD)/lessons.bin: $(LESSONS) src/app/lessons | $(FIRST)
	@mkdir -p $(@D)
	@{ for file in $(LESSONS); do name=$${file##*/}; name=$${name#*-}; \
		printf '%s\000' "$${name%.sgf}"; cat "$$file"; printf '\000'; done; printf '\000'; } > $@

# q, not r: objects from different folders share names.
$(BUILD)/libttt.a: $(LIB_OBJECTS)
	rm -f $@
	$(AR) qcs $@ $^

$(BUILD)/libttt.so.$(VERSION): $(LIB_OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -pthread -shared -Wl,$(SONAME_FLAG),$(SONAME) -o $@ $^ $(ICONV)

$(BUILD)/libttt.so: $(BUILD)/libttt.so.$(VERSION)
	ln -sf $(<F) $(BUILD)/$(SONAME)
	ln -sf $(SONAME) $@

# Code is paged in by large blocks, so what a 3x3 game never runs goes last, together.
UNUSED_ON_3X3 := $(addprefix $(BUILD)/obj/src/lib/,proof/% $(addprefix engine/,cube/% evaluate/% \
    general/% gravity/% numbers/% search/% ultimate/% write/%))
$(BUILD)/tictactoe: $(call objects,$(TUI_SOURCES) $(CLI_SOURCES)) $(APP_OBJECTS) \
    $(filter-out $(UNUSED_ON_3X3),$(LIB_OBJECTS)) $(LIB_OBJECTS)
	$(LINK) -rdynamic -o $@ $^ $(CURSES_LIBS) $(LIBS)

$(BUILD)/pbrain-tictactoe: $(BUILD)/tictactoe
	ln -sf tictactoe $@

$(COMPLETIONS): $(BUILD)/tictactoe.%: src/packaging/completions.sh src/cli/options.inc src/cli/main.c \
    $(wildcard src/lib/variants/*.c) src/app/lessons
	@mkdir -p $(@D)
	sh $< $* > $@

# Calls $(1) with the source and the destination of every installed file that is not a program.
define each_data_file
	$(foreach header,$(HEADERS),$(call $(1),$(header),$(INCLUDEDIR)/ttt/$(notdir $(header))) &&) true
	$(call $(1),$(BUILD)/libttt.a,$(LIBDIR)/libttt.a)
	$(call $(1),$(BUILD)/libttt.so.$(VERSION),$(LIBDIR)/libttt.so.$(VERSION))
	$(call $(1),$(BUILD)/ttt.pc,$(LIBDIR)/pkgconfig/ttt.pc)
	$(call $(1),src/packaging/example.c,$(DATADIR)/tictactoe/example.c)
	$(call $(1),man/ttt.3,$(MANDIR)/man3/ttt.3)
	$(call $(1),man/tictactoe.5,$(MANDIR)/man5/tictactoe.5)
	$(call $(1),man/tictactoe.6,$(MANDIR)/man6/tictactoe.6)
	$(call $(1),$(BUILD)/tictactoe.bash,$(DATADIR)/bash-completion/completions/tictactoe)
	$(call $(1),$(BUILD)/tictactoe.zsh,$(DATADIR)/zsh/site-functions/_tictactoe)
	$(call $(1),$(BUILD)/tictactoe.fish,$(DATADIR)/fish/vendor_completions.d/tictactoe.fish)
endef
put    = $(INSTALL) -d "$$(dirname '$(DESTDIR)$(2)')" && $(INSTALL) -m 644 $(1) '$(DESTDIR)$(2)'
remove = rm -f '$(DESTDIR)$(2)'

install: all
	rm -f $(BUILD)/ttt.pc
	printf '%s\n' 'prefix=$(PREFIX)' 'libdir=$(subst $(PREFIX)/,$${prefix}/,$(LIBDIR))' \
		'includedir=$(subst $(PREFIX)/,$${prefix}/,$(INCLUDEDIR))' '' 'Name: ttt' \
		'Description: Tic-tac-toe on any board: rules, strategies, solver and records' \
		'Version: $(VERSION)' 'Cflags: -I$${includedir}' 'Libs: -L$${libdir} -lttt' \
		'Libs.private: -pthread $(ICONV)' > $(BUILD)/ttt.pc
	$(INSTALL) -d '$(DESTDIR)$(BINDIR)'
	$(INSTALL) -m 755 $(BUILD)/tictactoe '$(DESTDIR)$(BINDIR)/tictactoe'
	ln -sf tictactoe '$(DESTDIR)$(BINDIR)/pbrain-tictactoe'
	$(call each_data_file,put)
	ln -sf libttt.so.$(VERSION) '$(DESTDIR)$(LIBDIR)/$(SONAME)'
	ln -sf $(SONAME) '$(DESTDIR)$(LIBDIR)/libttt.so'

uninstall:
	rm -f '$(DESTDIR)$(BINDIR)/tictactoe' '$(DESTDIR)$(BINDIR)/pbrain-tictactoe'
	rm -f '$(DESTDIR)$(LIBDIR)/$(SONAME)' '$(DESTDIR)$(LIBDIR)/libttt.so'
	$(call each_data_file,remove)
	rmdir '$(DESTDIR)$(INCLUDEDIR)/ttt' '$(DESTDIR)$(DATADIR)/tictactoe' 2>/dev/null || true

ARCHIVE := $(BUILD)/tictactoe-$(VERSION)

dist:
	rm -rf $(ARCHIVE)
	mkdir -p $(ARCHIVE)
	cp -R Makefile README.md include man src tests .clang-format .clang-tidy $(ARCHIVE)
	tar -C $(BUILD) -czf $(ARCHIVE).tar.gz $(notdir $(ARCHIVE))
	rm -rf $(ARCHIVE)

include tests/tests.mk

-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
