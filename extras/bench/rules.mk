.PHONY: bench

bench: build/queens grader site build/node/node_modules ## Developing: time the first build, watcher, grader, site, engines and kernels; takes RELEASE=folder and BEFORE=program
	@python3 -B extras/bench/starting.py
	@python3 extras/bench/watching.py
	@python3 -B extras/bench/grading.py
	@$(SITE_TEST) node tests/site/timing.cjs
	@python3 extras/bench/ladder.py $(BEFORE)
