# Setting up, installing and packing.

PREFIX ?= /usr/local
prefix = $(PREFIX)
bindir = $(prefix)/bin
mandir = $(prefix)/share/man

PROGRAMS = eight-queens queens
DIST_FILES = .ci .clang-format .clang-tidy .devcontainer .gitattributes .gitignore .vscode CHANGELOG.md \
             LICENSE Makefile README.md compile_flags.txt debug docs exercises extras grader site \
             src tests tools workbench

.PHONY: setup doctor install uninstall dist

setup: ## Learning: install what is missing, with the system's package manager
	@sh tools/setup.sh

doctor: ## Learning: try each tool that the course needs, and say how to fix it
	@VERSION=$(VERSION) sh tools/doctor.sh

install: all ## Developing: install the programs and man pages; takes PREFIX= and DESTDIR=
	mkdir -p "$(DESTDIR)$(bindir)" "$(DESTDIR)$(mandir)/man1"
	install -m 755 $(PROGRAMS:%=build/%) $(EXTRAS:%=build/%) "$(DESTDIR)$(bindir)"
	install -m 644 $(PROGRAMS:%=docs/man/%.1) "$(DESTDIR)$(mandir)/man1"

uninstall: ## Developing: remove what `make install` installed
	rm -f $(patsubst %,"$(DESTDIR)$(bindir)/%",$(PROGRAMS) $(EXTRAS)) \
	    $(PROGRAMS:%="$(DESTDIR)$(mandir)/man1/%.1")

dist:
	@sh tools/pack.sh eight-queens-$(VERSION) $(wildcard $(DIST_FILES))
