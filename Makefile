CFLAGS ?= -O2 -Wall -Wextra
PREFIX ?= /usr/local

NAME = tilings
SOURCES = tromino/tromino.c tromino/tromino_forward.c asymtiling/asymtiling.c \
          domino_grid/domino_grid.c domino_grid/domino_huge.c
PROGRAMS = $(basename $(notdir $(SOURCES)))
HEADERS = $(wildcard */*.h */*/*.h)
COMPILE = $(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS)
vpath %.c $(dir $(SOURCES))

.PHONY: all test stress bench lint figures install uninstall dist clean help FORCE $(PROGRAMS)
.DELETE_ON_ERROR:

all: $(PROGRAMS) ## build the programs into build/; takes CC, CPPFLAGS, CFLAGS, LDFLAGS
$(PROGRAMS): %: build/%

$(PROGRAMS:%=build/%): build/%: %.c $(HEADERS) build/flags
	$(COMPILE) $< -o $@

# Rewritten only when the flags change, so that no program outlives the flags it was built with.
build/flags: export FLAGS = $(COMPILE)
build/flags: FORCE
	@mkdir -p build
	@printf '%s\n' "$$FLAGS" | cmp -s - $@ || printf '%s\n' "$$FLAGS" >$@

# The scripts' helpers keep flags of their own, and appear whole: two judges may run at once.
build/tools/%: %.c $(HEADERS)
	@mkdir -p $(@D)
	$(CC) -O2 $< -o $@.$$$$ && mv $@.$$$$ $@

test: all ## run the tests; PROBLEM=tromino runs one problem's
	@sh tests/run.sh $(PROBLEM)

stress: all ## compare with the references on fresh random cases; SEED=n replays
	@SEED='$(SEED)' sh tests/stress.sh $(PROBLEM)

bench: all ## time the programs against baselines
	@sh scripts/bench.sh

lint: ## run clang-format, clang-tidy, shellcheck, and the compiler with -Werror
	@sh scripts/lint.sh

figures: ## redraw the pictures in the READMEs
	sh scripts/draw.sh --svg tromino 3 7 6 >tromino/figure.svg
	sh scripts/draw.sh --svg asymtiling 5 >asymtiling/figure.svg
	sh scripts/draw.sh --svg domino_grid 3 4 >domino_grid/figure.svg

install: all ## copy the programs to $(DESTDIR)$(PREFIX)/bin
	mkdir -p "$(DESTDIR)$(PREFIX)/bin"
	install -m 755 $(PROGRAMS:%=build/%) "$(DESTDIR)$(PREFIX)/bin"

uninstall: ## remove them again
	rm -f $(PROGRAMS:%="$(DESTDIR)$(PREFIX)/bin/%")

dist: ## pack the sources as build/tilings.tar.gz
	rm -rf build/$(NAME)
	mkdir -p build/$(NAME)
	cp -R Makefile README.md $(patsubst %/,%,$(sort $(dir $(SOURCES)))) tests scripts \
	    .ci .clang-format .clang-tidy .shellcheckrc .gitattributes .gitignore build/$(NAME)
	cd build && tar -cf $(NAME).tar $(NAME) && gzip -f $(NAME).tar && rm -rf $(NAME)

clean: ## remove build/
	rm -rf build

help: ## show this list
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-10s %s\n", $$1, $$2 }' Makefile
