# The site is made from the handout, so it holds nothing that the handout does not.

SITE_WORK = build/site-work
SITE_PORT = 8000

.PHONY: site serve site-packages site-tools have-node

have-node:
	@node -e 'process.exit(Number(parseInt(process.versions.node) < 20))' 2>/dev/null && command -v npm >/dev/null || \
	    { echo "The site needs Node.js 20 or later, and npm." >&2; exit 2; }

$(SITE_WORK)/node_modules: site/package.json site/package-lock.json | have-node
	mkdir -p $(@D) && cp $^ $(@D)
	cd $(@D) && npm ci --no-audit --no-fund --ignore-scripts --loglevel=error >&2
	rm -rf $(@D)/system && mkdir -p $(@D)/system/usr
	tar -xf $@/@yowasp/clang/gen/llvm-resources.tar -C $(@D)/system/usr
	rm -rf $(@D)/handout && touch $@

# Node looks for packages in the folders above a script, so the scripts are run from a copy.
site-packages: $(SITE_WORK)/node_modules
	rm -rf $(SITE_WORK)/site && cp -R site $(SITE_WORK)/site

# What has been built there is kept for next time.
site-tools: grader site-packages
	@python3 -B grader/main.py handout >/dev/null
	@echo "Building the tools for the browser. The first time takes a minute or two." >&2
	mkdir -p $(SITE_WORK)/handout
	find $(SITE_WORK)/handout -mindepth 1 -maxdepth 1 ! -name build -exec rm -rf {} +
	tar -xzf build/eight-queens-handout.tar.gz -C $(SITE_WORK)/handout --strip-components 1
	cd $(SITE_WORK)/handout && env -i PATH="$$PATH" make -s -j"$$(getconf _NPROCESSORS_ONLN)" \
	    -f Makefile -f ../site/tools.mk PORT=wasi CC='node ../site/making/cc.js' for-the-browser

site: site-tools ## Teaching: write the course as a web site, in build/site; takes EXERCISES= and EX=
	cd $(SITE_WORK)/handout && node ../site/making/main.js ../../eight-queens-handout.zip ../../site

serve: $(SITE_WORK)/node_modules $(if $(wildcard build/site/index.html),,site) ## Teaching: show build/site on this machine; takes SITE_PORT=
	$(SITE_WORK)/node_modules/.bin/sirv build/site --dev --host localhost --port '$(SITE_PORT)' --no-logs
