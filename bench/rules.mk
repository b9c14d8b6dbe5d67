.PHONY: bench

bench: build/queens ## time the watcher, engines and kernels; takes RELEASE=folder and BEFORE=program
	@python3 bench/watching.py
	@python3 bench/ladder.py $(BEFORE)
