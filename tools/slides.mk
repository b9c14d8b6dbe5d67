# `make slides`

.PHONY: slides

# Output is passed off as a script, because pandoc loses the indents of a block that it cannot paint.
slides: ## turn docs/slides.md into build/slides.pptx; needs pandoc
	@command -v pandoc >/dev/null || { echo "make slides needs pandoc: install it." >&2; exit 2; }
	@mkdir -p build
	python3 -B tools/slide_style.py build/slide-style.pptx
	sed 's/^```console/```sh/' docs/slides.md | pandoc --resource-path docs --slide-level 2 \
	    --reference-doc build/slide-style.pptx -o build/slides.pptx
	@echo build/slides.pptx
