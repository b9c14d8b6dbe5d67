.PHONY: bench

bench: build/queens grader ## time the watcher, grader, engines and kernels; takes RELEASE=folder and BEFORE=program
	@python3 bench/watching.py
	@python3 bench/grading.py
	@python3 bench/ladder.py $(BEFORE)
