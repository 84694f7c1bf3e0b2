CFLAGS ?= -O2 -Wall -Wextra
PREFIX ?= /usr/local
export MAKE

NAME = tilings
PROBLEMS := $(patsubst tests/%/limits.sh,%,$(wildcard tests/*/limits.sh))
PROGRAMS = $(PROBLEMS) domino_huge tromino_forward
CHOSEN = $(patsubst %/,%,$(or $(PROBLEM),$(PROBLEMS)))
COMPILE = $(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS)
vpath %.c $(PROBLEMS) scripts/forward

# Not every shell expands the ~ in PREFIX=~/.local.
BIN = $(patsubst ~/%,$(HOME)/%,$(DESTDIR)$(PREFIX)/bin)

# A C file's own headers, and theirs.
headers = $(foreach h,$(if $(wildcard $1),$(shell sed -n 's/^.include "\(.*\)"/\1/p' $1)), \
              $(dir $1)$h $(call headers,$(dir $1)$h))

.PHONY: all test stress cases bench lint reader figures install uninstall dist clean help
.PHONY: FORCE .tools $(PROGRAMS)
.DELETE_ON_ERROR:
.SECONDEXPANSION:

all: $(PROGRAMS) ## build the programs into build/; takes CC, CPPFLAGS, CFLAGS, LDFLAGS
$(PROGRAMS): %: build/%

$(PROGRAMS:%=build/%): build/%: %.c build/flags
	$(COMPILE) $< -o $@
build/tromino_forward: scripts/common/reader.h tests/tromino/recursion.h

# Rewritten only when the flags change, so that no program outlives the flags it was built with.
build/flags: export FLAGS = $(COMPILE)
build/flags: FORCE
	@mkdir -p build
	@printf '%s\n' "$$FLAGS" | cmp -s - $@ || printf '%s\n' "$$FLAGS" >$@

# The scripts' helpers keep flags of their own, and appear whole: two judges may run at once.
build/tools/%: %.c $$(call headers,$$*.c)
	@mkdir -p $(@D)
	$(value CC) -O2 $< -o $@.$$$$ && mv $@.$$$$ $@

test: ## run the tests; PROBLEM=tromino runs one problem's
	@sh tests/run.sh $(PROBLEM)

# What the suites need, which tests/run.sh asks for two at a time.
.tools: $(patsubst %.c,build/tools/%,$(wildcard $(CHOSEN:%=tests/%/*.c) scripts/common/*.c scripts/judge/*.c \
                tests/lib/probe.c)) all

stress: ## compare with the references on fresh random cases; SEED=n replays
	@SEED='$(SEED)' sh tests/stress.sh $(PROBLEM)

cases: $(CHOSEN:%=cases-%) ## write the judge's cases to build/cases/PROBLEM/
cases-%: FORCE
	@sh scripts/common/cases.sh $*

bench: all ## time the programs against baselines
	@sh scripts/bench.sh

lint: ## run clang-format, clang-tidy, shellcheck, and the compiler with -Werror
	@sh scripts/lint.sh

reader: ## copy scripts/common/reader.h into the solutions
	@mkdir -p build
	sed '/---- Reader/,$$!d' scripts/common/reader.h >build/reader
	for file in $$(grep -l -e '---- Reader' $(PROBLEMS:=/*.c)); do \
	    sed -e '/---- End of the reader/r build/reader' -e '/---- Reader/,/---- End of the reader/d' \
	        $$file >build/copy && { cmp -s build/copy $$file || cp build/copy $$file; } || exit; \
	done

figures: ## redraw the pictures in the READMEs
	sh scripts/draw.sh --svg tromino 3 7 6 >tromino/figure.svg
	sh scripts/draw.sh --svg asymtiling 5 >asymtiling/figure.svg
	sh scripts/draw.sh --svg domino_grid 3 4 >domino_grid/figure.svg

install: all ## copy the programs to $(DESTDIR)$(PREFIX)/bin
	mkdir -p "$(BIN)"
	install -m 755 $(PROGRAMS:%=build/%) "$(BIN)"

uninstall: ## remove them again
	cd "$(BIN)" 2>/dev/null || exit 0; rm -f $(PROGRAMS)

dist: ## pack the sources as build/tilings.tar.gz; in a git checkout, the tracked ones
	rm -rf build/$(NAME)
	mkdir -p build/$(NAME)
	{ test -e .git && git -c core.quotePath=off ls-files || \
	    find . \( -path ./build -o -name .git \) -prune -o -type f -print; } >build/files
	tar -cf build/$(NAME).tar -T build/files
	cd build/$(NAME) && tar -xf ../$(NAME).tar
	cd build && tar -cf $(NAME).tar $(NAME) && gzip -f $(NAME).tar && rm -rf $(NAME) files

clean: ## remove build/
	rm -rf build

help: ## show this list
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-16s %s\n", $$1, $$2 }' Makefile
	@printf 'make %-16s build that program alone\n' $(PROGRAMS)
