# `make slides`

.PHONY: slides

slides: ## Teaching: turn docs/slides/ into build/slides.pptx, slides-2.pptx and slides-3.pptx; needs pandoc, and Chrome for the pictures
	@command -v pandoc >/dev/null || { echo "make slides needs pandoc: install it." >&2; exit 2; }
	@mkdir -p build
	MAKEFLAGS= python3 -B tools/slides/deck.py docs/slides/1-messages.md build/slides.pptx
	MAKEFLAGS= python3 -B tools/slides/deck.py docs/slides/2-subclasses.md build/slides-2.pptx
	MAKEFLAGS= python3 -B tools/slides/deck.py docs/slides/3-designing.md build/slides-3.pptx
	@echo build/slides.pptx
	@echo "The other lectures are build/slides-2.pptx and build/slides-3.pptx." >&2
