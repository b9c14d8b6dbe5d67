.PHONY: bench

bench: build/queens ## time every engine and kernel; needs hyperfine, and takes BEFORE=program
	@python3 bench/ladder.py $(BEFORE)
