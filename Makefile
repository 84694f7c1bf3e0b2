CFLAGS ?= -O2 -Wall -Wextra
PREFIX ?= /usr/local
export MAKE

NAME = tilings
PROBLEMS := $(patsubst tests/%/limits.sh,%,$(wildcard tests/*/limits.sh))
PROGRAMS = $(PROBLEMS) domino_huge polyomino tromino_forward
PRACTICE := $(basename $(notdir $(wildcard $(PROBLEMS:=/practice/*.c))))
CHOSEN = $(filter-out $(PRACTICE),$(patsubst %/,%,$(or $(PROBLEM),$(PROBLEMS))))
COMPILE = $(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS)
vpath %.c $(PROBLEMS) scripts/forward

# Not every shell expands the ~ in PREFIX=~/.local.
BIN = $(patsubst ~/%,$(HOME)/%,$(DESTDIR)$(PREFIX)/bin)
LIB = $(patsubst ~/%,$(HOME)/%,$(DESTDIR)$(PREFIX)/lib/$(NAME))
DOC = $(patsubst ~/%,$(HOME)/%,$(DESTDIR)$(PREFIX)/share/doc/$(NAME))

# A C file's own headers, and theirs.
headers = $(foreach h,$(if $(wildcard $1),$(shell sed -n 's/^.include "\(.*\)"/\1/p' $1)), \
              $(dir $1)$h $(call headers,$(dir $1)$h))

.PHONY: all test test-all stress cases bench lint reader figures install uninstall dist clean help
.PHONY: test-solutions practice FORCE .writers .tools $(PROGRAMS)
.DELETE_ON_ERROR:
.PRECIOUS: $(foreach p,$(PROBLEMS),build/tools/tests/$p/generate build/tools/tests/$p/reference)
.SECONDEXPANSION:

all: $(PROGRAMS) practice ## build the programs into build/; takes CC, CPPFLAGS, CFLAGS, LDFLAGS
$(PROGRAMS): %: build/%

$(filter-out %/polyomino,$(PROGRAMS:%=build/%)): \
        build/%: $$(if $$(filter $$*,$(PROBLEMS)),$$*/)%.c build/flags
	$(COMPILE) $< -o $@
POLYOMINO := $(wildcard domino_grid/polyomino/*.[ch])
build/polyomino: $(POLYOMINO) build/flags
	$(COMPILE) $(filter %.c,$^) -o $@
build/tromino_forward: scripts/common/reader.h tests/tromino/recursion.h

practice: $(PRACTICE:%=build/practice/%) ## build only the course's solutions, into build/practice/
$(PRACTICE:%=build/practice/%): build/practice/%: $$(wildcard */practice/$$*.c) build/flags
	@mkdir -p $(@D)
	$(COMPILE) $< -o $@

# Rewritten only when the flags change, so that no program outlives the flags it was built with.
build/flags: export FLAGS = $(COMPILE)
build/flags: FORCE
	@mkdir -p build
	@printf '%s\n' "$$FLAGS" | cmp -s - $@ || printf '%s\n' "$$FLAGS" >$@

# Make would say only that it has no rule.
$(foreach p,$(PROBLEMS),$p/$p.c tests/$p/generate.c tests/$p/reference.c):
	@test -f $@ || { echo "$@ is missing; tests/README.md lists a problem's files" >&2; exit 1; }

# The scripts' helpers keep flags of their own, and appear whole: two judges may run at once.
WHOLE = -o $@.$$$$ && mv $@.$$$$ $@
build/tools/%: %.c $$(call headers,$$*.c)
	@mkdir -p $(@D)
	$(value CC) -O2 $< $(WHOLE)

build/tools/scripts/draw/polyomino: $(POLYOMINO)
	@mkdir -p $(@D)
	$(value CC) -O2 -DFOR_DRAWING=1 $(filter %.c,$^) $(WHOLE)

# The judge waits for other programs nearly all the time, so it is not optimised: that halves
# the wait before its first run. The tests have a second build, with the sanitizers.
under = $(wildcard $(foreach d,$1,$d/$2 $d/*/$2 $d/*/*/$2))
JUDGE := $(call under,scripts/judge,*.c)
JUDGE_HEADERS := $(call under,scripts/judge,*.h)
objects = $(patsubst %.c,build/$1/%.o,$(call under,$(2:%=scripts/judge/%),*.c))
HELPERS = build/tools/scripts/common/measure
CHECKED = -g -fsanitize=address,undefined -fno-sanitize-recover=all
build/tools/%.o: %.c $(JUDGE_HEADERS)
	@mkdir -p $(@D)
	$(value CC) $(TUNING) -c $< $(WHOLE)
build/checked/%.o: %.c $(JUDGE_HEADERS)
	@mkdir -p $(@D)
	$(value CC) $(CHECKED) -c $< $(WHOLE)
build/tools/scripts/judge/judge: $(JUDGE:%.c=build/tools/%.o) $(HELPERS)
	$(value CC) $(filter %.o,$^) $(WHOLE)
build/checked/scripts/judge/judge: $(JUDGE:%.c=build/checked/%.o) $(HELPERS)
	$(value CC) $(CHECKED) $(filter %.o,$^) $(WHOLE)
build/tools/scripts/cases/write_cases: \
        %: %.o $(call objects,tools,base format program problem) | $(HELPERS)
	$(value CC) $^ $(WHOLE)
# A problem's test.sh may call validate by this path.
build/tools/scripts/common/validate: build/tools/scripts/cases/validate.o \
        $(call objects,tools,base format)
	@mkdir -p $(@D)
	$(value CC) $^ $(WHOLE)
build/tools/scripts/cases/try_fields: \
        %: %.o $(call objects,tools,base format) build/tools/scripts/judge/run/shrinking.o
	$(value CC) $^ $(WHOLE)
build/checked/scripts/cases/try_fields: \
        %: %.o $(call objects,checked,base format) build/checked/scripts/judge/run/shrinking.o
	$(value CC) $(CHECKED) $^ $(WHOLE)

# These few go through every byte of large inputs.
$(patsubst %,build/tools/scripts/judge/%.o,base/hash problem/comparing/compare \
        problem/programs/reach fix/edits/alignment): TUNING = -O2
$(call objects,tools,format): TUNING = -O1

test: ## run the quick tests, with only a C compiler; PROBLEM=tromino runs one problem's
	@sh tests/run.sh $(PROBLEM)

test-solutions: ## run those of the solutions alone, without the judge's own
	@sh tests/run.sh --solutions $(PROBLEM)

test-all: ## run the quick tests, and add other languages, the sanitizers and the longer suites
	@sh tests/run.sh --all $(PROBLEM)

# What the suites need, which tests/run.sh asks for two at a time. It asks for the writer of the
# cases first, so that the cases are written while the rest compiles.
.writers: build/tools/scripts/cases/write_cases
.tools: cases all build/tools/scripts/judge/judge build/tools/scripts/common/validate \
        build/tools/scripts/cases/try_fields $(patsubst %.c,build/tools/%,$(wildcard $(CHOSEN:%=tests/%/*.c)) tests/lib/probe.c)

stress: ## compare with the references on fresh random cases; takes PROBLEM, and SEED=n replays
	@SEED='$(SEED)' sh tests/stress.sh $(PROBLEM)

cases: $(CHOSEN:%=cases-%) ## write the judge's cases to build/cases/PROBLEM/, and harder ones beside them
cases-%: build/tools/scripts/cases/write_cases FORCE \
        $$(if $$(filter $$*,$(PROBLEMS)),tests/$$*/generate.c tests/$$*/reference.c)
	@root=$$(pwd -P) && . scripts/common/base.sh && $< "$$root" $*

bench: all ## time the programs against baselines, and the judge; BENCH=programs, course, polyomino, judge or fix
	@sh scripts/bench.sh $(BENCH)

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
	echo board 6 10 pentominoes once | sh scripts/draw.sh --svg polyomino >domino_grid/polyomino/figure.svg
	sh scripts/draw.sh --svg profile 3 4 8 >domino_grid/profile.svg

# What the judge reads when it runs. It keeps the layout of a checkout, less the Makefile.
INSTALLED = scripts/judge.sh scripts/common/base.sh $(HELPERS) build/tools/scripts/judge/judge \
        $(foreach kind,sh py txt awk,$(call under,scripts/judge/*,*.$(kind))) \
        scripts/judge/languages/native/include \
        $(wildcard tests/lib/*.h $(PROBLEMS:%=tests/%) $(PRACTICE:%=tests/practice/%))

# The manual is every page, and each file that a page links to, in the layout of a checkout.
PAGES = $(filter-out build/%,$(wildcard *.md) $(call under,* */*/*,*.md))
PRINT_LINKS = tr ']' '\n' <$(page) | sed -n 's/^(\([^:\#)]*\)[\#)].*/\1/p'
LINKED = $(foreach page,$(PAGES),$(abspath $(addprefix /$(dir $(page)),$(shell $(PRINT_LINKS)))))
MANUAL = $(sort $(PAGES) $(wildcard $(LINKED:/%=%)))

install: all build/tools/scripts/judge/judge ## copy the programs, tilings-judge and the manual to $(PREFIX)
	rm -rf "$(LIB)" "$(DOC)"
	umask 022 && mkdir -p "$(BIN)" "$(LIB)" "$(DOC)"
	install -m 755 $(PROGRAMS:%=build/%) "$(BIN)"
	tar -cf - $(INSTALLED) | (cd "$(LIB)" && tar -xof -)
	tar -cf - $(MANUAL) | (cd "$(DOC)" && tar -xof -)
	chmod -R u+w,a+rX,go-w "$(LIB)" "$(DOC)"
	chmod 755 "$(LIB)/scripts/judge.sh"
	ln -sf ../lib/$(NAME)/scripts/judge.sh "$(BIN)/$(NAME)-judge"

uninstall: ## remove them again
	rm -rf "$(LIB)" "$(DOC)"
	cd "$(BIN)" 2>/dev/null || exit 0; rm -f $(PROGRAMS) $(NAME)-judge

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
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-16s %s\n", $$1, $$2 }' Makefile
	@printf 'make %-16s build that program alone\n' $(PROGRAMS)
